#pragma once

#include "bot/proof.hpp"
#include "sim/dungeon/world.hpp"

namespace burrowbound::bot {

/// Looking inside the rooms costs some microseconds for each.
enum class Scrutiny : std::uint8_t { DoorsOnly, InsideRooms };

/// A proof that the floor cannot be won, if no order of fetching keys leads to the way down. In
/// every doubt it favours the hero, so it never gives up on a floor that could be won.
/// Pots and the block are out of the way, enemies die, and a room with fences, posts or one of the
/// solver's puzzles counts as crossable.
std::optional<Proof> dead_end(const dungeon::World& world, Scrutiny scrutiny);

} // namespace burrowbound::bot
