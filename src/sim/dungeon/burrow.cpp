#include "sim/dungeon/hero_moves.hpp"

#include <utility>

namespace burrowbound::dungeon {
namespace {

constexpr int tossed_to = px(20);

int dive_ticks(const Tick& tick) {
    return std::max(tick.hero_spec.burrow_ticks * gear_tuning.dive_fifths / 5, 1);
}

/// A hero who starts on the very brink of a pit may still dive along it, or away.
bool has_earth_for(const Tick& tick, Point from, Point to) {
    const TileSet& no_earth = tick.obstacles.burrower;
    if (tick.obstacles.shots.touches(to, tuning.hero_radius)) return false;
    return !no_earth.touches(to, gear_tuning.brink) ||
           (no_earth.touches(from, gear_tuning.brink) && !no_earth.has(tile_of(to)));
}

/// Where a hero who has just gone under a fence would come up, if there is room. The same dive
/// then leads back, so no fence can shut the hero in.
std::optional<Point> beyond_fence(const Tick& tick, Point at, Point way) {
    const Point fence = centre_of(tile_of(at + way * (tuning.hero_radius - 1) + way));
    const Point under = at + way * dot(fence - at, way);
    const Point beyond = under + way * (tile_span / 2 + tuning.hero_radius);
    const bool clear = !tick.obstacles.burrower.touches(under, tuning.hero_radius) &&
                       !tick.obstacles.hero.touches(beyond, tuning.hero_radius) &&
                       !tick.obstacles.burrower.touches(beyond, gear_tuning.brink);
    return clear ? std::optional{beyond} : std::nullopt;
}

bool meets_fence(const Tick& tick, Point at) {
    return tick.terrain.fences.touches(at, tuning.hero_radius);
}

bool can_dig_on(const Tick& tick, Point from, Point way, int speed) {
    const Point to = from + way * speed;
    return has_earth_for(tick, from, to) && (!meets_fence(tick, to) || beyond_fence(tick, to, way));
}

/// Along one axis. False if something is in the way.
bool dig_along(const Tick& tick, Point way, int speed) {
    Body& hero = tick.hero;
    if (!can_dig_on(tick, hero.position, way, speed)) return false;
    const Point from = std::exchange(hero.position, hero.position + way * speed);
    if (meets_fence(tick, hero.position)) {
        hero.gear.dive = {.heading = way, .under_fence = true};
        hero.gear.passage = {from, beyond_fence(tick, hero.position, way).value_or(from)};
    }
    return true;
}

/// Slips round a corner that the dive has only clipped.
void slip_aside(const Tick& tick, Point way) {
    Point& position = tick.hero.position;
    for (int shift = subpixels; shift <= tuning.nudge; shift += subpixels) {
        for (const Point aside : {across(way), across(way) * -1}) {
            if (!can_dig_on(tick, position + aside * shift, way, gear_tuning.dive_speed)) continue;
            const Point to = position + aside * std::min(shift, gear_tuning.dive_speed);
            if (has_earth_for(tick, position, to) && !meets_fence(tick, to)) position = to;
            return;
        }
    }
}

bool is_overhead(const Body& hero, const Enemy& enemy, int reach) {
    return enemy.health > 0 && tangible(enemy) &&
           gap(enemy.position, hero.position) < enemy.kind->radius + reach;
}

bool would_be_trodden_on(const Tick& tick) {
    return std::ranges::any_of(tick.room.enemies, [&](const Enemy& enemy) {
        return enemy.kind->boss() && harmful(enemy) && !opens_to(enemy, Blow::Surfacing) &&
               is_overhead(tick.hero, enemy, tuning.hero_radius);
    });
}

void flip_enemy(const Tick& tick, Enemy& enemy) {
    if (answers_blow(tick, enemy, Blow::Surfacing) || enemy.kind->boss()) return;
    stun_enemy(tick, enemy, gear_tuning.flip_ticks);
    enemy.flipped = true;
    // Tossed ahead, where the next swing will find it.
    if (!enemy.kind->rooted) {
        const Point ahead = tick.hero.position + at_speed(tick.hero.gear.dive.heading, tossed_to);
        enemy.knockback = (ahead - enemy.position) / 5;
    }
}

void come_up(const Tick& tick) {
    Body& hero = tick.hero;
    hero.gear.dive.under_fence = false;
    hero.gear.dive.rest = gear_tuning.dive_rest;
    strike_pose(hero, Pose::Stand);
    tick.emit(Event::Surfaced, hero.position);
    for (Enemy& enemy : tick.room.enemies) {
        if (is_overhead(hero, enemy, gear_tuning.flip_reach)) flip_enemy(tick, enemy);
    }
}

} // namespace

bool begin_dive(const Tick& tick, Point direction) {
    Body& hero = tick.hero;
    if (tick.hero_spec.burrow_ticks == 0 || hero.gear.dive.rest > 0 || hero.pose >= Pose::Dive ||
        is_slippery(tick, hero.position, 1)) {
        return false;
    }
    turn(hero, direction);
    if (hero.carrying) throw_pot(tick);
    hero.gear.sword.cut_short();
    hero.gear.dive = {.heading = aim_of(hero, direction)};
    hero.knockback = {};
    strike_pose(hero, Pose::Dive, dive_ticks(tick));
    tick.emit(Event::Dived, hero.position);
    return true;
}

void tunnel(const Tick& tick) {
    const Dive& dive = tick.hero.gear.dive;
    const Point heading = dive.heading;
    if (dive.under_fence) {
        if (follow_passage(tick, gear_tuning.dive_speed)) return come_up(tick);
    } else if (heading.x != 0 && heading.y != 0) {
        const int speed = magnitude(at_speed(heading, gear_tuning.dive_speed).x);
        dig_along(tick, {heading.x, 0}, speed);
        if (!dive.under_fence) dig_along(tick, {0, heading.y}, speed);
    } else if (!dig_along(tick, heading, gear_tuning.dive_speed)) {
        slip_aside(tick, heading);
    }
    dig(tick);
}

void end_dive_if_due(const Tick& tick) {
    Body& hero = tick.hero;
    const bool striking = hero.gear.sword.buffered > 0 && hero.timer >= gear_tuning.shortest_dive;
    if (hero.timer < hero.duration && !striking) return;
    const bool sheltering =
        hero.timer < dive_ticks(tick) + gear_tuning.overtime && would_be_trodden_on(tick);
    if (!hero.gear.dive.under_fence && !sheltering) return come_up(tick);
    hero.duration = std::max(hero.duration, hero.timer + 1);
}

} // namespace burrowbound::dungeon
