#pragma once

#include "states/lab/dungeon_notes.hpp"
#include "states/lab/pages.hpp"

namespace burrowbound::lab {

/// The generator as pseudocode, as the options make it, with what the latest step ran.
Listing dungeon_listing(const DungeonMoment& now);
/// Runs the generator again, for this many steps, and watches one cell.
Story cell_story(const Context& context, const DungeonOptions& options, int steps, Point cell);

} // namespace burrowbound::lab
