#include "bot/dungeon/tactics.hpp"

#include "sim/dungeon/enemies.hpp"

namespace burrowbound::dungeon::piloting {
namespace {

constexpr int cornered_ticks = 60 * ticks_per_second;

/// The enemy to deal with first: the nearest, counting one out of reach as far away.
const Enemy& nearest_foe(const World& world) {
    const Point hero = world.hero().position;
    return *std::ranges::min_element(world.live().room.enemies, {}, [&](const Enemy& enemy) {
        return length(enemy.position - hero) + (tangible(enemy) ? 0 : px(400));
    });
}

bool worth_a_boomerang(const World& world, const Enemy& enemy) {
    return !enemy.kind->boss() && enemy.mode != Mode::Stunned && enemy.flash == 0 &&
           !guards_against(enemy, world.hero().position) && boomerang_ready(world);
}

} // namespace

std::optional<Side> opening(const World& world, const Enemy& enemy) {
    const Body& hero = world.hero();
    const int radius = enemy.kind->radius - px(2);
    if (gap(enemy.position, hero.position) >= tuning.sword_reach + radius || !tangible(enemy) ||
        guards_against(enemy, hero.position)) {
        return std::nullopt;
    }
    const Side facing = side_toward(enemy.position - hero.position);
    if (!in_sword_arc(hero.position, facing, enemy.position, radius)) return std::nullopt;
    return facing;
}

bool is_clear(const TileSet& obstacles, Point from, Point way) {
    const int samples = length(way) / px(4) + 1;
    for (int i = 1; i < samples; ++i) {
        if (obstacles.touches(from + way * i / samples, px(2))) return false;
    }
    return true;
}

std::optional<Input> line_of_fire(const World& world, const Enemy& enemy, int range,
                                  bool diagonals) {
    const Point hero = world.hero().position;
    const Point way = enemy.position - hero;
    const int x = magnitude(way.x);
    const int y = magnitude(way.y);
    const int slack = enemy.kind->radius + px(1);
    const bool straight = std::min(x, y) <= slack;
    const bool lined_up = straight || (diagonals && magnitude(x - y) <= slack);
    if (!lined_up || length(way) > range || !tangible(enemy)) return std::nullopt;
    const Input aim = straight ? Input{button_toward(side_toward(way))} : steer(way, 0);
    return is_clear(world.obstacles().shots, hero, aim.direction() * std::max(x, y))
               ? std::optional{aim}
               : std::nullopt;
}

Tactics::Choice Tactics::fight(const World& world) {
    if (world.hero_spec().sword) return duel(world);
    const Enemy& foe = nearest_foe(world);
    if (const Choice choice = fight_with_pot(world, foe)) return choice;

    bool waiting = false;
    for (const Enemy& enemy : world.live().room.enemies) {
        const std::optional<Side> facing = opening(world, enemy);
        if (!facing) continue;
        waiting = true;
        if (enemy.flash < tuning.blade_ticks / 2 && !world.live().held.holds(Button::Jump)) {
            return button_toward(*facing) | Button::Jump;
        }
    }
    if (waiting) return Input{};

    if (worth_a_boomerang(world, foe) && !world.live().held.holds(Button::Run)) {
        if (const auto aim = line_of_fire(world, foe, px(80), true)) return *aim | Button::Run;
    }
    const bool exposed = tangible(foe) && !impervious(foe);
    if (const Choice choice = seek_heart(world, exposed)) return choice;
    const bool near = gap(foe.position, world.hero().position) < px(48);
    return exposed || !near ? close_in(world, foe) : std::nullopt;
}

Input Tactics::rush(const World& world) {
    const Enemy& foe = nearest_foe(world);
    const Point way = foe.position - world.hero().position;
    if (gap(way, {}) < 2 * tile_span) return steer(way, px(4));
    return close_in(world, foe).value_or(Input{});
}

Tactics::Choice Tactics::seek_heart(const World& world, bool busy) {
    const Inventory& inventory = world.inventory();
    if (inventory.health == inventory.max_health ||
        (busy && 2 * inventory.health > inventory.max_health))
        return std::nullopt;
    for (const Pickup& pickup : world.live().room.pickups) {
        if (pickup.item != items::heart) continue;
        if (const Choice choice = walker_.toward(world, pickup.position)) return choice;
    }
    return std::nullopt;
}

Tactics::Choice Tactics::fight_with_pot(const World& world, const Enemy& foe) {
    const Point hero = world.hero().position;
    const Point way = foe.position - hero;
    if (world.hero().carrying) {
        const bool roaring = impervious(foe);
        const Input let_fly = tap(world, lifting_button(world.hero_spec()));
        if (const auto aim = line_of_fire(world, foe, px(60), false); aim && !roaring) {
            return *aim | let_fly;
        }
        // With full hands there is no sword, so a pot that finds no mark is not kept for long.
        if (world.hero().timer > 2 * ticks_per_second) return let_fly;
        if (length(way) > px(48)) return close_in(world, foe).value_or(Input{});
        if (roaring || !tangible(foe)) return Input{};
        return button_toward(side_toward(way)) | let_fly;
    }
    // Only a pot gets a hero past a shield that has it cornered.
    const bool cornered = foe.kind->shielded && world.live().room_clock > cornered_ticks;
    if (foe.kind->frail || (length(way) < px(64) && !cornered)) return std::nullopt;
    for (const Stash& pot : world.live().room.pots) {
        if (gap(centre_of(pot.tile), hero) < px(22)) return handle(world, pot.tile);
    }
    return std::nullopt;
}

Tactics::Choice Tactics::close_in(const World& world, const Enemy& foe) {
    const Point hero = world.hero().position;
    const Point tile = tile_of(foe.position);
    const bool shielded = foe.kind->shielded;
    TileSet blocked = world.obstacles().walkers;
    if (shielded) blocked.add(tile);

    TileSet goals = (tiles_beside(tile) | only_tile(tile)) - blocked;
    if (shielded) goals = goals - only_tile(tile + offset(foe.facing));
    if (goals.has(tile_of(hero))) {
        return steer(centre_of(tile_of(hero)) - hero, px(1));
    }
    if (const Choice walk = walker_.toward(world, goals, blocked)) return walk;

    // Out over a pit or behind the pots: come as near as the floor allows.
    goals = spread(spread(goals, {}), {}) - blocked;
    if (const Choice walk = walker_.toward(world, goals, blocked)) return walk;
    return walker_.toward(world, entrance_position(world.live().entrance));
}

} // namespace burrowbound::dungeon::piloting
