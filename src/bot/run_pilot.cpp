#include "bot/run_pilot.hpp"

#include "bot/dungeon/prover.hpp"
#include "bot/platformer/prover.hpp"

namespace burrowbound::bot {

Proof prove_stage(const Run& run, bool plain_jumps) {
    if (const auto* floor = std::get_if<dungeon::World>(&run.world())) return prove(*floor);
    return prove(std::get<platformer::World>(run.world()), {.plain_jumps = plain_jumps});
}

Proof prove_for_show(const Run& run) {
    // Only a level that keeps the guarantee is sure to yield to plain jumps quickly.
    if (run.game() == Game::Platformer && seed_of(run.spec())) {
        Proof plain = prove_stage(run, true);
        if (plain.verdict == Verdict::Proven) return plain;
    }
    return prove_stage(run, false);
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
