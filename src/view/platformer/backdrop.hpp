#pragma once

#include "view/platformer/clouds.hpp"

#include <optional>
#include <vector>

namespace burrowbound::platformer {

/// A sky with parallax layers in front of it.
class Backdrop {
public:
    /// The picture is laid out as assets/source/sprites/backdrop_meadow.txt says.
    explicit Backdrop(const Image& picture);

    /// Covers the whole canvas. At rest the scenery is laid out for a screen with its top left
    /// corner at (0, 0); `scroll` is how far the camera has gone from there, right and up.
    void draw(const Canvas& canvas, Point scroll, int tick) const;

private:
    /// One depth of scenery. Only its runs of opaque pixels are kept, so drawing is only copying.
    class Layer {
    public:
        Layer(const Image& picture, Rect area);

        /// The row from which it hides all that is behind it, if it ever does.
        std::optional<int> solid_from() const { return solid_from_; }
        /// It repeats sideways, and its last row repeats downward as far as `bottom`.
        void draw(const Canvas& canvas, Point corner, int bottom) const;

    private:
        struct Run {
            int begin;
            int end;
            std::size_t first_pixel;
        };

        int width_;
        std::vector<Colour> pixels_;
        std::vector<std::vector<Run>> rows_;
        std::optional<int> solid_from_;
    };

    void draw_sky(const Canvas& canvas, int top, int bottom) const;

    Image sky_;
    Image sun_;
    Clouds clouds_;
    std::vector<Layer> layers_;
};

} // namespace burrowbound::platformer
