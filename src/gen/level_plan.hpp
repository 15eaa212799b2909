#pragma once

#include <burrowbound/level_maker.hpp>

namespace burrowbound {

/// Where the drawn pieces go, left to right, and then an empty site just past the last column.
/// Classroom columns fill what lies between. No chance has a say in it. Needs valid options.
std::vector<PieceSite> plan_pieces(const LevelOptions& options);

/// The width of the narrowest of these pieces that fits the lowest level. With none, it is more
/// than any level has.
int narrowest_stand_in(std::span<const Piece> pieces);

} // namespace burrowbound
