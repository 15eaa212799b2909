#pragma once

#include "states/lab/level_study.hpp"
#include "states/lab/pages.hpp"

namespace burrowbound::lab {

/// The level's making as pseudocode, as the options make it, with what the latest step ran. The
/// enemy pass is one step, so its lines are shown for the column `scanned`.
Listing level_listing(const Context& context, const LevelStudy& study, int scanned);
/// Takes the report that the column has, or will have.
Story column_story(const Context& context, const LevelStudy& study, const ColumnReport& report);

} // namespace burrowbound::lab
