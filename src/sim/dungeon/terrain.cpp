#include "sim/dungeon/terrain.hpp"

#include <vector>

namespace burrowbound::dungeon {
namespace {

/// A block with nothing on the eight tiles around it can be pushed from any side.
bool stands_clear(Point block, const TileSet& blocked) {
    return !blocked.touches(centre_of(block), tile_span);
}

} // namespace

Terrain::Terrain(const Interior& drawn) : interior{drawn} {
    for (int y = 0; y < room_rows; ++y) {
        for (int x = 0; x < room_columns; ++x) {
            const Point at{x, y};
            const Tile tile = interior.tiles[y][x];
            if (tile == Tile::Pit) {
                pits.add(at);
            } else if (tile == Tile::Spikes) {
                spikes.add(at);
            } else if (at == interior.chest_tile || (tile != Tile::Floor && tile != Tile::Water)) {
                solid.add(at);
            } else if (room_floor.grown(-1).contains(at)) {
                track.add(at);
            }
        }
    }
}

Obstacles obstacles_in(const Terrain& terrain, const RoomState& room) {
    TileSet solid = terrain.solid;
    for (const Stash& pot : room.pots) solid.add(pot.tile);
    if (const PushBlock& block = room.block; terrain.interior.block_tile && !block.wedged) {
        solid.add(block.tile);
        if (block.sliding > 0) solid.add(block.tile - offset(block.heading));
    }
    Obstacles obstacles{solid, solid | terrain.pits};
    for (const Side side : all_sides) {
        const Rect door = door_tiles(side);
        if (room.doors[index_of(side)] < door_ticks) continue;
        if (terrain.interior.tile(door.corner()) != Tile::Door) continue;
        obstacles.hero.remove(door.corner());
        obstacles.hero.remove({door.right() - 1, door.bottom() - 1});
    }
    return obstacles;
}

TileSet reachable_from(Point start, const TileSet& blocked) {
    TileSet reached;
    reached.add(start);
    for (TileSet before; before != reached;) {
        before = reached;
        reached = spread(reached, blocked);
    }
    return reached;
}

std::optional<Side> next_push(const Terrain& terrain, const Pots& pots, Point block, Point hero) {
    TileSet blocked = terrain.solid | terrain.pits;
    for (const Stash& pot : pots) blocked.add(pot.tile);

    struct Position {
        Point block;
        Point hero;
        std::optional<Side> first_push;
    };
    std::vector<Position> queue{{block, hero, std::nullopt}};
    std::array<TileSet, 4> pushed_to;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Position now = queue[head];
        std::optional<TileSet> reach;
        if (head == 0 || !stands_clear(now.block, blocked)) {
            TileSet with_block = blocked;
            with_block.add(now.block);
            reach = reachable_from(now.hero, with_block);
        }
        for (const Side side : all_sides) {
            const Point next = now.block + offset(side);
            if (!terrain.track.has(next) || blocked.has(next)) continue;
            if (pushed_to[index_of(side)].has(next)) continue;
            if (reach && !reach->has(now.block - offset(side))) continue;
            if (next == terrain.interior.switch_tile) return now.first_push.value_or(side);
            pushed_to[index_of(side)].add(next);
            queue.push_back({next, now.block, now.first_push.value_or(side)});
        }
    }
    return std::nullopt;
}

} // namespace burrowbound::dungeon
