#include "view/sprite.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {

PackedImage::PackedImage(int width, int height) : bounds_{0, 0, width, height} {
    colour_numbers_.reserve(static_cast<std::size_t>(width) * height);
}

void PackedImage::add_row(std::span<const Colour> row) {
    auto pixel = row.begin();
    while (packed_ && pixel != row.end()) {
        const Colour colour = *pixel;
        const auto number = std::ranges::find(colours_, colour) - colours_.begin();
        if (number > UINT8_MAX) {
            unpack();
            break;
        }
        if (number == std::ssize(colours_)) colours_.push_back(colour);
        const auto change =
            std::find_if(pixel, row.end(), [&](Colour other) { return other != colour; });
        colour_numbers_.insert(colour_numbers_.end(), change - pixel,
                               static_cast<std::uint8_t>(number));
        pixel = change;
    }
    colours_.insert(colours_.end(), pixel, row.end());
}

void PackedImage::unpack() {
    std::vector<Colour> pixels;
    pixels.reserve(colour_numbers_.capacity());
    for (const std::uint8_t number : std::exchange(colour_numbers_, {}))
        pixels.push_back(colours_[number]);
    colours_ = std::move(pixels);
    packed_ = false;
}

Image Sprite::copy() const {
    Image image{area.width, area.height};
    for (int y = 0; y < area.height; ++y) {
        with_row(y, [out = image.row(y), width = area.width](auto colour_at) {
            for (int x = 0; x < width; ++x) out[x] = colour_at(x);
        });
    }
    return image;
}

} // namespace burrowbound
