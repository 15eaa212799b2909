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
std::unique_ptr<Prover> prover_for(const platformer::World& world, LevelSearch limits = {});

inline Proof prove(const platformer::World& world, LevelSearch limits = {}) {
    return prover_for(world, limits)->finish();
}

} // namespace burrowbound::bot
