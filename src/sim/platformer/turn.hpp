#pragma once

#include "sim/platformer/enemies.hpp"

#include <cstdlib>

namespace burrowbound::platformer {

/// One enemy's tick, and the steps from which behaviours are made.
struct Turn {
    Enemy& enemy;
    const Terrain& terrain;
    Point to_hero;
    std::vector<Shot>& shots;
    Events& events;
    const Pace& pace;
    const Haunt& haunt = terrain.haunt(enemy.id);

    bool is(EnemyMode mode) const { return enemy.mode == mode; }
    bool time_is_up() const { return enemy.timer == 0; }
    bool hero_within(Point range) const {
        return std::abs(to_hero.x) <= range.x && std::abs(to_hero.y) <= range.y;
    }
    /// The end of its haunt that it faces.
    int end_ahead() const { return enemy.facing < 0 ? haunt.left : haunt.right; }
    /// Up to half as long again, so that neighbours do not move in step.
    int staggered(int ticks) const {
        return ticks + Rng{}.branch(enemy.id).branch(enemy.position.x).below(ticks / 2);
    }
    int waiting(int ticks) const { return pace.restless ? ticks / 2 : ticks; }
    Point home() const { return feet_in(terrain.level().entities[enemy.id].cell); }

    /// For what it does whether or not the hero is there to see it.
    void report_if_near(Event event) {
        if (hero_within({tuning.half_screen_columns * tile, 6 * tile})) report(event);
    }
    void report(Event event) { events.add(event, to_pixels(enemy.position)); }
    void face_hero() { enemy.facing = to_hero.x < 0 ? -1 : 1; }
    void turn_round() { enemy.facing = enemy.facing < 0 ? 1 : -1; }
    void enter(EnemyMode mode, int ticks = 0) {
        enemy.mode = mode;
        enemy.timer = static_cast<std::int16_t>(ticks);
    }
    void settle() {
        enemy.fall_speed = 0;
        const int rest = kind_of(enemy.type).rest_ticks;
        if (rest == 0) return enter(EnemyMode::Patrolling);
        enter(EnemyMode::Resting, waiting(staggered(rest)));
    }
    void leave(int ticks) {
        enemy.position = home();
        enemy.fall_speed = 0;
        enter(EnemyMode::Away, waiting(ticks));
    }
    /// False when the end of its haunt stops it.
    bool advance(int speed) {
        const int wanted = enemy.position.x + enemy.facing * speed;
        enemy.position.x = std::clamp(wanted, haunt.left, haunt.right);
        return enemy.position.x == wanted;
    }
    void patrol(int speed) {
        if (!advance(speed)) turn_round();
    }
    /// False once it is on its floor.
    bool sink() {
        int speed = enemy.fall_speed;
        enemy.position.y = std::min(enemy.position.y + tuning.gravity.step(speed), haunt.floor);
        enemy.fall_speed = static_cast<std::int16_t>(speed);
        return enemy.position.y < haunt.floor;
    }
    void fall() {
        if (!sink()) settle();
    }
};

} // namespace burrowbound::platformer
