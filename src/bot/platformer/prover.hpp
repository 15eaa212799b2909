#pragma once

#include "bot/proof.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::bot {

struct LevelSearch {
    /// No running and no ledge grace.
    bool plain_jumps = false;
    /// The search gives up after this many ticks without getting any nearer to its goal.
    std::int64_t step_budget = 3'000'000;
};

/// Looks for buttons that win from this state without a death: key, lock and flag in turn.
Proof prove(const platformer::World& world, LevelSearch limits = {});

} // namespace burrowbound::bot
