// The enemies that keep a place in the air, and come back to it after a defeat.
#include "sim/platformer/clock.hpp"
#include "sim/platformer/turn.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int bee_period = clock_period / 2;
constexpr int bee_bristling_ticks = 40;
constexpr int restless_bee_bristling_ticks = 56;
constexpr int bee_warning_ticks = 24;

constexpr int icicle_sight = 2 * tile;
constexpr int icicle_shiver_ticks = 24;
/// It is already under way when it lets go, as Gravity counts speed.
constexpr int icicle_first_speed = 8 * Gravity::per_tick;

constexpr Point wisp_sight{4 * tile, 3 * tile};
constexpr int wisp_flare_ticks = 36;
constexpr int wisp_dart_ticks = 21;
constexpr int wisp_dart_speed = 72;
constexpr int wisp_drift_speed = 24;

Haunt perch(const Terrain& /*terrain*/, Point cell) {
    const Point feet = feet_in(cell);
    return {.left = feet.x, .right = feet.x, .floor = feet.y};
}

void bristle_in_time(Turn& turn) {
    const int calm =
        bee_period - (turn.pace.restless ? restless_bee_bristling_ticks : bee_bristling_ticks);
    const int clock = clock_at(turn.pace.ticks) % bee_period;
    const bool warns = clock >= calm - bee_warning_ticks;
    if (clock == calm) turn.report_if_near(Event::BeeBristled);
    turn.enter(clock >= calm ? EnemyMode::Attacking
               : warns       ? EnemyMode::WindingUp
                             : EnemyMode::Patrolling);
}

/// Its floor is where it shatters.
Haunt icicle_haunt(const Terrain& terrain, Point cell) {
    Haunt haunt = perch(terrain, cell);
    while (cell.y <= terrain.height() && (terrain.at(cell.x, cell.y + 1) & trait::floor) == 0)
        ++cell.y;
    haunt.floor = feet_in({cell.x, std::min(cell.y, terrain.height())}).y;
    return haunt;
}

void drop_on_sight(Turn& turn) {
    Enemy& icicle = turn.enemy;
    if (turn.is(EnemyMode::Attacking)) {
        if (turn.sink()) return;
        turn.report(Event::IcicleShattered);
        turn.leave(tuning.return_ticks);
    } else if (turn.is(EnemyMode::WindingUp)) {
        if (!turn.time_is_up()) return;
        turn.enter(EnemyMode::Attacking);
        icicle.fall_speed = icicle_first_speed;
    } else if (turn.time_is_up() && std::abs(turn.to_hero.x) <= icicle_sight &&
               turn.to_hero.y > 0 &&
               icicle.position.y + turn.to_hero.y <= turn.haunt.floor + tile) {
        turn.enter(EnemyMode::WindingUp, icicle_shiver_ticks);
        turn.report(Event::IcicleShivered);
    }
}

Haunt wisp_haunt(const Terrain& terrain, Point cell) {
    constexpr int reach = wisp_dart_ticks * wisp_dart_speed;
    Haunt haunt = perch(terrain, cell);
    haunt.left = std::max(haunt.left - reach, 0);
    haunt.right = std::min(haunt.right + reach, terrain.width() * tile);
    return haunt;
}

/// It takes aim as it flares, so that moving on is an answer. The aim is kept as the downward part
/// of its speed.
void flare(Turn& turn) {
    const Point way = turn.to_hero;
    const int distance = std::max(std::abs(way.x) + std::abs(way.y), 1);
    turn.face_hero();
    turn.enemy.fall_speed = static_cast<std::int16_t>(wisp_dart_speed * way.y / distance);
    turn.enter(EnemyMode::WindingUp, wisp_flare_ticks);
    turn.report(Event::WispFlared);
}

void dart_and_drift(Turn& turn) {
    Enemy& wisp = turn.enemy;
    if (turn.is(EnemyMode::Attacking)) {
        turn.advance(wisp_dart_speed - std::abs(wisp.fall_speed));
        wisp.position.y += wisp.fall_speed;
        if (turn.time_is_up()) turn.enter(EnemyMode::Retreating);
    } else if (turn.is(EnemyMode::Retreating)) {
        const Point way = turn.home() - wisp.position;
        wisp.position += Point{std::clamp(way.x, -wisp_drift_speed, wisp_drift_speed),
                               std::clamp(way.y, -wisp_drift_speed, wisp_drift_speed)};
        if (way == Point{}) turn.settle();
    } else if (turn.is(EnemyMode::WindingUp)) {
        if (!turn.time_is_up()) return;
        turn.enter(EnemyMode::Attacking, wisp_dart_ticks);
        turn.report(Event::WispDarted);
    } else if (turn.time_is_up() && turn.hero_within(wisp_sight)) {
        flare(turn);
    }
}

} // namespace

const EnemyKind enemy_kinds::bee{.size = {14 * pixel, 12 * pixel},
                                 .can_be_stomped = true,
                                 .bristles = true,
                                 .flies = true,
                                 .health = 1,
                                 .find_haunt = perch,
                                 .act = bristle_in_time};
const EnemyKind enemy_kinds::icicle{.size = {8 * pixel, 15 * pixel},
                                    .flies = true,
                                    .health = 1,
                                    .rest_ticks = 8,
                                    .find_haunt = icicle_haunt,
                                    .act = drop_on_sight};
const EnemyKind enemy_kinds::wisp{.size = tuning.walker_size,
                                  .flies = true,
                                  .hide = Hide::Vapour,
                                  .rest_ticks = 40,
                                  .find_haunt = wisp_haunt,
                                  .act = dart_and_drift};

} // namespace burrowbound::platformer
