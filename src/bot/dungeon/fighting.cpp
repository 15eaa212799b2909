#include "bot/dungeon/tactics.hpp"

#include "sim/dungeon/enemies.hpp"

namespace burrowbound::bot {
namespace {

using dungeon::Enemy;
using dungeon::px;

/// The enemy to deal with first: the nearest, counting one out of reach as far away.
const Enemy& nearest_foe(const dungeon::World& world) {
    const Point hero = world.hero().position;
    return *std::ranges::min_element(world.live().room.enemies, {}, [&](const Enemy& enemy) {
        return dungeon::length(enemy.position - hero) + (dungeon::tangible(enemy) ? 0 : px(400));
    });
}

/// The way to face for a swing that would meet an enemy's unguarded side.
std::optional<Side> opening(const dungeon::World& world, const Enemy& enemy) {
    const dungeon::Hero& hero = world.hero();
    const int radius = dungeon::rules_of(enemy.kind).radius - px(2);
    if (dungeon::gap(enemy.position, hero.position) >= dungeon::tuning.sword_reach + radius ||
        !dungeon::tangible(enemy) || dungeon::guards_against(enemy, hero.position)) {
        return std::nullopt;
    }
    const Side facing = dungeon::side_toward(enemy.position - hero.position);
    if (!dungeon::in_sword_arc(hero.position, facing, enemy.position, radius)) return std::nullopt;
    return facing;
}

/// Whether nothing stops a throw that covers `way` from `from`.
bool clear_shot(const dungeon::World& world, Point from, Point way) {
    const int samples = dungeon::length(way) / px(4) + 1;
    for (int i = 1; i < samples; ++i) {
        if (world.obstacles().hero.touches(from + way * i / samples, px(2))) return false;
    }
    return true;
}

/// The direction buttons for a throw at the enemy, if it stands in line.
std::optional<Input> line_of_fire(const dungeon::World& world, const Enemy& enemy, int range,
                                  bool diagonals) {
    const Point hero = world.hero().position;
    const Point way = enemy.position - hero;
    const int x = dungeon::magnitude(way.x);
    const int y = dungeon::magnitude(way.y);
    const int slack = dungeon::rules_of(enemy.kind).radius + px(1);
    const bool straight = std::min(x, y) <= slack;
    const bool lined_up = straight || (diagonals && dungeon::magnitude(x - y) <= slack);
    if (!lined_up || dungeon::length(way) > range || !dungeon::tangible(enemy)) return std::nullopt;
    const Input aim = straight ? Input{button_toward(dungeon::side_toward(way))} : steer(way, 0);
    return clear_shot(world, hero, aim.direction() * std::max(x, y)) ? std::optional{aim}
                                                                     : std::nullopt;
}

bool worth_a_boomerang(const dungeon::World& world, const Enemy& enemy) {
    return !is_boss(enemy.kind) && enemy.mode != dungeon::Mode::Stunned && enemy.flash == 0 &&
           !dungeon::guards_against(enemy, world.hero().position) && boomerang_ready(world);
}

} // namespace

Tactics::Choice Tactics::fight(const dungeon::World& world) {
    const Enemy& foe = nearest_foe(world);
    if (const Choice choice = fight_with_pot(world, foe)) return choice;

    bool waiting = false;
    for (const Enemy& enemy : world.live().room.enemies) {
        const std::optional<Side> facing = opening(world, enemy);
        if (!facing) continue;
        waiting = true;
        if (enemy.flash < dungeon::tuning.blade_ticks / 2 &&
            !world.live().held.holds(Button::Jump)) {
            return button_toward(*facing) | Button::Jump;
        }
    }
    if (waiting) return Input{};

    if (worth_a_boomerang(world, foe) && !world.live().held.holds(Button::Run)) {
        if (const auto aim = line_of_fire(world, foe, px(80), true)) return *aim | Button::Run;
    }
    const bool exposed =
        dungeon::tangible(foe) &&
        !(is_boss(foe.kind) && dungeon::guards_against(foe, world.hero().position));
    const dungeon::Carry carry = world.carry();
    if (!exposed || 2 * carry.health <= carry.max_health) {
        for (const dungeon::Pickup& pickup : world.live().room.pickups) {
            if (pickup.item != dungeon::Item::Heart || carry.health == carry.max_health) continue;
            if (const Choice choice = walker_.toward(world, pickup.position)) return choice;
        }
    }
    const bool near = dungeon::gap(foe.position, world.hero().position) < px(48);
    return exposed || !near ? close_in(world, foe) : std::nullopt;
}

Tactics::Choice Tactics::fight_with_pot(const dungeon::World& world, const Enemy& foe) {
    const Point hero = world.hero().position;
    const Point way = foe.position - hero;
    if (world.hero().carrying) {
        const bool roaring = is_boss(foe.kind) && dungeon::guards_against(foe, hero);
        if (const auto aim = line_of_fire(world, foe, px(60), false); aim && !roaring) {
            return *aim | tap(world, Button::Use);
        }
        // With full hands there is no sword, so a pot that finds no mark is not kept for long.
        if (world.hero().timer > 2 * ticks_per_second) return tap(world, Button::Use);
        if (dungeon::length(way) > px(48)) return close_in(world, foe).value_or(Input{});
        if (roaring || !dungeon::tangible(foe)) return Input{};
        return Input{button_toward(dungeon::side_toward(way))} | tap(world, Button::Use);
    }
    if (dungeon::rules_of(foe.kind).frail || dungeon::length(way) < px(64)) return std::nullopt;
    for (const dungeon::Stash& pot : world.live().room.pots) {
        if (dungeon::gap(dungeon::centre_of(pot.tile), hero) < px(22))
            return handle(world, pot.tile);
    }
    return std::nullopt;
}

Tactics::Choice Tactics::close_in(const dungeon::World& world, const Enemy& foe) {
    const Point hero = world.hero().position;
    const Point tile = dungeon::tile_of(foe.position);
    const bool shielded = foe.kind == dungeon::EnemyKind::Beetle;
    dungeon::TileSet blocked = world.obstacles().walkers;
    if (shielded) blocked.add(tile);

    dungeon::TileSet goals;
    for (const Side side : all_sides) {
        if (shielded && side == foe.facing) continue;
        if (!blocked.has(tile + offset(side))) goals.add(tile + offset(side));
    }
    if (!blocked.has(tile)) goals.add(tile);
    if (goals.has(dungeon::tile_of(hero))) {
        return steer(dungeon::centre_of(dungeon::tile_of(hero)) - hero, px(1));
    }
    if (const Choice walk = walker_.toward(world, goals, blocked)) return walk;

    // Out over a pit or behind the pots: come as near as the floor allows.
    goals = dungeon::spread(dungeon::spread(goals, {}), {});
    for (int y = 0; y < dungeon::room_rows; ++y) goals.rows[y] &= ~blocked.rows[y];
    if (const Choice walk = walker_.toward(world, goals, blocked)) return walk;
    return walker_.toward(world, dungeon::entrance_position(world.live().entrance));
}

} // namespace burrowbound::bot
