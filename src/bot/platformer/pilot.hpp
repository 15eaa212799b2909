#pragma once

#include "bot/platformer/tile_graph.hpp"

namespace burrowbound::platformer::piloting {

/// One move, with every choice about how to make it. The defaults leave timing to the pilot.
struct Manoeuvre {
    MoveKind kind = MoveKind::Walk;
    Point target;
    /// How far past the middle of the target the hero may drift, in units.
    int overshoot = 0;
    bool run = false;
    /// First, ticks of standing still, then of backing away for a run-up.
    int wait = 0;
    int back_off = 0;
    /// Where to jump at the latest.
    std::optional<int> take_off;
    /// Ticks of ledge grace to use.
    int late = 0;
    /// Ticks for which Jump is held.
    std::optional<int> hold;
    /// For its first ticks in the air the hero pushes this way, -1, 0 or 1, whatever the target.
    int detour = 0;
    int detour_ticks = 0;
    /// Chooses the buttons of a whim, which lasts for at least `wait`.
    Rng whim;
    bool may_spend_shield = false;
};

/// The blocks struck so far that may open a way: hidden ones, and those with a shield or a star.
struct Finds {
    /// Stops at a few, or a field of such blocks would make every state unlike every other.
    int count = 0;
    int last = 0;
};

/// The feet of the nearest thing to bounce on, within a few tiles of the hero.
std::optional<Point> nearest_prey(const World& world);

/// Plays a manoeuvre through World::step, and appends the buttons that it pressed. It ends when the
/// hero has a footing again, has bounced, or has reached a goal. False if the hero came to harm, or
/// made a jump that is not plain when it must be.
bool perform(const Manoeuvre& manoeuvre, bool plain_jumps, World& world, std::vector<Input>& inputs,
             Finds& finds);

} // namespace burrowbound::platformer::piloting
