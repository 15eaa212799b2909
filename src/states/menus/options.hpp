#pragma once

#include "states/menus/menu.hpp"

namespace burrowbound {

/// A row with a box to tick.
MenuItem switch_item(Context& context, std::string label, Icon icon, bool& on,
                     std::string hint = {});

Transition open_options(Context& context);
Transition open_controls(Context& context);

} // namespace burrowbound
