#pragma once

#include <burrowbound/grid.hpp>

#include <cstdint>
#include <vector>

namespace burrowbound {

/// 0xAARRGGBB.
using Colour = std::uint32_t;

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;

    Image() = default;
    Image(int columns, int rows, Colour fill = 0)
        : width{columns}, height{rows}, pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    Rect bounds() const { return {0, 0, width, height}; }
    Colour* row(int y) { return pixels.data() + static_cast<std::size_t>(y) * width; }
    const Colour* row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * width; }
    Colour& at(Point p) { return row(p.y)[p.x]; }
    Colour at(Point p) const { return row(p.y)[p.x]; }

    friend bool operator==(const Image&, const Image&) = default;
};

} // namespace burrowbound
