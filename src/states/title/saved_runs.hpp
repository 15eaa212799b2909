#pragma once

#include "sim/run.hpp"
#include "states/menus/menu.hpp"

namespace burrowbound {

/// Begins a run that saves itself, asking first if it would replace a saved one.
Transition start_saved_run(Context& context, Game game, const Seed& seed);

/// The title's "Continue", if there is a run to continue.
std::optional<MenuItem> continue_item(Context& context);

} // namespace burrowbound
