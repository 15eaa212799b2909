#pragma once

#include <burrowbound/dungeon_generator.hpp>

/// The steps that turn a block of rooms into a floor built round its tool. Each reads all that it
/// needs from the dungeon.
namespace burrowbound::shaping {

/// The boss's, the miniboss's and the shrine are dug as dead ends, once the rest have grown.
inline constexpr int rooms_dug_later = 3;

/// Phase::Locks comes once for each lock.
Phase phase_after(Phase phase, const Dungeon& dungeon, int locks);
/// Takes one of the steps from Phase::Loop to Phase::Done, and returns the room that it was about.
/// Throws InputError if the rooms leave no space for a shape.
int take_step(Phase phase, Dungeon& dungeon, int locks);

// Each of these returns no_room if it finds no place.

// ways.cpp
int close_loop(Dungeon& dungeon, Rng rng);
int keep_doors(Dungeon& dungeon, Rng rng);
int open_shortcut(Dungeon& dungeon);

// rooms.cpp
int place_tool(Dungeon& dungeon, Rng rng);
int place_shrine(Dungeon& dungeon, Rng rng);
/// Places the next lock, and returns the room of its key. The boss's is the last.
int place_lock(Dungeon& dungeon, int locks);
int give_roles(Dungeon& dungeon, Rng rng);
int hide_secrets(Dungeon& dungeon, Rng rng);

} // namespace burrowbound::shaping
