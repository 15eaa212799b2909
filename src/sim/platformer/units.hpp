#pragma once

#include <burrowbound/grid.hpp>

namespace burrowbound::platformer {

/// Positions are in units of 1/32 pixel, and times in ticks.
inline constexpr int pixel = 32;
inline constexpr int tile = pixel * tile_size;

/// These round down, also above the level, where y is negative.
constexpr int to_pixels(int units) { return units >> 5; }
constexpr int to_cell(int units) { return units >> 9; }
static_assert(to_pixels(pixel) == 1 && to_cell(tile) == 1);

constexpr Point to_pixels(Point units) { return {to_pixels(units.x), to_pixels(units.y)}; }
constexpr Point to_cell(Point units) { return {to_cell(units.x), to_cell(units.y)}; }

/// Whatever moves is placed by its feet: the middle of the bottom edge of its box.
constexpr Point feet_in(Point cell) { return {cell.x * tile + tile / 2, (cell.y + 1) * tile}; }
constexpr Point cell_of(Point feet) { return to_cell(Point{feet.x, feet.y - 1}); }
constexpr Rect box_at(Point feet, Point size) {
    return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}
constexpr Rect box_of(Point cell) { return {cell.x * tile, cell.y * tile, tile, tile}; }
constexpr Point middle_pixel(Point cell) { return to_pixels(box_of(cell).centre()); }

} // namespace burrowbound::platformer
