#include "trial/room_bench.hpp"

#include "bot/dungeon/pilot.hpp"
#include "sim/dungeon/layout.hpp"
#include "sim/dungeon/tuning.hpp"
#include "sim/hero_design.hpp"

#include <algorithm>

namespace burrowbound::trial {

Dungeon crossing(unsigned doors) {
    Dungeon plan{.grid = 3, .rooms = {{.cell = {1, 1}}}};
    for (const Side side : all_sides) {
        if ((doors >> index_of(side) & 1U) == 0) continue;
        plan.rooms[0].door(side).leads_to = static_cast<int>(plan.rooms.size());
        plan.rooms.push_back({.cell = Point{1, 1} + offset(side)});
        plan.rooms.back().door(opposite(side)).leads_to = 0;
    }
    return plan;
}

bool beside(const dungeon::TileSet& reach, Point tile) {
    return std::ranges::any_of(all_sides,
                               [&](Side side) { return reach.has(tile + offset(side)); });
}

void RoomTrial::require(bool holds, Point tile, std::string_view cause) {
    if (holds) return;
    const Excerpt where = source_of(tile);
    const auto is_here = [&](const PackProblem& problem) {
        return problem.line == where.line && problem.column == where.column;
    };
    if (std::ranges::none_of(problems_, is_here))
        problems_.emplace_back(where, std::string{cause} + circumstances());
}

bool RoomTrial::check_door(const dungeon::Interior& interior, const dungeon::TileSet& reach,
                           Side side) {
    bool all_reached = true;
    for (const Point tile : dungeon::entrance_tiles(side)) {
        require(interior.tile(tile) == dungeon::Tile::Floor, tile,
                "a door may open here, so this must be bare floor");
        require(reach.has(tile), tile,
                "a door may open here, and there is no way to it from another");
        all_reached = all_reached && reach.has(tile);
    }
    return all_reached;
}

void RoomTrial::check_chest(const dungeon::Interior& interior, const dungeon::TileSet& reach) {
    if (const auto chest = interior.chest_tile)
        require(beside(reach, *chest), *chest, "there is no way to the chest");
}

void RoomTrial::check_post(const dungeon::TileSet& reach, Point post, Side door) {
    const int gap = dungeon::gap(dungeon::centre_of(post), dungeon::entrance_position(door));
    require(reach.has(post), post, "there is no way to this enemy");
    require(gap >= dungeon::tuning.entrance_clearance, post, "this enemy starts too near a door");
}

void RoomTrial::check_arena(const dungeon::TileSet& reach) {
    const Point middle = dungeon::tile_of(dungeon::room_span / 2);
    require(reach.has(middle), middle, "there is no way to the boss, who stands here");
}

std::vector<int> floors_dealing(const Layout& layout, const Pack& pack, bool with_tool) {
    std::vector<int> floors;
    for (int floor = 1; floor <= pack.floor_count(); ++floor) {
        // In a pack that was read only in part, a floor may have nobody to meet.
        const FloorDesign& design = pack.floor(floor);
        if (design.encounter == nullptr || design.encounter->enemies.empty()) continue;
        if (design.is_dealt(layout) && design.has_tool() == with_tool) floors.push_back(floor);
    }
    return floors;
}

Errand errand_on(const Pack& pack, int floor, RoomRole role, Side entrance, Side exit) {
    Errand errand{.plan = crossing(door_sets - 1), .entrance = entrance};
    errand.plan.pack = pack;
    errand.plan.stage = floor;
    Room& room = errand.plan.rooms[0];
    room.boss = role == RoomRole::Boss;
    if (room.boss) return errand;
    Room& lair = errand.plan.rooms[room.door(exit).leads_to];
    lair.boss = true;
    const bool has_chest = !pack.floor(floor).has_tool() || role == RoomRole::Fight ||
                           role == RoomRole::Crossing || role == RoomRole::Puzzle ||
                           role == RoomRole::Gate || role == RoomRole::Secret;
    if (has_chest) room.key = room.door(exit).lock = lair.door(opposite(exit)).lock = 1;
    return errand;
}

std::optional<Point> run_errand(Errand errand) {
    constexpr int most_ticks = 3 * 60 * ticks_per_second;
    constexpr std::uint64_t tries = 3;
    dungeon::Written written;
    written.interiors.assign(errand.plan.rooms.size(), errand.inside);
    errand.plan.written = std::make_shared<const dungeon::Written>(std::move(written));
    const auto plan = std::make_shared<const Dungeon>(std::move(errand.plan));
    const HeroDesign* const design = built_in_hero(plan->pack.hero().text);

    dungeon::World start{plan, errand.inventory, design ? design->hero() : classic_hero()};
    dungeon::World::State state = start.state();
    state.live.entrance = errand.entrance;
    state.live.hero.position = dungeon::entrance_position(errand.entrance);
    start.restore(state);
    start.set_invulnerable(true);
    Point stuck;
    for (std::uint64_t luck = 0; luck < tries; ++luck) {
        dungeon::World world = start.at_safe_point().with_luck({luck});
        bot::DungeonPilot pilot;
        while (world.status() == Status::Playing && world.ticks() < most_ticks &&
               world.room_index() == 0) {
            world.step(pilot.choose(world));
        }
        if (world.status() == Status::Won ||
            plan->rooms[world.room_index()].boss != plan->rooms[0].boss) {
            return std::nullopt;
        }
        stuck = dungeon::tile_of(world.hero().position);
    }
    return stuck;
}

} // namespace burrowbound::trial
