#pragma once

#include "sim/hero.hpp"
#include "trial/pack_trial.hpp"

#include <burrowbound/game_level.hpp>

#include <map>
#include <optional>
#include <vector>

namespace burrowbound::trial {

/// Holds levels to the adventure's guarantee, in the real simulation and with no relic:
/// - The hero can wait at the start, and so set out at any phase of what keeps time.
/// - A way leads to the flag unharmed, with the slack of the level's act.
/// - So does a way from every place to stand, with the enemies gone that stay defeated.
/// - Every golden carrot and coin can be had and left.
///
/// It remembers the ways that it finds, and tries them first in the next level. So the variants of
/// one drawing are quick to try in a row.
class CourseTrial {
public:
    /// The buttons of some ways, by the cell that each starts from or goes for.
    using Ways = std::map<std::pair<int, int>, std::vector<std::vector<Input>>>;

    struct Memory {
        Ways routes;
        Ways escapes;
        Ways errands;
    };

    explicit CourseTrial(const Hero& hero) : hero_{hero} {}

    std::optional<Fault> fault_in(const GameLevel& level);

private:
    const Hero& hero_;
    Memory memory_;
};

/// The same level, with its start moved.
GameLevel starting_at(GameLevel level, Point cell);

} // namespace burrowbound::trial
