#pragma once

#include "states/lab/level_study.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::lab {

/// Why a repair was made, in two to four words.
std::string_view short_reason(Repair repair);

std::string describe_step(const LevelStudy& study);

/// The latest column's rolls or, after the last, a tally.
void draw_level_notes(const Canvas& canvas, const UiArt& ui, const LevelStudy& study);

} // namespace burrowbound::lab
