#pragma once

#include "sim/dungeon/world.hpp"
#include "sim/hero_design.hpp"

#include <burrowbound/dungeon_generator.hpp>

/// For tests of floors that have a tool.
namespace burrowbound::dungeon::scene {

inline Dungeon shaped_floor(std::uint64_t seed, int stage) {
    return DungeonGenerator::generate(
        {.seed = seed, .stage = stage, .pack = *Pack::built_in("adventure")});
}

inline World burrowing_in(const Dungeon& dungeon, Inventory inventory = {}) {
    static const Hero burrower = built_in_hero("burrower")->hero();
    return World{std::make_shared<const Dungeon>(dungeon), inventory, burrower};
}

} // namespace burrowbound::dungeon::scene
