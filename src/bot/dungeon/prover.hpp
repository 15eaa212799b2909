#pragma once

#include "bot/proof.hpp"
#include "sim/dungeon/world.hpp"

namespace burrowbound::bot {

/// Looks for inputs that win the floor from this state. Unbeatable means that no order of fetching
/// keys reaches a boss.
Proof prove(const dungeon::World& world);

} // namespace burrowbound::bot
