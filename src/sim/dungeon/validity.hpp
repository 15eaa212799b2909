#pragma once

#include "sim/dungeon/world.hpp"

/// Guards against what may have come from a file. Both throw InputError.
namespace burrowbound::dungeon {

void validate_start(const Dungeon& dungeon, const Inventory& inventory);

/// Whatever passes is safe to play on and to draw.
void validate_state(const World::State& state, const Dungeon& dungeon);

} // namespace burrowbound::dungeon
