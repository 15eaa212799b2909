#pragma once

#include "bot/player.hpp"
#include "sim/dungeon/world.hpp"

namespace burrowbound::bot {

/// `rng` is behind the slips of its fingers and its guesses at what enemies will do. It gives up
/// after five minutes without a new room, and the masher after three.
std::unique_ptr<ModelPlayer<dungeon::World>> model_player(const dungeon::World& world,
                                                          Player player, Rng rng);

} // namespace burrowbound::bot
