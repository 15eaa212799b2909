#pragma once

#include "sim/platformer/world.hpp"

#include <vector>

namespace burrowbound::platformer {

/// In the order in which they give way to each other.
enum class Lesson : std::uint8_t {
    Move,
    Surface,
    Dig,
    Rebound,
    Pound,
    Snuff,
    SwordBounce,
    Sword,
    WallKick,
    Dash,
    Jump,
};
inline constexpr std::size_t lesson_count = index_of(Lesson::Jump) + 1;

/// A move that the hero's surroundings call for, and the cell that calls for it.
struct Need {
    Lesson lesson = Lesson::Jump;
    Point cell;
    /// The direction to hold, if any.
    Point aim;
};

/// Reads the level round the hero for the moves that it calls for.
std::vector<Need> needs_in(const World& world);

} // namespace burrowbound::platformer
