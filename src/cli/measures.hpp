#pragma once

#include "bot/stage_measures.hpp"
#include "sim/run.hpp"

/// What `check` and `survey` find out about a stage.
namespace burrowbound::cli {

/// Null in the other game.
const GameLevel* level_in(const Run& run);
const Dungeon* dungeon_in(const Run& run);

constexpr double seconds_of(std::int64_t ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

} // namespace burrowbound::cli
