#pragma once

#include "bot/player.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::bot {

/// For one try at this level. `rng` decides how each press is mistimed.
std::unique_ptr<ModelPlayer<platformer::World>> model_player(const platformer::World& world,
                                                             Player player, Rng rng);

} // namespace burrowbound::bot
