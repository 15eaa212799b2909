#pragma once

#include <burrowbound/game_level.hpp>

namespace burrowbound {

/// The cell for a missing start, at the left end, or a missing flag, at the right. It leaves out
/// nothing that the hero would have to cross. The level's lists must be in order. Throws InputError
/// if that end has no room.
Point guess_end(const GameLevel& level, ObjectType type);

} // namespace burrowbound
