#pragma once

#include "bot/proof.hpp"
#include "sim/dungeon/world.hpp"

namespace burrowbound::bot {

/// Looks for inputs that win the floor from this state. Unbeatable means that no order of fetching
/// keys reaches a boss.
std::unique_ptr<Prover> prover_for(const dungeon::World& world);

inline Proof prove(const dungeon::World& world) { return prover_for(world)->finish(); }

} // namespace burrowbound::bot
