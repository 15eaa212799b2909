#pragma once

#include "states/context.hpp"
#include "states/state.hpp"

namespace burrowbound {

Transition open_options(Context& context);
Transition open_controls(Context& context);

} // namespace burrowbound
