#pragma once

#include "sim/dungeon/tick.hpp"

/// The hero's moves, shared between the files that make up play_hero.
namespace burrowbound::dungeon {

/// `direction` has -1, 0 or 1 on each axis.
constexpr Point at_speed(Point direction, int speed) {
    return direction * (direction.x != 0 && direction.y != 0 ? speed * 181 / 256 : speed);
}

/// The way that the buttons point, or else the way that the hero faces.
inline Point aim_of(const Body& hero, Point direction) {
    return direction == Point{} ? offset(hero.facing) : direction;
}

inline bool is_slippery(const Tick& tick, Point position, int radius) {
    return !tick.room.solved && tick.terrain.ice.touches(position, radius);
}

// hero.cpp
void turn(Body& hero, Point direction);
/// Walks or pushes, and takes the pose that goes with it.
void move_freely(const Tick& tick, Point direction);
void throw_pot(const Tick& tick);
bool throw_boomerang(const Tick& tick, Point direction);
/// Lifts or opens what is at hand. False if nothing is.
bool use(const Tick& tick);

// burrower.cpp
/// Takes the place of the classic hero's buttons.
void play_burrower(const Tick& tick, Input input, Input pressed);
/// A step along Gear::passage. True on coming to a place where the hero can stand.
bool follow_passage(const Tick& tick, int speed);

// burrow.cpp
/// False if the hero cannot dive just now.
bool begin_dive(const Tick& tick, Point direction);
void tunnel(const Tick& tick);
/// Brings the hero up if it is time, and otherwise keeps the dive going.
void end_dive_if_due(const Tick& tick);

// tools.cpp
/// False if there is none in hand, or it is not ready.
bool use_tool(const Tick& tick, Point direction);
void play_bomb(const Tick& tick);
void play_vine(const Tick& tick);
inline void spend(Gear& gear, Tool tool) {
    gear.recharge[index_of(tool)] = gear_tuning.recharge[index_of(tool)];
}

// swordplay.cpp
bool blade_reaches(const Body& hero, Point target, int radius);
void sweep_sword(const Tick& tick);

} // namespace burrowbound::dungeon
