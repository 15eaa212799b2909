#pragma once

#include "sim/dungeon/state.hpp"

/// What stands in the way in a room, and how to get round it.
namespace burrowbound::dungeon {

/// A room's interior with the tile sets that movement needs.
struct Terrain {
    explicit Terrain(const Interior& drawn);

    const TileSet& raised_walls(bool swapped) const { return swapping_walls[swapped ? 1 : 0]; }

    Interior interior;
    /// The chest, and every tile that is always in the way.
    TileSet solid;
    TileSet pits;
    TileSet spikes;
    /// The paving, or without any, floor and water away from the walls: a pushed block anywhere
    /// else is lost.
    TileSet track;
    TileSet fences;
    TileSet posts;
    TileSet ice;
    TileSet rocks;
    TileSet earth;
    TileSet crystals;
    TileSet lamps;
    TileSet cages;
    TileSet plates;
    /// The red ones, then the blue.
    std::array<TileSet, 2> swapping_walls;
};

/// What stands in the way at the moment: the terrain, pots, the block and shut doors.
struct Obstacles {
    TileSet hero;
    /// Enemies on foot also keep out of pits and doorways.
    TileSet walkers;
    /// Underground, fences are no obstacle, but pits and ice are.
    TileSet burrower;
    /// What flies passes over fences.
    TileSet shots;
};

Obstacles obstacles_in(const Terrain& terrain, const RoomState& room);

/// Moves a square along each axis until it meets one of the tiles. False if it met any.
inline bool slide(Point& position, Point by, int radius, const TileSet& solid) {
    bool clear = true;
    for (int Point::* const axis : {&Point::x, &Point::y}) {
        if (by.*axis == 0) continue;
        Point next = position;
        next.*axis += by.*axis;
        if (solid.touches(next, radius)) {
            const int edge = position.*axis + (by.*axis > 0 ? radius - 1 : -radius);
            const int room_left =
                by.*axis > 0 ? tile_span - 1 - (edge & (tile_span - 1)) : -(edge & (tile_span - 1));
            if (magnitude(room_left) < magnitude(by.*axis)) position.*axis += room_left;
            clear = false;
        } else {
            position = next;
        }
    }
    return clear;
}

inline constexpr std::uint32_t floor_columns = tiles_in(room_floor).rows[room_floor.y];

/// One step more in each of the four directions, within the walls and avoiding `blocked`.
inline TileSet spread(const TileSet& from, const TileSet& blocked) {
    TileSet to = from;
    for (int y = room_floor.y; y < room_floor.bottom(); ++y) {
        const std::uint32_t row = from.rows[y];
        const std::uint32_t near = row << 1U | row >> 1U | from.rows[y - 1] | from.rows[y + 1];
        to.rows[y] |= near & floor_columns & ~blocked.rows[y];
    }
    return to;
}

/// The tiles that can be walked to.
TileSet reachable_from(TileSet starts, const TileSet& blocked);
inline TileSet reachable_from(Point start, const TileSet& blocked) {
    return reachable_from(only_tile(start), blocked);
}

/// The first of the fewest pushes that bring the block to the switch, leaving pots where they are.
/// Nothing if there is no way.
std::optional<Side> next_push(const Terrain& terrain, const Pots& pots, Point block, Point hero);

} // namespace burrowbound::dungeon
