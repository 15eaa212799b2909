#include "view/platformer/dressing.hpp"

#include "view/platformer/hollows.hpp"

#include <burrowbound/pattern.hpp>

#include <algorithm>
#include <array>

namespace burrowbound::platformer {
namespace {

/// The columns of hanging_sheet. The last two reach the floor: their first row is the top, and the
/// others repeat.
enum class Hanging : std::uint8_t { Roots, Glowworms, Ivy, Cobwebs, Banners, Timbers, Waterfall };

constexpr std::array cave_hangings{Hanging::Roots, Hanging::Glowworms, Hanging::Timbers,
                                   Hanging::Ivy, Hanging::Waterfall};
constexpr std::array tower_hangings{Hanging::Banners, Hanging::Ivy, Hanging::Timbers,
                                    Hanging::Cobwebs, Hanging::Glowworms};
constexpr std::array deep_hangings{Hanging::Roots, Hanging::Timbers, Hanging::Cobwebs,
                                   Hanging::Glowworms, Hanging::Timbers};
/// At the top of the deep.
constexpr int sky_rows = 7;
constexpr int longest_hanging = 11;
/// By Hanging: one column in so many has one.
constexpr std::array hanging_spacing{2, 1, 2, 3, 4, 5, 9};

/// By Biome: the light at the end of an open level. None is orange, which turns a blue sky grey.
constexpr std::array<Colour, biome_names.size()> late_light{
    palette::candy[2], palette::candy[1], palette::candy[0], palette::candy[1],
    palette::candy[1], palette::black,    palette::black};
constexpr int fullest_light = 112;
/// The light begins to change after this many columns.
constexpr int morning_columns = 120;

/// The y from which solid ground hides all the rest of a column that is seen.
int hidden_from(const TileMap& tiles, int column, Rect seen) {
    const auto is_buried = [&](int row) {
        return tiles.at({column, row}) == Tile::Ground &&
               tiles.at({column - 1, row}) == Tile::Ground &&
               tiles.at({column + 1, row}) == Tile::Ground;
    };
    int row = std::min(seen.bottom() / tile_size + 1, tiles.height() - 1);
    if (!is_buried(row)) return seen.bottom();
    while (row * tile_size > seen.y && is_buried(row - 1)) --row;
    // The first row has a ragged top.
    return (row + 1) * tile_size;
}

void wear_the_day_on(const Canvas& canvas, const GameLevel& level, Biome biome) {
    const Rect seen = canvas.bounds();
    const int rest = level.tiles.width() - morning_columns;
    for (int x = std::max(seen.x / tile_size, morning_columns);
         rest > 0 && x <= seen.right() / tile_size; ++x) {
        canvas.fill({x * tile_size, seen.y, tile_size, hidden_from(level.tiles, x, seen) - seen.y},
                    with_alpha(late_light[index_of(biome)],
                               fullest_light * std::min(x - morning_columns, rest) / rest));
    }
}

/// The sky at the top of the deep, and its light on the way down.
void let_daylight_in(const Canvas& canvas, const Backdrop& meadow, int tick) {
    constexpr int sky_depth = sky_rows * tile_size;
    constexpr int horizon = 132;
    constexpr int bands = 64;
    constexpr int band_height = 4;
    const Rect seen = canvas.bounds();
    if (seen.y < sky_depth) {
        const Canvas sky = canvas.clipped({seen.x, seen.y, seen.width, sky_depth - seen.y});
        meadow.draw(sky.shifted({seen.x, sky_depth - horizon}), {seen.x, 0}, tick);
    }
    for (int band = 0; band < bands; ++band) {
        const int left = bands - band;
        canvas.fill({seen.x, sky_depth + band * band_height, seen.width, band_height},
                    with_alpha(palette::fire[4], 150 * left * left / (bands * bands)));
    }
}

/// No two chambers that touch have the same.
Hanging hanging_in(const GameLevel& level, Point cell) {
    const auto& kinds = level.biome == Biome::Deep         ? deep_hangings
                        : level.shape == LevelShape::Tower ? tower_hangings
                                                           : cave_hangings;
    const int first = variation({level.tiles.width(), level.tiles.height()}, 5);
    return kinds[(first + cell.x / chunk::width + 2 * (cell.y / chunk::height)) % kinds.size()];
}

void hang(const Canvas& canvas, const Sheet& sheet, const GameLevel& level, Point cell, int tick) {
    const Hanging kind = hanging_in(level, cell);
    const DrawStyle quiet{.opacity =
                              static_cast<std::uint8_t>(kind == Hanging::Waterfall ? 64 : 168)};
    const int column = static_cast<int>(kind);
    const int spacing = hanging_spacing[column];
    if (kind < Hanging::Banners ? variation(cell, spacing) != 0 : cell.x % spacing != 2) return;
    if (kind < Hanging::Timbers) {
        const int beat = kind == Hanging::Glowworms ? (tick / 8 + 5 * cell.x) / 12 : 0;
        return canvas.draw(sheet.cell(column, (variation(cell + Point{7, 0}, 3) + beat) % 3),
                           cell * tile_size, quiet);
    }
    const int shaft = kind == Hanging::Waterfall ? 1 + tick / 6 % 2 : 1 + variation(cell, 2);
    int rows = 1;
    while (rows < longest_hanging && level.tiles.at(cell + Point{0, rows}) == Tile::Sky) ++rows;
    if (rows < 3 || level.tiles.at(cell + Point{0, rows}) != Tile::Ground) return;
    for (int down = 0; down < rows; ++down) {
        const Point at = cell + Point{0, down};
        canvas.draw(sheet.cell(column, down < 2 ? 0 : shaft)
                        .part({0, down % 2 * tile_size, tile_size, tile_size}),
                    at * tile_size, quiet);
    }
}

} // namespace

void draw_dressing(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                   int tick) {
    if (!level.biome) return;
    if (level.shape == LevelShape::Open) {
        wear_the_day_on(canvas, level, *level.biome);
        return draw_hollows(canvas, art, level);
    }
    const bool deep = level.biome == Biome::Deep;
    if (deep) let_daylight_in(canvas, art.backdrop(static_cast<int>(Biome::Meadow)), tick);
    const Rect seen = canvas.bounds();
    const int last_row = std::min(seen.bottom() / tile_size, level.tiles.height() - 1);
    for (int x = std::max(seen.x / tile_size, 0); x <= seen.right() / tile_size; ++x) {
        for (int y = std::max(seen.y / tile_size - longest_hanging, deep ? sky_rows : 1);
             y <= last_row; ++y) {
            if (level.tiles.at({x, y - 1}) == Tile::Ground && level.tiles.at({x, y}) == Tile::Sky)
                hang(canvas, art.hangings, level, {x, y}, tick);
        }
    }
}

} // namespace burrowbound::platformer
