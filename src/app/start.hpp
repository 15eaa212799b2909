#pragma once

#include "launch/launch.hpp"

namespace burrowbound {

/// Draws a poster, takes a screenshot or opens the window, and returns when that is over.
void start(const Launch& launch);

} // namespace burrowbound
