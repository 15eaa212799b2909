#include "bot/dungeon/tactics.hpp"

#include "sim/dungeon/enemies.hpp"

/// Where the adventure's hero stands in a fight.
namespace burrowbound::dungeon::piloting {
namespace {

/// In tiles from an enemy that cannot be hurt just now.
constexpr int too_near = 2;
constexpr int farthest_wait = 4;

TileSet tiles_within(Point tile, int reach) {
    TileSet tiles;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) tiles.add(tile + Point{x, y});
    }
    return tiles;
}

/// The floor that hurts for long enough to be worth walking round.
TileSet foul_ground(const World& world) {
    TileSet tiles;
    for (const Hazard& hazard : world.live().hazards) {
        if (hazard.kind != HazardKind::Goo && hazard.kind != HazardKind::Fire) continue;
        for (const Point way : compass) tiles.add(tile_of(hazard.to + way * hazard.reach / px(24)));
    }
    return tiles | marked_ground(world.live());
}

/// As near to the enemy as is safely within the hero's own tile.
Input lean_toward(const World& world, const Enemy& foe) {
    const Point hero = world.hero().position;
    const Point middle = centre_of(tile_of(hero));
    const Point way = foe.position - middle;
    const Point lean{std::clamp(way.x, -px(4), px(4)), std::clamp(way.y, -px(4), px(4))};
    return steer(middle + lean - hero, px(1));
}

} // namespace

Tactics::Choice Tactics::walk_safely(const World& world, const TileSet& goals,
                                     const TileSet& in_the_way) {
    const TileSet blocked = world.obstacles().walkers | in_the_way;
    const TileSet shunned = blocked | foul_ground(world);
    const TileSet safe_goals = goals - shunned;
    if (safe_goals.empty()) return std::nullopt;
    const bool has_way_round =
        shunned != blocked &&
        !(reachable_from(tile_of(world.hero().position), shunned) & safe_goals).empty();
    return walker_.toward(world, safe_goals, has_way_round ? shunned : blocked);
}

Input Tactics::approach(const World& world, const Enemy& foe) {
    const Point tile = tile_of(foe.position);
    const Point here = tile_of(world.hero().position);
    const bool shielded = foe.kind->shielded && !lies_open(foe);
    const TileSet under_it = only_tile(tile);
    const TileSet guarded = shielded ? only_tile(tile + offset(foe.facing)) : TileSet{};
    TileSet goals = (under_it | tiles_beside(tile)) - guarded;
    Choice walk = walk_safely(world, goals, shielded ? under_it : TileSet{});
    for (int reach = 1; !walk && reach <= farthest_wait; ++reach) {
        goals = tiles_within(tile, reach);
        walk = walk_safely(world, goals);
    }
    return walk == Input{} && goals.has(here) ? lean_toward(world, foe) : walk.value_or(Input{});
}

Input Tactics::stand_off(const World& world, const Enemy& foe) {
    const Point tile = tile_of(foe.position);
    const TileSet ring = tiles_within(tile, farthest_wait) - tiles_within(tile, too_near);
    return walk_safely(world, ring).value_or(Input{});
}

Tactics::Choice Tactics::line_up_with(const World& world, const Enemy& foe, Tool tool) {
    const int farthest = tool == Tool::Bomb ? 2 : tuning.boomerang_tiles;
    TileSet stands;
    for (const Side side : all_sides) {
        for (int steps = 1; steps <= farthest; ++steps) {
            const Point tile = tile_of(foe.position) + offset(side) * steps;
            if (world.obstacles().shots.has(tile)) break;
            if (steps > 1) stands.add(tile);
        }
    }
    if (!stands.has(tile_of(world.hero().position))) return walk_safely(world, stands);
    const Point way = foe.position - world.hero().position;
    const Point aside = across(offset(side_toward(way)));
    return steer(tool == Tool::Bomb ? way : aside * dot(way, aside), px(2));
}

} // namespace burrowbound::dungeon::piloting
