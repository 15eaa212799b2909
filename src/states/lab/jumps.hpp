#pragma once

#include "states/context.hpp"
#include "states/lab/level_study.hpp"

namespace burrowbound::lab {

/// How a plain jump at full speed fares over one gap, from left to right. It is found by moving
/// the study's hero through the real simulation. Places are those of its feet, in pixels.
struct GapJump {
    /// The gap's columns.
    int begin = 0;
    int end = 0;
    /// For how many ticks in a row a take-off gets across, and where the first and last are.
    int window = 0;
    Point earliest;
    Point latest;
    /// From the middle of the window or, if there is none, from the very edge.
    std::vector<Point> arc;
};

/// Nothing unless the column lies in a rolled gap that has ground on both sides.
std::optional<GapJump> jump_over(const LevelStudy& study, int column);

/// The hero's figures, and then the window.
std::string describe_jump(const Words& words, const Hero& hero, const GapJump& jump);
/// The arcs, rulers and windows, in the level's pixels. Returns the room that their labels take.
std::vector<Rect> draw_jumps(const Canvas& world, const UiArt& ui, const Hero& hero,
                             std::span<const GapJump> jumps);

} // namespace burrowbound::lab
