#pragma once

#include "formats/storage/storage.hpp"
#include "states/menus/menu.hpp"

namespace burrowbound {

/// Begins a run that saves itself, asking first if it would replace a saved one.
Transition start_saved_run(Context& context, Game game, const Seed& seed);
Transition start_saved_run(Context& context, const RunSpec& spec);

/// The title's "Continue", if there is a run to continue.
std::optional<MenuItem> continue_item(Context& context, std::span<const Game> games = all_games);

/// Continues from the slot, which held this run when last looked at.
MenuItem resume_item(Context& context, std::string label, Slot slot, const Run& run);
std::string describe_save(const Context& context, const Run& run);

} // namespace burrowbound
