#pragma once

#include "sheets/image.hpp"

#include <array>

/// The game's colours, each ramp from dark to light.
namespace burrowbound::palette {

using Ramp = std::array<Colour, 5>;

inline constexpr std::array<Colour, 7> ink{0xff14101f, 0xff2a2340, 0xff463e63, 0xff6f6a8f,
                                           0xffa3a3c0, 0xffdcdcec, 0xfffbf8f0};
inline constexpr Ramp earth{0xff3d2327, 0xff66392f, 0xff96583a, 0xffc78650, 0xffefc08a};
inline constexpr Ramp leaf{0xff173b3a, 0xff1f6b45, 0xff3fa04a, 0xff8ad155, 0xffd6f28a};
inline constexpr Ramp water{0xff1b2a5e, 0xff27509b, 0xff3a88d0, 0xff6cc3ec, 0xffbdeef5};
inline constexpr Ramp fire{0xff6e1634, 0xffb82a3d, 0xffee5a3c, 0xfff99b3d, 0xffffd95a};
inline constexpr Ramp candy{0xff4a1f6b, 0xff8a3a9e, 0xffd05cae, 0xfff79ac4, 0xffffd6df};

inline constexpr Colour black = ink.front();
inline constexpr Colour white = ink.back();
/// The rabbit's fur.
inline constexpr Colour cream = 0xfffbe7c6;

} // namespace burrowbound::palette
