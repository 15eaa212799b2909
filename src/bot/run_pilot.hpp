#pragma once

#include "bot/dungeon/pilot.hpp"
#include "bot/proof.hpp"
#include "sim/run.hpp"

namespace burrowbound::bot {

/// Plays a run of either game, a tick at a time.
class RunPilot {
public:
    /// Nothing once it has made its best attempt at a level that it cannot win.
    std::optional<Input> choose(const Run& run);
    /// Why it stopped.
    const std::string& reason() const { return plan_.reason; }

private:
    DungeonPilot dungeon_pilot_;
    Proof plan_;
    std::size_t played_ = 0;
    std::optional<int> planned_stage_;
};

/// Plain jumps are calmer to watch, so this runs only where they are not enough.
Proof prove_for_show(const platformer::World& world);

} // namespace burrowbound::bot
