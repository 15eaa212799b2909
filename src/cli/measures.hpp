#pragma once

#include "sim/run.hpp"

/// What `check` and `survey` find out about a stage.
namespace burrowbound::cli {

/// Null in the other game.
const GameLevel* level_in(const Run& run);
const Dungeon* dungeon_in(const Run& run);

/// Of the start or the flag.
Point cell_of(const GameLevel& level, ObjectType type);
/// From the start to the flag, each run of columns that are open in the lowest row with any
/// terrain.
std::vector<int> gap_widths(const GameLevel& level);
inline int widest(const std::vector<int>& gaps) {
    return gaps.empty() ? 0 : std::ranges::max(gaps);
}
/// Rooms with one door, other than the start.
int dead_ends(const Dungeon& dungeon);
int locks_in(const Dungeon& dungeon);

/// The least of 1, 2, 5, 10, 20 and so on that covers the values in no more than so many steps.
std::int64_t round_step(std::int64_t least, std::int64_t most, std::int64_t most_steps);

constexpr double seconds_of(std::int64_t ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

} // namespace burrowbound::cli
