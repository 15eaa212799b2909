#pragma once

#include "sim/run.hpp"
#include "states/menus/dialog.hpp"

namespace burrowbound {

/// A run's summary, with the road so far and the relics and siblings found on it. With a picture it
/// is for the end of a run, and without one for a pause.
DialogSpec adventure_dialog(const Context& context, std::string title, const Run& run,
                            std::optional<Vignette> picture, std::vector<MenuItem> items);
/// The same for a run that is won, with the `rescued` at the oak's door for its picture.
DialogSpec homecoming_dialog(const Context& context, std::string title, const Run& run,
                             Siblings rescued, std::vector<MenuItem> items);

} // namespace burrowbound
