#pragma once

#include "base/enum_set.hpp"

#include <cstdint>

namespace burrowbound {

/// The enemies below ground that are met alone before they are met in company, by their names.
// clang-format off
enum class Foe : std::uint8_t {
    Slime, Bat, Hedgehog, Puffcap, Toad, Beetle,
    Skeleton, Ant, Sapper, Shieldmole, Piper,
    Ghost, Lurker, Glowworm, Gazer,
};
// clang-format on
inline constexpr int foe_count = 15;

using Foes = EnumSet<Foe>;

} // namespace burrowbound
