#include "view/platformer/peephole.hpp"

#include <algorithm>

namespace burrowbound::platformer {
namespace {

constexpr int soft_edge = 6;

} // namespace

Peephole::Peephole(const Canvas& canvas, Rect clear)
    : corner_{clear.grown(soft_edge).corner()},
      piece_{clear.grown(soft_edge).width, clear.grown(soft_edge).height} {
    const Rect bounds = canvas.bounds();
    for (int y = 0; y < piece_.height; ++y) {
        for (int x = 0; x < piece_.width; ++x) {
            const Point at = corner_ + Point{x, y};
            if (!bounds.contains(at)) continue;
            const int outside = std::max({clear.x - at.x, at.x + 1 - clear.right(), 0}) +
                                std::max({clear.y - at.y, at.y + 1 - clear.bottom(), 0});
            piece_.at({x, y}) =
                with_alpha(*canvas.pixel(at), 255 * std::max(soft_edge - outside, 0) / soft_edge);
        }
    }
}

} // namespace burrowbound::platformer
