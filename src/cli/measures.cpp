#include "cli/measures.hpp"

namespace burrowbound::cli {

const GameLevel* level_in(const Run& run) {
    const auto* const world = std::get_if<platformer::World>(&run.world());
    return world ? &world->level() : nullptr;
}

const Dungeon* dungeon_in(const Run& run) {
    const auto* const world = std::get_if<dungeon::World>(&run.world());
    return world ? &world->dungeon() : nullptr;
}

} // namespace burrowbound::cli
