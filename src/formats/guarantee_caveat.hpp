#pragma once

#include "sim/run_spec.hpp"

#include <optional>
#include <string>

namespace burrowbound {

/// A sentence for the user if the spec generates levels whose guarantee does not cover its hero.
std::optional<std::string> guarantee_caveat(const RunSpec& spec);

} // namespace burrowbound
