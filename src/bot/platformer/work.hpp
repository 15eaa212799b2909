#pragma once

#include "sim/platformer/world.hpp"

namespace burrowbound::platformer {

/// What a tick of this world costs, in ticks of the classic game. A tower keeps the enemies of all
/// its storeys awake.
inline std::int64_t work_a_tick(const World& world) {
    return world.hero_spec().has_adventure_moves() ? 2 + std::ssize(world.enemies()) / 5 : 1;
}

} // namespace burrowbound::platformer
