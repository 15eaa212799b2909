#pragma once

#include "bot/proof.hpp"
#include "sim/dungeon/world.hpp"

namespace burrowbound::bot {

/// Looking inside the rooms costs some microseconds for each.
enum class Scrutiny : std::uint8_t { DoorsOnly, InsideRooms };

/// A proof that the floor cannot be won, if no order of fetching keys leads to the way down. In
/// every doubt it favours the hero, so it never gives up on a floor that could be won.
std::optional<Proof> dead_end(const dungeon::World& world, Scrutiny scrutiny);

} // namespace burrowbound::bot
