#pragma once

#include "view/canvas.hpp"

#include <optional>
#include <vector>

namespace burrowbound::platformer {

/// One depth of scenery. Only its runs of opaque pixels are kept, so drawing is only copying.
class Cutout {
public:
    explicit Cutout(Sprite sprite);

    /// The row from which it hides all that is behind it, if it ever does.
    std::optional<int> solid_from() const { return solid_from_; }
    /// It repeats sideways, and its last row repeats downward as far as `bottom`.
    void draw(const Canvas& canvas, Point corner, int bottom) const;
    /// It repeats both ways, all over the canvas.
    void tile(const Canvas& canvas, Point corner) const;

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

} // namespace burrowbound::platformer
