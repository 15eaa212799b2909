#include "view/platformer/hollows.hpp"

#include <algorithm>
#include <optional>

namespace burrowbound::platformer {
namespace {

// In cells.
constexpr int highest_passage = 5;
constexpr int shortest_passage = 3;
/// How far a roof is followed each way, over pits and halls, in search of more passage.
constexpr int roof_reach = 12;
constexpr int deepest_hollow = 20;

/// The wall reaches so many pixels behind the ground round it, whose edge is ragged.
constexpr int wall_overlap = 4;

/// Under a passage's height it fades to black, so that a pit still looks like one.
constexpr Colour wall_shade(int rows_down) {
    return with_alpha(palette::black, std::clamp(165 + 30 * (rows_down - 3), 165, 255));
}

bool has_earth(const TileMap& tiles, Point cell) { return is_earthen(tiles.at(cell)); }

bool is_under_roof(const TileMap& tiles, Point cell) {
    return has_earth(tiles, cell - Point{0, 1}) && !has_earth(tiles, cell);
}

int open_rows_from(const TileMap& tiles, Point cell, int limit) {
    int rows = 0;
    while (rows < limit && !has_earth(tiles, cell + Point{0, rows})) ++rows;
    return rows;
}

/// The cell under the same roof in the next column.
std::optional<Point> along_roof(const TileMap& tiles, Point cell, int way) {
    for (const int down : {0, 1, -1, 2, -2}) {
        if (const Point next = cell + Point{way, down}; is_under_roof(tiles, next)) return next;
    }
    return std::nullopt;
}

/// How many columns off a roof last has a floor close below it. Negative if it never has.
int passage_reach(const TileMap& tiles, Point from, int way) {
    int reach = -1;
    std::optional<Point> cell = from;
    for (int steps = 0; cell && steps <= roof_reach; ++steps) {
        if (open_rows_from(tiles, *cell, highest_passage + 1) <= highest_passage) reach = steps;
        cell = along_roof(tiles, *cell, way);
    }
    return reach;
}

/// From a cell that is under a roof down to the floor, if that is part of a passage.
void draw_hollow_column(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                        Point top) {
    const TileMap& tiles = level.tiles;
    const int left = passage_reach(tiles, top, -1);
    const int right = passage_reach(tiles, top, 1);
    if (left < 0 || right < 0) return;
    const bool is_pocket =
        has_earth(tiles, top - Point{left + 1, 0}) && has_earth(tiles, top + Point{right + 1, 0});
    if (left + 1 + right < shortest_passage && !is_pocket) return;
    const int rows = open_rows_from(tiles, top, deepest_hollow);
    for (Point cell = top; cell.y < top.y + rows; ++cell.y) {
        const auto ends = [&](int reach, int way) {
            return reach == 0 && !has_earth(tiles, cell + Point{way, 0});
        };
        const Rect area = pixels_of(cell);
        for (Point near{-1, -1}; near.x <= 1; ++near.x) {
            for (near.y = -1; near.y <= 1; ++near.y) {
                if (!has_earth(tiles, cell + near)) continue;
                canvas.clipped(area.grown(wall_overlap))
                    .fill(pixels_of(cell + near), palette::black);
            }
        }
        canvas.draw(art.sprite(back_wall_cell(level.theme, cell, ends(left, -1), ends(right, 1))),
                    area.corner(), {.tint = wall_shade(cell.y - top.y)});
    }
}

} // namespace

void draw_hollows(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level) {
    const Rect seen = canvas.bounds().grown(wall_overlap);
    const int first_row = std::max(seen.y / tile_size - deepest_hollow, 1);
    const int last_row = std::min(seen.bottom() / tile_size, level.tiles.height() - 1);
    for (int x = seen.x / tile_size; x <= seen.right() / tile_size; ++x) {
        for (int y = first_row; y <= last_row; ++y) {
            if (is_under_roof(level.tiles, {x, y})) draw_hollow_column(canvas, art, level, {x, y});
        }
    }
}

} // namespace burrowbound::platformer
