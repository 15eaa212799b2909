#include "bot/platformer/prover.hpp"

#include "bot/platformer/reach.hpp"
#include "bot/platformer/search.hpp"

namespace burrowbound::bot {
namespace {

/// How long the search may be stuck before it is worth asking whether the level is impossible.
/// The answer takes longer on a larger level.
constexpr std::int64_t steps_before_doubt = 8'000;
constexpr std::int64_t steps_per_tile_before_doubt = 2;
/// Only enough to show how far the hero gets.
constexpr std::int64_t steps_when_hopeless = 500;

/// Searches for a while, asks whether the level is impossible, searches on, and replays a win.
class LevelProver final : public Prover {
public:
    LevelProver(const platformer::World& world, LevelSearch limits)
        : limits_{limits}, replayed_{world}, start_{world} {
        replayed_.set_invulnerable(false);
        start_.set_invulnerable(false);
        for (; start_.is_dying(); ++ticks_to_return_) start_.step({});
        finder_.emplace(start_, limits.plain_jumps);
    }

    std::optional<Proof> advance(std::int64_t work) override {
        if (!proof_) {
            if (!search(work)) return std::nullopt;
            proof_ = findings();
        }
        // A fresh world takes the buttons one by one, and must be won by fair means.
        for (; search_->has_won() && ticks_replayed_ < proof_->inputs.size(); --work) {
            if (work <= 0) return std::nullopt;
            if (!plays_fair(proof_->inputs[ticks_replayed_++])) return std::move(proof_);
        }
        if (replayed_.status() == Status::Won) {
            proof_->verdict = Verdict::Proven;
            proof_->reason = {};
        }
        return std::move(proof_);
    }

private:
    /// False if the work ran out. Each part carries on from where it was, and is quick once done.
    bool search(std::int64_t& work) {
        const std::int64_t tiles =
            std::int64_t{start_.terrain().width()} * start_.terrain().height();
        if (!search_) {
            search_.emplace(start_, limits_.plain_jumps);
            work -= tiles;
        }
        const std::int64_t patience = search_->looks_possible()
                                          ? steps_before_doubt + steps_per_tile_before_doubt * tiles
                                          : steps_when_hopeless;
        if (!search_->run(std::min(patience, limits_.step_budget), work)) return false;
        if (search_->has_won()) return true;
        return finder_->run(work) &&
               (finder_->impasse() || search_->run(limits_.step_budget, work));
    }

    Proof findings() {
        using enum Reason::Code;
        Proof proof{.inputs = search_->best_inputs(), .steps = search_->steps()};
        proof.inputs.insert(proof.inputs.begin(), ticks_to_return_, Input{});
        const auto impasse = finder_->impasse();
        const platformer::World& stuck = impasse ? start_ : search_->best_world();
        proof.stuck_at = platformer::cell_of(stuck.hero().position);
        proof.reason = {NoWayFound, stuck.goal().kind};
        if (!impasse) return proof;

        proof.verdict = Verdict::Unbeatable;
        proof.stuck_at = impasse->nearest.value_or(proof.stuck_at);
        proof.reason = {limits_.plain_jumps ? OutOfPlainReach : OutOfReach, impasse->goal};
        if (!impasse->nearest) {
            proof.reason.code = NowhereToStand;
        } else if (impasse->goal == platformer::GoalKind::Key && !start_.terrain().key()) {
            proof.reason.code = LockWithoutKey;
        }
        return proof;
    }

    bool plays_fair(Input input) {
        if (replayed_.status() != Status::Playing) return false;
        const bool airborne = replayed_.hero().stance == platformer::Stance::Air;
        const Events events = replayed_.step(input);
        const bool plain = !input.holds(Button::Run) && !(airborne && events.has(Event::Jumped));
        const bool died = replayed_.is_dying() && ticks_replayed_ > ticks_to_return_;
        return !died && (plain || !limits_.plain_jumps);
    }

    LevelSearch limits_;
    platformer::World replayed_;
    /// Where the search begins: after the death, if the hero is dying.
    platformer::World start_;
    std::size_t ticks_to_return_ = 0;
    std::size_t ticks_replayed_ = 0;
    std::optional<platformer::piloting::ManoeuvreSearch> search_;
    std::optional<platformer::piloting::ImpasseFinder> finder_;
    std::optional<Proof> proof_;
};

} // namespace

std::unique_ptr<Prover> prover_for(const platformer::World& world, LevelSearch limits) {
    return std::make_unique<LevelProver>(world, limits);
}

} // namespace burrowbound::bot
