#include "bot/run_pilot.hpp"

#include "bot/dungeon/prover.hpp"
#include "bot/platformer/prover.hpp"

#include <utility>

namespace burrowbound::bot {
namespace {

/// About a millisecond.
constexpr std::int64_t work_per_frame = 12'000;

std::unique_ptr<Prover> stage_prover(const Run& run, const LevelSearch& search) {
    if (const auto* floor = std::get_if<dungeon::World>(&run.world())) return prover_for(*floor);
    return prover_for(std::get<platformer::World>(run.world()), search);
}

class ShowProver final : public Prover {
public:
    explicit ShowProver(const Run& run) {
        // Only a level that keeps the guarantee is sure to yield to plain jumps quickly.
        const bool plain_jumps = run.game() == Game::Platformer && seed_of(run.spec()) &&
                                 run.spec().hero.burrow_ticks == 0;
        present_ = stage_prover(run, {.plain_jumps = plain_jumps});
        if (plain_jumps) fallback_ = stage_prover(run, {});
    }

    std::optional<Proof> advance(std::int64_t work) override {
        std::optional<Proof> proof = present_->advance(work);
        if (!proof || proof->verdict == Verdict::Proven || !fallback_) return proof;
        present_ = std::exchange(fallback_, nullptr);
        return std::nullopt;
    }

private:
    std::unique_ptr<Prover> present_;
    std::unique_ptr<Prover> fallback_;
};

} // namespace

Proof prove_stage(const Run& run, bool plain_jumps) {
    return stage_prover(run, {.plain_jumps = plain_jumps, .hurried = true})->finish();
}

Attempt prove_first_stage(const RunSpec& spec, bool plain_jumps) {
    try {
        const Run run{spec};
        return {run, stage_prover(run, {.plain_jumps = plain_jumps})->finish()};
    } catch (const platformer::NoRoomAtStart&) {
        const Run run{played_by(spec, classic_hero())};
        const Point feet = std::get<platformer::World>(run.world()).hero().position;
        return {run,
                {.verdict = Verdict::Unbeatable,
                 .stuck_at = platformer::cell_of(feet),
                 .reason = {Reason::Code::NoRoomAtStart}}};
    }
}

Proof prove_for_show(const Run& run) { return ShowProver{run}.finish(); }

bool RunPilot::think(const Run& run) {
    if (run.choice()) {
        // What is chosen may change what the buttons do.
        planned_stage_.reset();
        return true;
    }
    if (planned_stage_ != run.tally().stage) {
        planned_stage_ = run.tally().stage;
        prover_ = std::make_unique<ShowProver>(run);
    }
    if (!prover_) return true;
    std::optional<Proof> proof = prover_->advance(work_per_frame);
    if (!proof) return false;
    plan_ = *std::move(proof);
    played_ = 0;
    prover_.reset();
    return true;
}

std::optional<Input> RunPilot::choose(const Run& run) {
    while (!think(run)) {
    }
    if (run.choice()) return press_in_choice(run, taste_);
    if (played_ == plan_.inputs.size()) return std::nullopt;
    return plan_.inputs[played_++];
}

} // namespace burrowbound::bot
