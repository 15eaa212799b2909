#pragma once

#include "sim/run.hpp"
#include "states/menus/dialog.hpp"

namespace burrowbound {

/// A dialog that shows the run's time, score and seed above its menu, beside a picture if given.
DialogSpec summary_dialog(const Context& context, std::string title, const Run& run,
                          std::optional<Vignette> picture, std::vector<MenuItem> items);

} // namespace burrowbound
