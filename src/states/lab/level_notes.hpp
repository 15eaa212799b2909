#pragma once

#include "states/context.hpp"
#include "states/lab/level_study.hpp"

namespace burrowbound::lab {

/// Its name in the catalogue's families repair.name, repair.reason and repair.sentence.
std::string_view code_of(Repair repair);

/// A share of 2^32 to three places, such as ".142".
std::string share_text(std::uint64_t share);
/// The four chances, with no rolls made.
std::array<Roll, 4> unrolled(const LevelOptions& options);

std::string describe_step(const Context& context, const LevelStudy& study);
std::string describe_column(const Context& context, const GameLevel& level,
                            const ColumnReport& report);
/// What the enemy pass did in a classroom column.
std::string describe_scan(const Context& context, const LevelStudy& study, int column);

/// The latest column's rolls or, after the last, a tally.
void draw_level_notes(const Canvas& canvas, const UiArt& ui, const LevelStudy& study);

} // namespace burrowbound::lab
