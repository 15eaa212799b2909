#pragma once

#include <burrowbound/game_level.hpp>

#include <cstdint>

namespace burrowbound {

/// No part of it is the same as in the stage before.
Theme stage_theme(std::uint64_t seed, int stage);

} // namespace burrowbound
