#pragma once

#include "sim/run.hpp"
#include "states/context.hpp"
#include "states/state.hpp"

namespace burrowbound {

/// The bot plays a copy of the run from its last safe point, until it wins or a button is pressed.
/// Then every menu closes.
Transition show_me(Context& context, Run run);

} // namespace burrowbound
