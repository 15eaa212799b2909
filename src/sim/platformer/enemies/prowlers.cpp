// The biomes' enemies that keep to a floor.
#include "sim/platformer/clock.hpp"
#include "sim/platformer/turn.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int boar_speed = 10;
constexpr int boar_charge_speed = 76;
constexpr int boar_pawing_ticks = 36;
constexpr int boar_dazed_ticks = 60;
constexpr Point boar_sight{6 * tile, tile};

constexpr int mound_speed = 28;
constexpr Point worm_hearing{5 * tile, 3 * tile};
/// Near enough to bite a hero who stays put.
constexpr int worm_aim = 6 * pixel;
constexpr int worm_shaking_ticks = 30;
constexpr int worm_out_ticks = 50;
constexpr int worm_sinking_ticks = 12;

constexpr Point gumball_size{14 * pixel, 14 * pixel};
constexpr int gumball_period = clock_period / 4;
constexpr int gumball_squash_ticks = 16;
constexpr int gumball_columns = 4;

void charge_on_sight(Turn& turn) {
    if (turn.is(EnemyMode::Attacking)) {
        if (turn.advance(boar_charge_speed)) return;
        turn.enter(EnemyMode::Resting, turn.waiting(boar_dazed_ticks));
        return turn.report(Event::BoarStopped);
    }
    if (!turn.time_is_up()) return;
    if (turn.is(EnemyMode::WindingUp)) {
        turn.enter(EnemyMode::Attacking);
        return turn.report(Event::BoarCharged);
    }
    turn.enter(EnemyMode::Patrolling);
    const int end = turn.to_hero.x < 0 ? turn.haunt.left : turn.haunt.right;
    if (!turn.hero_within(boar_sight) || std::abs(end - turn.enemy.position.x) < tile) {
        return turn.patrol(boar_speed);
    }
    turn.face_hero();
    turn.enter(EnemyMode::WindingUp, boar_pawing_ticks);
    turn.report(Event::BoarSnorted);
}

void follow_and_burst(Turn& turn) {
    if (!turn.time_is_up()) return;
    if (turn.is(EnemyMode::WindingUp)) {
        turn.enter(EnemyMode::Attacking, worm_out_ticks);
        return turn.report(Event::WormBurst);
    }
    if (turn.is(EnemyMode::Attacking)) return turn.enter(EnemyMode::Retreating, worm_sinking_ticks);
    if (turn.is(EnemyMode::Retreating)) return turn.settle();
    if (!turn.hero_within(worm_hearing) || turn.to_hero.y > 0)
        return turn.enter(EnemyMode::Resting);
    turn.face_hero();
    turn.enter(EnemyMode::Patrolling);
    turn.advance(mound_speed);
    if (std::abs(turn.to_hero.x) > worm_aim) return;
    turn.enter(EnemyMode::WindingUp, worm_shaking_ticks);
    turn.report(Event::WormStirred);
}

/// From where it is drawn along the longer stretch of its floor. `hop_speed` is its height.
Haunt gumball_haunt(const Terrain& terrain, Point cell) {
    Haunt haunt = walker_haunt(terrain, cell);
    if (haunt.buried) return haunt;
    const int home = feet_in(cell).x;
    const bool goes_left = home - haunt.left >= haunt.right - home;
    haunt.left = goes_left ? std::max(haunt.left, home - gumball_columns * tile) : home;
    haunt.right = goes_left ? home : std::min(haunt.right, home + gumball_columns * tile);
    int rows = 4;
    const int row = to_cell(haunt.floor) - 1;
    for (int column = to_cell(haunt.left); column <= to_cell(haunt.right); ++column) {
        for (int up = 1; up < rows; ++up) {
            if (!open_to_enemies(terrain, {column, row - up})) rows = up;
        }
    }
    haunt.hop_speed = std::min(3 * tile, rows * tile - gumball_size.y);
    return haunt;
}

/// Two bounces out and two back, by the clock.
void bounce_in_time(Turn& turn) {
    constexpr int flight = gumball_period - gumball_squash_ticks;
    const Haunt& haunt = turn.haunt;
    const int clock = clock_at(turn.pace.ticks);
    const int aloft = std::max(clock % gumball_period - gumball_squash_ticks, 0);
    const int flown = clock / gumball_period * flight + aloft;
    const int out = std::min(flown, 4 * flight - flown);
    const int home = turn.home().x;
    const int span = (home == haunt.left ? haunt.right : haunt.left) - home;
    turn.enemy.position = {home + span * out / (2 * flight),
                           haunt.floor -
                               4 * haunt.hop_speed * aloft * (flight - aloft) / (flight * flight)};
    turn.enemy.facing = (span > 0) == (flown < 2 * flight) ? 1 : -1;
    turn.enter(aloft == 0 ? EnemyMode::WindingUp : EnemyMode::Attacking);
    if (clock % gumball_period == 0) turn.report_if_near(Event::GumballBounced);
}

} // namespace

const EnemyKind enemy_kinds::boar{.size = {18 * pixel, 13 * pixel},
                                  .can_be_stomped = true,
                                  .hide = Hide::HardInFront,
                                  .health = 4,
                                  .act = charge_on_sight};
const EnemyKind enemy_kinds::worm{.size = {10 * pixel, 30 * pixel},
                                  .tunnels = true,
                                  .health = 3,
                                  .rest_ticks = 40,
                                  .act = follow_and_burst};
const EnemyKind enemy_kinds::gumball{
    .size = gumball_size, .hide = Hide::Hard, .find_haunt = gumball_haunt, .act = bounce_in_time};

} // namespace burrowbound::platformer
