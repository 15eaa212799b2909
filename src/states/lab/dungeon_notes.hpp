#pragma once

#include "states/context.hpp"

#include <burrowbound/dungeon_generator.hpp>

namespace burrowbound::lab {

/// A generator just after a step, with what it takes to tell of it.
struct DungeonMoment {
    const Context& context;
    const DungeonOptions& options;
    const DungeonGenerator& generator;
    /// Whether the step took a cell that already had its room.
    bool again = false;
};

/// Takes a step, and tells whether it was such a one.
bool step_finds_room(DungeonGenerator& generator);
/// The cells that are or were in the queue more than once, each with how often.
std::vector<std::pair<Point, int>> queued_twice(const DungeonGenerator& generator);

std::string describe_step(const DungeonMoment& now);
/// The four directions, the queue and the legend.
void draw_dungeon_notes(const Canvas& canvas, const DungeonMoment& now);

} // namespace burrowbound::lab
