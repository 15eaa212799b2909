#pragma once

#include "bot/dungeon/model_player.hpp"

namespace burrowbound::dungeon {

/// To the end of the floor, or until the model gives up.
inline World played_by(bot::Player player, World world, std::uint64_t seed) {
    const auto model = bot::model_player(world, player, Rng{seed});
    while (world.status() == Status::Playing) {
        const std::optional<Input> input = model->choose(world);
        if (!input) break;
        world.step(*input);
    }
    return world;
}

} // namespace burrowbound::dungeon
