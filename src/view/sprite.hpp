#pragma once

#include "sheets/image.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace burrowbound {

/// Pixels that are only read. While they have at most 256 colours, each takes one byte.
class PackedImage {
public:
    /// It has no rows until they are added.
    PackedImage(int width, int height);

    void add_row(std::span<const Colour> row);

private:
    friend struct Sprite;

    void unpack();

    Rect bounds_;
    bool packed_ = true;
    /// If it is not packed, these are the pixels themselves.
    std::vector<Colour> colours_;
    std::vector<std::uint8_t> colour_numbers_;
};

/// A part of an image, which must outlive it.
struct Sprite {
    Sprite() = default;
    Sprite(const Image* image, Rect part)
        : area{part}, colours_{image->pixels.data()}, row_length_{image->width} {}
    explicit Sprite(const PackedImage& image)
        : area{image.bounds_}, colours_{image.colours_.data()},
          colour_numbers_{image.packed_ ? image.colour_numbers_.data() : nullptr},
          row_length_{area.width} {}

    Sprite part(Rect within) const {
        Sprite smaller = *this;
        smaller.area = within.moved(area.corner());
        return smaller;
    }
    /// Calls `use` with a function from x to the colour there. Both count from the corner.
    template <class Use>
    auto with_row(int y, Use use) const {
        const auto start = static_cast<std::size_t>(area.y + y) * row_length_ + area.x;
        if (!colour_numbers_) return use([row = colours_ + start](int x) { return row[x]; });
        return use(
            [colours = colours_, row = colour_numbers_ + start](int x) { return colours[row[x]]; });
    }
    Colour at(Point point) const {
        return with_row(point.y, [&](auto colour_at) { return colour_at(point.x); });
    }
    Image copy() const;

    Rect area;

private:
    const Colour* colours_ = nullptr;
    const std::uint8_t* colour_numbers_ = nullptr;
    int row_length_ = 0;
};

} // namespace burrowbound
