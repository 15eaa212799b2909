#include "sim/dungeon/terrain.hpp"

#include <vector>

namespace burrowbound::dungeon {
namespace {

/// A block with nothing on the eight tiles around it can be pushed from any side.
bool stands_clear(Point block, const TileSet& blocked) {
    return !blocked.touches(centre_of(block), tile_span);
}

constexpr TileSet away_from_walls = tiles_in(room_floor.grown(-1));

/// Every run of open tiles that holds a seed. A carry runs up each, and doubling shifts run down.
std::uint32_t along_row(std::uint32_t seeds, std::uint32_t open) {
    seeds |= ((open + seeds) ^ open) & open;
    for (unsigned shift = 1; shift <= 16; shift *= 2) {
        seeds |= seeds >> shift & open;
        open &= open >> shift;
    }
    return seeds;
}

} // namespace

Terrain::Terrain(const Interior& drawn) : interior{drawn} {
    std::array<TileSet, index_of(Tile::Landmark) + 1> by_kind;
    for (int y = 0; y < room_rows; ++y) {
        for (int x = 0; x < room_columns; ++x) {
            by_kind[index_of(interior.tiles[y][x])].rows[y] |= 1U << x;
        }
    }
    const auto any_of = [&](auto... kinds) { return (by_kind[index_of(kinds)] | ...); };
    using enum Tile;
    pits = any_of(Pit);
    spikes = any_of(Spikes);
    fences = any_of(Fence);
    posts = any_of(Post);
    ice = any_of(Ice);
    rocks = any_of(Rock);
    earth = any_of(Earth);
    crystals = any_of(Crystal);
    lamps = any_of(Lamp);
    cages = any_of(Cage);
    plates = any_of(Plate);
    swapping_walls = {any_of(RedWall), any_of(BlueWall)};
    solid = any_of(Wall, Door, Block, Torch, Fence, Post, Crystal, Lamp, Shrine, Cage, Landmark);
    if (const auto chest = interior.chest_tile; chest && !(pits | spikes).has(*chest)) {
        solid.add(*chest);
    }
    track = any_of(Paving, Plate);
    if (track.empty()) track = any_of(Floor, Water) & away_from_walls;
    track = track - solid;
}

Obstacles obstacles_in(const Terrain& terrain, const RoomState& room) {
    TileSet solid = terrain.solid | (terrain.rocks - room.changed) | tiles_of(room.pots);
    if (!room.solved) solid = solid | terrain.raised_walls(room.swapped);
    for_each_block(terrain.interior, room, [&](const PushBlock& block, Point) {
        if (block.wedged) return;
        solid.add(block.tile);
        if (block.sliding > 0) solid.add(block.tile - offset(block.heading));
    });
    Obstacles obstacles{solid, solid | terrain.pits, {}, {}};
    for (const Side side : all_sides) {
        const Rect door = door_tiles(side);
        if (room.doors[index_of(side)] < door_ticks) continue;
        if (terrain.interior.tile(door.corner()) != Tile::Door) continue;
        obstacles.hero.remove(door.corner());
        obstacles.hero.remove({door.right() - 1, door.bottom() - 1});
    }
    obstacles.shots = obstacles.hero - terrain.fences;
    obstacles.burrower = obstacles.shots | terrain.pits | (room.solved ? TileSet{} : terrain.ice);
    return obstacles;
}

TileSet reachable_from(TileSet starts, const TileSet& blocked) {
    auto& rows = starts.rows;
    // A start may be on a blocked tile, or in a doorway.
    starts = spread(starts, blocked);
    std::array<std::uint32_t, room_rows> filled{};
    for (bool grew = true; grew;) {
        grew = false;
        const auto fill = [&](int y) {
            const std::uint32_t open = floor_columns & ~blocked.rows[y];
            const std::uint32_t seeds = (rows[y] | rows[y - 1] | rows[y + 1]) & open;
            if (seeds == filled[y]) return;
            rows[y] |= filled[y] = along_row(seeds, open);
            grew = true;
        };
        for (int y = room_floor.y; y < room_floor.bottom(); ++y) fill(y);
        for (int y = room_floor.bottom() - 2; y >= room_floor.y; --y) fill(y);
    }
    return starts;
}

std::optional<Side> next_push(const Terrain& terrain, const Pots& pots, Point block, Point hero) {
    const TileSet blocked = terrain.solid | terrain.pits | tiles_of(pots);

    struct Standing {
        Point block;
        Point hero;
        std::optional<Side> first_push;
    };
    std::vector<Standing> queue{{block, hero, std::nullopt}};
    std::array<TileSet, 4> pushed_to;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Standing now = queue[head];
        std::optional<TileSet> reach;
        if (head == 0 || !stands_clear(now.block, blocked)) {
            reach = reachable_from(now.hero, blocked | only_tile(now.block));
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
