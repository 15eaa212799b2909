#pragma once

#include "view/ui/words.hpp"

#include <burrowbound/dungeon_generator.hpp>

namespace burrowbound::lab {

/// A floor as one of the generator's shaping steps left it.
struct ShapingStep {
    Phase phase = Phase::Loop;
    /// The one that the step was about.
    int room = 0;
    Dungeon floor;
    /// The rooms before the step.
    std::vector<Room> earlier;

    /// The room behind the lock, or the gate on the way to the boss, that the step placed. It is
    /// no_room for any other step.
    int barrier() const;
    /// The rooms that the step's lock or gate shuts off.
    std::vector<int> shut_off() const;
    /// The rooms of the ring that the step made sure of, or that its shortcut closed.
    std::vector<int> ring() const;
};

/// Empty for a floor that is not shaped. They are the generator's last steps.
std::vector<ShapingStep> shaping_steps(const DungeonOptions& options);

/// What the step decided, and why.
std::string describe_step(const Words& words, const ShapingStep& step);
std::string explain_step(const Words& words, const ShapingStep& step);

} // namespace burrowbound::lab
