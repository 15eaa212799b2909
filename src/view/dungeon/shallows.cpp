#include "view/dungeon/shallows.hpp"

#include <algorithm>
#include <cmath>

namespace burrowbound::dungeon {
namespace {

constexpr int shore_rounding = 7;

/// How many pixels from the shore this pixel of a tile lies, up to shore_rounding.
int depth_at(const Interior& interior, Point tile, Point pixel) {
    const auto nearness = [&](Side side, int distance) {
        const bool wet = interior.tile(tile + offset(side)) == Tile::Water;
        return wet ? 0 : std::max(shore_rounding - distance, 0);
    };
    constexpr int last = tile_size - 1;
    const int x = std::max(nearness(Side::Left, pixel.x), nearness(Side::Right, last - pixel.x));
    const int y = std::max(nearness(Side::Up, pixel.y), nearness(Side::Down, last - pixel.y));
    return shore_rounding - static_cast<int>(std::lround(std::hypot(x, y)));
}

} // namespace

void draw_shallows(const Canvas& room, const Sheet& look, const Interior& interior) {
    constexpr Colour shore = with_alpha(palette::water[4], 170);
    constexpr Colour water = with_alpha(mix(palette::water[2], palette::water[3], 90), 150);
    interior.all(Tile::Water).for_each([&](Point tile) {
        const Canvas here = room.shifted(tile * tile_size);
        here.draw(look.cell(floor_cell), {});
        for (int y = 0; y < tile_size; ++y) {
            for (int x = 0; x < tile_size; ++x) {
                const int depth = depth_at(interior, tile, {x, y});
                if (depth >= 0) here.fill({x, y, 1, 1}, depth == 0 ? shore : water);
            }
        }
    });
}

void draw_glitter(const Canvas& room, const Painter& painter, Point tile) {
    const int sway = painter.bob(14);
    for (const Point start : {Point{3 + sway, 5}, Point{8 - sway, 10}}) {
        const Point at = tile * tile_size + start;
        room.fill({at.x, at.y, 4, 1}, with_alpha(palette::water[4], 150));
    }
}

} // namespace burrowbound::dungeon
