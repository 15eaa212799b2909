#pragma once

#include "states/context.hpp"
#include "states/state.hpp"

namespace burrowbound {

/// Each game's best times and scores, the daily seed, and a field for a friend's.
Transition open_records(Context& context);

} // namespace burrowbound
