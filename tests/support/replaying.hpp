#pragma once

#include "sim/input.hpp"
#include "sim/status.hpp"

#include <span>

namespace burrowbound::testing {

template <class World>
bool replays_to_win(World world, std::span<const Input> inputs) {
    for (const Input input : inputs) {
        if (world.status() != Status::Playing) return false;
        world.step(input);
    }
    return world.status() == Status::Won;
}

} // namespace burrowbound::testing
