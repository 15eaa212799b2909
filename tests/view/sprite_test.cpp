#include "support/catch.hpp"

#include "view/canvas.hpp"

#include <span>

namespace burrowbound::sprite_test {
namespace {

/// In runs of two, with every degree of transparency.
Image image_with_colours(int count) {
    Image image{50, 30};
    for (int pixel = 0; Colour & colour : image.pixels)
        colour = static_cast<Colour>(pixel++ / 2 % count) * 0x01030507U;
    return image;
}

PackedImage packed(const Image& image) {
    PackedImage result{image.width, image.height};
    for (int y = 0; y < image.height; ++y)
        result.add_row(std::span{image.pixels}.subspan(y * image.width, image.width));
    return result;
}

} // namespace

TEST_CASE("a packed image keeps every pixel and is drawn alike, however many colours it has") {
    const Image plain = image_with_colours(GENERATE(1, 255, 256, 257, 700));
    const PackedImage image = packed(plain);
    CHECK(Sprite{image}.copy() == plain);

    constexpr Rect part{7, 3, 20, 24};
    CHECK(Sprite{image}.part(part).at({2, 5}) == plain.at({9, 8}));
    for (const DrawStyle style : {DrawStyle{}, DrawStyle{.mirror = true, .flip = true},
                                  DrawStyle{.tint = 0x80ff0000, .opacity = 100}}) {
        const auto drawn = [&](Sprite sprite) {
            Image paper{16, 16, 0xff808080};
            Canvas{paper}.draw(sprite, {-2, -3}, style);
            return paper;
        };
        CHECK(drawn(Sprite{image}.part(part)) == drawn({&plain, part}));
    }
}

} // namespace burrowbound::sprite_test
