#pragma once

#include "sim/fields.hpp"

#include <burrowbound/grid.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

/// A room's measurements. Whatever moves has its position in subpixels from the room's top left
/// corner, at the centre of its footprint on the floor. Whatever stays put has a tile.
namespace burrowbound::dungeon {

inline constexpr int room_columns = 20;
inline constexpr int room_rows = 10;
inline constexpr Rect whole_room{0, 0, room_columns, room_rows};
/// The tiles inside the walls.
inline constexpr Rect room_floor{1, 1, room_columns - 2, room_rows - 2};

inline constexpr int subpixels = 16;
inline constexpr int tile_span = tile_size * subpixels;
inline constexpr Point room_span{room_columns * tile_span, room_rows* tile_span};

constexpr int px(int pixels) { return pixels * subpixels; }
constexpr Point to_pixels(Point position) { return {position.x >> 4, position.y >> 4}; }
constexpr Point tile_of(Point position) { return {position.x >> 8, position.y >> 8}; }
constexpr Point centre_of(Point tile) {
    return tile * tile_span + Point{tile_span / 2, tile_span / 2};
}
static_assert(to_pixels({subpixels, 0}).x == 1 && tile_of({tile_span, 0}).x == 1);

/// The two tiles of wall that a door takes.
constexpr Rect door_tiles(Side side) {
    constexpr std::array<Rect, 4> doors{{{9, 0, 2, 1}, {9, 9, 2, 1}, {0, 4, 1, 2}, {19, 4, 1, 2}}};
    return doors[index_of(side)];
}

/// The middle of a door.
constexpr Point door_position(Side side) {
    const Rect door = door_tiles(side);
    return door.corner() * tile_span + Point{door.width, door.height} * (tile_span / 2);
}

/// Where the hero stands after coming in by a door.
constexpr Point entrance_position(Side side) {
    return door_position(side) - offset(side) * tile_span;
}

/// The two tiles that the hero then stands on.
constexpr std::array<Point, 2> entrance_tiles(Side side) {
    return {tile_of(entrance_position(side) - Point{1, 1}), tile_of(entrance_position(side))};
}

/// The tile that its middle is then on.
constexpr Point entrance_tile(Side side) { return entrance_tiles(side)[1]; }

/// The way down that opens when the boss falls.
inline constexpr Point way_down_tile{10, 2};

constexpr int magnitude(int value) { return value < 0 ? -value : value; }
constexpr int sign(int value) { return int{value > 0} - int{value < 0}; }
constexpr int dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// A quarter turn.
constexpr Point across(Point vector) { return {-vector.y, vector.x}; }
/// The distance along whichever axis is longer: what decides whether two squares touch.
constexpr int gap(Point a, Point b) { return std::max(magnitude(a.x - b.x), magnitude(a.y - b.y)); }

/// Whether a square reaching `radius` each way from `position` lies on the tile.
constexpr bool covers(Point position, int radius, Point tile) {
    return gap(position, centre_of(tile)) < radius + tile_span / 2;
}

/// Within 3% of the true length.
constexpr int length(Point vector) {
    const int longer = std::max(magnitude(vector.x), magnitude(vector.y));
    const int shorter = std::min(magnitude(vector.x), magnitude(vector.y));
    return std::max(longer, longer - longer / 8 + shorter / 2);
}

constexpr Point with_length(Point vector, int wanted) {
    const int current = length(vector);
    return current == 0 ? Point{0, wanted} : vector * wanted / current;
}

constexpr Side side_toward(Point vector) {
    if (magnitude(vector.x) > magnitude(vector.y)) return vector.x < 0 ? Side::Left : Side::Right;
    return vector.y < 0 ? Side::Up : Side::Down;
}

/// The nearest place at which a square of this radius is within the walls.
constexpr Point within_walls(Point position, int radius) {
    const int margin = tile_span + radius;
    return {std::clamp(position.x, margin, room_span.x - margin),
            std::clamp(position.y, margin, room_span.y - margin)};
}

/// Clockwise from the right, each one tile long.
inline constexpr std::array<Point, 8> compass{
    {{256, 0}, {181, 181}, {0, 256}, {-181, 181}, {-256, 0}, {-181, -181}, {0, -256}, {181, -181}}};

/// Some of a room's tiles, one bit each.
struct TileSet {
    std::array<std::uint32_t, room_rows> rows{};

    BURROWBOUND_FIELDS(rows)

    /// Nothing outside the room is in any set.
    constexpr bool has(Point tile) const {
        return whole_room.contains(tile) && (rows[tile.y] >> tile.x & 1U) != 0;
    }
    constexpr void add(Point tile) {
        if (whole_room.contains(tile)) rows[tile.y] |= 1U << tile.x;
    }
    constexpr void remove(Point tile) { rows[tile.y] &= ~(1U << tile.x); }

    constexpr bool empty() const { return *this == TileSet{}; }
    constexpr int size() const {
        int count = 0;
        for (const std::uint32_t row : rows) count += std::popcount(row);
        return count;
    }
    /// In reading order.
    template <class Visit>
    constexpr void for_each(Visit visit) const {
        for (int y = 0; y < room_rows; ++y) {
            for (std::uint32_t row = rows[y]; row != 0; row &= row - 1) {
                visit(Point{std::countr_zero(row), y});
            }
        }
    }

    /// The one at this place in reading order.
    constexpr Point at(int place) const {
        Point found;
        for_each([&](Point tile) {
            if (place-- == 0) found = tile;
        });
        return found;
    }

    /// Whether a square reaching `radius` each way from `position` lies on any of the tiles.
    constexpr bool touches(Point position, int radius) const {
        const Point first = tile_of(position - Point{radius, radius});
        const Point last = tile_of(position + Point{radius - 1, radius - 1});
        const std::uint32_t columns = (2U << std::max(last.x, 0)) - (1U << std::max(first.x, 0));
        std::uint32_t found = 0;
        for (int y = std::max(first.y, 0); y <= std::min(last.y, room_rows - 1); ++y) {
            found |= rows[y];
        }
        return (found & columns) != 0;
    }

    friend constexpr TileSet operator|(TileSet a, const TileSet& b) {
        for (int y = 0; y < room_rows; ++y) a.rows[y] |= b.rows[y];
        return a;
    }
    friend constexpr TileSet operator&(TileSet a, const TileSet& b) {
        for (int y = 0; y < room_rows; ++y) a.rows[y] &= b.rows[y];
        return a;
    }
    friend constexpr TileSet operator-(TileSet a, const TileSet& b) {
        for (int y = 0; y < room_rows; ++y) a.rows[y] &= ~b.rows[y];
        return a;
    }
    friend constexpr bool operator==(const TileSet&, const TileSet&) = default;
};

constexpr TileSet only_tile(Point tile) {
    TileSet tiles;
    tiles.add(tile);
    return tiles;
}

constexpr TileSet tiles_beside(Point tile) {
    TileSet tiles;
    for (const Side side : all_sides) tiles.add(tile + offset(side));
    return tiles;
}

constexpr TileSet tiles_in(Rect area) {
    TileSet tiles;
    for (int y = area.y; y < area.bottom(); ++y)
        tiles.rows[y] = (1U << area.right()) - (1U << area.x);
    return tiles;
}

} // namespace burrowbound::dungeon
