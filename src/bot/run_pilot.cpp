#include "bot/run_pilot.hpp"

#include "bot/dungeon/prover.hpp"
#include "bot/platformer/prover.hpp"

namespace burrowbound::bot {

Proof prove_for_show(const Run& run) {
    if (const auto* floor = std::get_if<dungeon::World>(&run.world())) return prove(*floor);
    const auto& world = std::get<platformer::World>(run.world());
    // Only a level that keeps the guarantee is sure to yield to plain jumps quickly.
    if (world.level().seed) {
        Proof plain = prove(world, {.plain_jumps = true});
        if (plain.verdict == Verdict::Proven) return plain;
    }
    return prove(world);
}

std::optional<Input> RunPilot::choose(const Run& run) {
    if (planned_stage_ != run.tally().stage) {
        planned_stage_ = run.tally().stage;
        plan_ = prove_for_show(run);
        played_ = 0;
    }
    if (played_ == plan_.inputs.size()) return std::nullopt;
    return plan_.inputs[played_++];
}

} // namespace burrowbound::bot
