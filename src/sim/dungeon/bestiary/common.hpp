#pragma once

#include "sim/dungeon/tick.hpp"

/// What several definitions share.
namespace burrowbound::dungeon::bestiary {

extern const EnemyKind ant, bat, skeleton, slimelet;

inline constexpr Move hop{
    .name = "hop", .wind_up = 26, .attack = 22, .recover = 26, .speed = 32, .apex = 10};
inline constexpr Move charge{.name = "charge",
                             .wind_up = 32,
                             .attack = 110,
                             .recover = 70,
                             .speed = 50,
                             .charges = true,
                             .tires = true};

// Ways to pass the time between attacks.
void keep_distance(const Tick& tick, Enemy& enemy);
void stand_ground(const Tick& tick, Enemy& enemy);
/// How a boss gets out from against the wall, and off its own bad ground.
void take_the_floor(const Tick& tick, Enemy& boss);
/// How a miniboss makes room for its next attack.
void back_away(const Tick& tick, Enemy& boss);

/// From it to the place that it has announced.
inline Point to_target(const Enemy& enemy) { return enemy.target - enemy.position; }
/// A tile long, and turned clockwise by twelfths of a circle.
Point turned(Point way, int twelfths);
/// The middle of a tile of the floor, at random.
Point anywhere(const Tick& tick);

// What attacks are made of.
void aim_leap(const Tick& tick, Enemy& boss);
void fire_fan(const Tick& tick, const Enemy& enemy, Point aim, Missile missile, int count);
/// Six shots, the first this far round from the hero.
void fire_all_round(const Tick& tick, const Enemy& enemy, Missile missile, int first_twelfth);
void send_ring(const Tick& tick, Point centre, int reach, int warning = 0);
/// On the first tick of what it is doing, and so many ticks apart from then on.
inline bool every(int ticks, const Enemy& enemy) { return enemy.timer % ticks == 1; }
/// On a steady beat, whatever the boss is doing.
inline bool on_beat(const Tick& tick, int ticks) {
    return tick.live.room_clock % ticks == ticks - 1;
}
/// For a Rock, a Thorn, a Hand or Goo. `delay` is added to the shortest warning.
void strike_spot(const Tick& tick, HazardKind kind, Point at, int delay = 0);
/// For Goo or Fire.
void leave_pool(const Tick& tick, HazardKind kind, Point at);
void lob_bomb(const Tick& tick, Point from, Point to);
/// Keeps a hero who is taking aim on the move.
template <HazardKind Kind>
void harry(const Tick& tick, Enemy& boss) {
    if (every(boss.enraged ? 30 : 44, boss)) strike_spot(tick, Kind, tick.hero.position);
}
void spill_goo(const Tick& tick, Enemy& enemy);
void scorch_trail(const Tick& tick, Enemy& enemy);
void surround_hero(const Tick& tick, const Enemy& caller, const EnemyKind& kind, int count);

} // namespace burrowbound::dungeon::bestiary
