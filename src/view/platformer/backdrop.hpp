#pragma once

#include "view/platformer/clouds.hpp"
#include "view/platformer/cutout.hpp"

#include <vector>

namespace burrowbound::platformer {

/// A sky with parallax layers in front of it.
class Backdrop {
public:
    /// The picture is laid out as assets/source/sprites/backdrop_meadow.txt says.
    explicit Backdrop(Sprite picture);

    /// Covers the whole canvas. At rest the scenery is laid out for a screen with its top left
    /// corner at (0, 0); `scroll` is how far the camera has gone from there, right and up.
    void draw(const Canvas& canvas, Point scroll, int tick) const;

private:
    void draw_sky(const Canvas& canvas, int top, int bottom) const;

    Image sky_;
    Image sun_;
    Clouds clouds_;
    std::vector<Cutout> layers_;
};

} // namespace burrowbound::platformer
