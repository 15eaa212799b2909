#pragma once

#include "bot/proof.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::bot {

struct LevelSearch {
    /// No running and no ledge grace. It means nothing to an adventurer.
    bool plain_jumps = false;
    /// The search gives up after this many ticks without getting any nearer to its goal.
    std::int64_t step_budget = 3'000'000;
    /// Cells to be visited first, in order. What lies in one, such as a golden carrot, is taken.
    std::vector<Point> by_way_of;
    /// Also takes the coins and golden carrots near its way. Not with `by_way_of`.
    bool thorough = false;
    /// Takes the first win that it finds. Otherwise a hero with Burrow looks for one that leaves
    /// slack on every press, which takes several times as long.
    bool hurried = false;
};

/// Looks for buttons that win from this state without a death: key, lock and flag in turn. A hero
/// with hearts takes a hit or a fall only if no other way is found.
std::unique_ptr<Prover> prover_for(const platformer::World& world, const LevelSearch& limits = {});

/// The cells in which the hero might stand: all that can be reached, and perhaps more. None if the
/// hero or the level has something that Reach does not model.
std::vector<Point> cells_within_reach(const platformer::World& world);

inline Proof prove(const platformer::World& world, const LevelSearch& limits = {}) {
    return prover_for(world, limits)->finish();
}

} // namespace burrowbound::bot
