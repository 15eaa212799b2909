#pragma once

#include "sim/platformer/world.hpp"

#include <optional>
#include <span>

namespace burrowbound::bot {

struct WinMeasures {
    /// Off the ground, a ladder or a wall.
    int jumps = 0;
    /// On how many ticks in a row the tightest press works, counted up to scouting::ample_slack.
    int slack = 0;
    /// The hero's cell at that press, if it has less.
    std::optional<Point> tightest;
    /// How far the hero travels, in pixels.
    int path = 0;
};

/// Of buttons that win from this state.
WinMeasures measure_win(const platformer::World& world, std::span<const Input> inputs);

} // namespace burrowbound::bot
