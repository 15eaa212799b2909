#pragma once

#include <burrowbound/level_maker.hpp>

namespace burrowbound {

/// Where the drawn pieces go, left to right, and then an empty site just past the last column.
/// Classroom columns fill what lies between. No chance has a say in it. Needs valid options.
std::vector<PieceSite> plan_pieces(const LevelOptions& options);

} // namespace burrowbound
