#pragma once

#include "states/context.hpp"
#include "states/state.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

namespace burrowbound {

class Run;

Transition to_title(Context& context);

/// Who plays these levels unless another hero is chosen. Under the classroom rules, the classic
/// hero gives way to the classroom's, whose plain jumps are all that those rules count on.
Hero hero_for(const LevelOptions& options);

/// To the end of the lab for the stage of a classic game's run, with the hero's place picked.
bool has_lab(const Run& run);
Transition to_lab(Context& context, const Run& run);

/// Into play, leaving any saved run alone.
Transition to_play(Context& context, const DungeonOptions& options);
Transition to_play(Context& context, const LevelOptions& options);

} // namespace burrowbound
