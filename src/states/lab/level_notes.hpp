#pragma once

#include "states/lab/level_study.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::lab {

/// Its name in the catalogue's families repair.name, repair.reason and repair.sentence.
std::string_view code_of(Repair repair);

std::string describe_step(const Words& words, const LevelStudy& study);

/// The latest column's rolls or, after the last, a tally.
void draw_level_notes(const Canvas& canvas, const UiArt& ui, const LevelStudy& study);

} // namespace burrowbound::lab
