#pragma once

#include "sim/dungeon/state.hpp"
#include "sim/dungeon/tuning.hpp"

/// What can be told about an enemy by looking at it.
namespace burrowbound::dungeon {

/// In pixels. An enemy higher than this is over the hero's head and sword.
inline constexpr int overhead = 14;

inline Enemy new_enemy(const EnemyKind& kind, Point position) {
    return {.kind = &kind,
            .move = kind.move,
            .position = position,
            .height = kind.hover,
            .duration = tuning.waking_ticks,
            .health = kind.health,
            .target = position,
            .post = position};
}

inline int full_health(const Enemy& enemy) {
    const int usual = enemy.kind->health;
    return !enemy.elite ? usual : enemy.kind->boss() ? usual * 5 / 4 : usual * 3 / 2 + 3;
}

/// The height of a jump that peaks at `apex`.
constexpr int arc_height(int timer, int duration, int apex) {
    return 4 * apex * timer * (duration - timer) / (duration * duration);
}

/// Whether a blow would meet it at all.
inline bool tangible(const Enemy& enemy) {
    return enemy.mode != Mode::Hidden && enemy.mode != Mode::Waiting &&
           enemy.mode < Mode::Falling && !enemy.underground() && enemy.height <= overhead;
}

/// Whether every blow glances off, even a pot's.
inline bool impervious(const Enemy& enemy) {
    return enemy.mode == Mode::Roar || (enemy.kind->boss() && enemy.mode == Mode::Waking);
}

inline bool lies_open(const Enemy& enemy) { return enemy.opened && enemy.mode == Mode::Stunned; }

inline bool armour_is_up(const Enemy& enemy) {
    return enemy.kind->armoured && enemy.mode != Mode::Recover && enemy.mode != Mode::Stunned;
}

/// Whether a blow from this place would glance off.
inline bool guards_against(const Enemy& enemy, Point from) {
    return impervious(enemy) || armour_is_up(enemy) ||
           (enemy.kind->shielded && !lies_open(enemy) &&
            side_toward(from - enemy.position) == enemy.facing);
}

/// Whether this blow, struck now, would lay it open.
inline bool opens_to(const Enemy& enemy, Blow blow) {
    return enemy.kind->opened_by.has(blow) && tangible(enemy) && !lies_open(enemy) &&
           (!enemy.kind->boss() || (enemy.mode == Mode::WindUp && enemy.move->exposes));
}

/// What a blow that lands takes from it. A boss that lies open takes double.
inline int damage_to(const Enemy& enemy, int damage) {
    return enemy.kind->boss() && lies_open(enemy) ? 2 * damage : damage;
}

/// A healer spends its own health, all but the last, so that no fight goes on for ever.
inline bool is_mended_by(const Enemy& enemy, const Enemy& healer) {
    return healer.health > 1 && enemy.kind != healer.kind && enemy.health > 0 && tangible(enemy);
}

/// Null unless a boss has changed the floor.
const Arena* arena_of(const RoomState& room);
/// The tiles of a boss's floor that hurt, or are about to.
TileSet marked_ground(const Live& live);

/// One that has to be fought from close by hurts only with the attacks that it announces.
inline bool lets_hero_near(const Enemy& enemy) {
    return (enemy.kind->armoured || enemy.kind->miniboss) && enemy.mode != Mode::Attack;
}

/// What a shot or a hazard takes at the least: beside a duellist, as much as its touch.
inline int sting_in(const RoomState& room) {
    for (const Enemy& enemy : room.enemies) {
        if (enemy.kind->duellist()) return enemy.kind->touch_damage;
    }
    return tuning.bone_damage;
}

/// While an elite stands in a room, every blow there takes a whole heart.
inline bool is_under_a_crown(const RoomState& room) {
    return std::ranges::any_of(room.enemies, [](const Enemy& enemy) {
        return enemy.elite && !enemy.kind->boss() && enemy.mode != Mode::Waiting;
    });
}

/// Whether touching it hurts.
inline bool harmful(const Enemy& enemy) {
    if (!tangible(enemy) || enemy.mode == Mode::Waking || enemy.mode == Mode::Stunned) return false;
    if (lets_hero_near(enemy)) return false;
    if (enemy.kind->fades && enemy.mode == Mode::WindUp) return false;
    return enemy.kind->boss() || enemy.flash == 0;
}

/// Whether a sword swung from `hero` reaches a square of this radius.
constexpr bool in_sword_arc(Point hero, Side facing, Point target, int radius,
                            int reach = tuning.sword_reach) {
    const int ahead = dot(target - hero, offset(facing));
    const int aside = magnitude(dot(target - hero, across(offset(facing))));
    return ahead > -radius && ahead < reach + radius && aside < tuning.sword_half_width + radius &&
           length(target - hero) < reach + radius + px(2);
}

} // namespace burrowbound::dungeon
