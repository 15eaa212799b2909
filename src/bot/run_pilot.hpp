#pragma once

#include "bot/proof.hpp"
#include "bot/shopper.hpp"
#include "sim/run.hpp"

namespace burrowbound::bot {

/// A proof of the present stage, from where the run is, and the quickest to find: its timing may be
/// tight. `plain_jumps` applies to levels only.
Proof prove_stage(const Run& run, bool plain_jumps);

struct Attempt {
    /// At its beginning. If the spec's hero has no room there, with the classic one.
    Run run;
    Proof proof;
};

/// Begins a run and proves its first stage, by a roomy win if there is one.
Attempt prove_first_stage(const RunSpec& spec, bool plain_jumps);

/// A proof to be watched. Plain jumps are calmer, so the hero runs only where they are not enough.
Proof prove_for_show(const Run& run);

/// Plays a run of any game, a tick at a time. Nothing else may step the run within a stage.
class RunPilot {
public:
    explicit RunPilot(Taste taste = Taste::Chosen) : taste_{taste} {}

    /// Thinks about the present stage for a small part of a frame. False while it is still
    /// thinking: the run has to wait, and this be called again.
    bool think(const Run& run);
    /// Nothing once it has made its best attempt at a stage that it cannot win. It first does any
    /// thinking that is left, however long that takes.
    std::optional<Input> choose(const Run& run);
    /// Why it stopped.
    Reason reason() const { return plan_.reason; }

private:
    Taste taste_;
    std::unique_ptr<Prover> prover_;
    Proof plan_;
    std::size_t played_ = 0;
    std::optional<int> planned_stage_;
};

} // namespace burrowbound::bot
