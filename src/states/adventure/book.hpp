#pragma once

#include "sim/adventure/progress.hpp"
#include "sim/run.hpp"
#include "states/context.hpp"
#include "states/state.hpp"

namespace burrowbound {

/// Every relic, enemy and sibling, in shadow until it has been met.
Transition open_book(Context& context, const Progress& progress);
/// The same pages, for what the rabbit carries in this run.
Transition open_satchel(Context& context, const Run& run);

} // namespace burrowbound
