#include "view/platformer/interior.hpp"

#include "sheets/palette.hpp"
#include "sheets/platformer_sheets.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace burrowbound::platformer {
namespace {

/// For each biome, what the picture's darkest and lightest shades become.
constexpr std::array<std::pair<Colour, Colour>, biome_names.size()> interior_shades{{
    {0xff10181e, 0xff74b8a0},
    {0xff0c1028, 0xff7884c8},
    {0xff1a1030, 0xff9888d8},
    {0xff24121c, 0xffc88868},
    {0xff201218, 0xffc07c50},
    {0xff081c28, 0xff48b0c0},
    {0xff1c080e, 0xffd04830},
}};

} // namespace

Interior::Interior(Image picture, Biome biome) {
    const auto [dark, light] = interior_shades.at(index_of(biome));
    for (Colour& colour : picture.pixels) {
        colour = with_alpha(mix(dark, light, colour >> 8U & 0xffU), colour >> 24U);
    }
    for (int cell = 0; cell < interior_sheet.columns; ++cell) {
        depths_.emplace_back(Sprite{&picture, interior_sheet.cell(cell, 0)});
    }
}

void Interior::draw_cave(const Canvas& canvas, Point scroll) const {
    depths_[0].tile(canvas, Point{} - scroll / 4);
    depths_[1].tile(canvas, Point{} - scroll / 2);
}

void Interior::draw_tower(const Canvas& canvas, Point scroll) const {
    depths_[2].tile(canvas, Point{} - scroll * 3 / 4);
}

void draw_rockfall(const Canvas& canvas, const Sheet& collapse, Point scroll, int tick) {
    constexpr int stones = 7;
    constexpr int drop = 2 * screen.height;
    for (int stone = 0; stone < stones; ++stone) {
        const int fallen = tick % 100'000 * (3 + stone % 3) + stone * 97 +
                           TileMap::max_height * tile_size - scroll.y / 2;
        const int x = variation({fallen / drop, stone}, screen.width);
        canvas.draw(collapse.cell(falling_stone_cell),
                    {x - tile_size, fallen % drop - 2 * tile_size}, {.opacity = 170});
    }
}

void draw_collapse(const Canvas& canvas, const Sheet& collapse, int edge, int tick) {
    constexpr int side = collapse_sheet.cell_width;
    constexpr int glow_bands = 8;
    const Rect seen = canvas.bounds();
    // The glow is seen before the edge is, and grows as that comes near.
    for (int band = 1; band <= glow_bands; ++band) {
        const int bottom = std::min(edge + side / 4, seen.bottom() + tile_size / 2);
        canvas.fill({seen.x, bottom - band * 10, seen.width, 10},
                    with_alpha(palette::fire[2], (glow_bands + 1 - band) * 10));
    }
    const int top = edge - side / 4;
    for (int x = first_repeat(seen.x, 0, side); x < seen.right(); x += side) {
        const int beat = tick / 6 + variation({x / side & 1023, 0}, 8);
        for (int y = first_repeat(std::max(seen.y, top + side), top, side); y < seen.bottom();
             y += side) {
            canvas.draw(collapse.cell(rubble_cell), {x, y});
        }
        canvas.draw(collapse.cell(beat / 2 % 2), {x, top + beat % 2},
                    {.mirror = beat / 4 % 2 == 0});
    }
}

} // namespace burrowbound::platformer
