#include "bot/platformer/prover.hpp"

#include "bot/platformer/reach.hpp"
#include "bot/platformer/search.hpp"

namespace burrowbound::bot {
namespace {

/// How long the search may be stuck before it is worth asking whether the level is impossible.
/// That takes longer to work out for a hero who can run.
constexpr std::int64_t plain_steps_before_doubt = 50'000;
constexpr std::int64_t running_steps_before_doubt = 200'000;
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
    }

    std::optional<Proof> advance(std::int64_t work) override {
        while (work > 0 && phase_ != Phase::Done) {
            switch (phase_) {
            case Phase::Begin: begin(); break;
            case Phase::Search: search(work); break;
            case Phase::Doubt: doubt(work); break;
            case Phase::Replay: replay(work); break;
            case Phase::Done: break;
            }
        }
        if (phase_ != Phase::Done) return std::nullopt;
        return std::move(proof_);
    }

private:
    enum class Phase : std::uint8_t { Begin, Search, Doubt, Replay, Done };

    void begin() {
        search_.emplace(start_, limits_.plain_jumps);
        const std::int64_t before_doubt = !search_->looks_possible() ? steps_when_hopeless
                                          : limits_.plain_jumps      ? plain_steps_before_doubt
                                                                     : running_steps_before_doubt;
        patience_ = std::min(before_doubt, limits_.step_budget);
        phase_ = Phase::Search;
    }

    void search(std::int64_t& work) {
        if (!search_->run(patience_, work)) return;
        if (search_->has_won() || doubted_) return end_search();
        finder_.emplace(start_, limits_.plain_jumps);
        phase_ = Phase::Doubt;
    }

    void doubt(std::int64_t& work) {
        if (!finder_->run(work)) return;
        if (const auto impasse = finder_->impasse()) {
            end_search();
            return explain(*impasse);
        }
        finder_.reset();
        doubted_ = true;
        patience_ = limits_.step_budget;
        phase_ = Phase::Search;
    }

    void end_search() {
        proof_ = {.inputs = search_->best_inputs(), .steps = search_->steps()};
        proof_.inputs.insert(proof_.inputs.begin(), ticks_to_return_, Input{});
        const platformer::World best = search_->best_world();
        proof_.stuck_at = platformer::cell_of(best.hero().position);
        proof_.reason = {Reason::Code::NoWayFound, best.goal().kind};
        phase_ = search_->has_won() ? Phase::Replay : Phase::Done;
    }

    void explain(const platformer::piloting::Impasse& impasse) {
        using enum Reason::Code;
        proof_.verdict = Verdict::Unbeatable;
        proof_.stuck_at = impasse.nearest.value_or(platformer::cell_of(start_.hero().position));
        proof_.reason = {limits_.plain_jumps ? OutOfPlainReach : OutOfReach, impasse.goal};
        if (!impasse.nearest) {
            proof_.reason.code = NowhereToStand;
        } else if (impasse.goal == platformer::GoalKind::Key && !start_.terrain().key()) {
            proof_.reason.code = LockWithoutKey;
        }
    }

    /// A fresh world takes the buttons one by one: it must win, with no death and no forbidden
    /// jump.
    void replay(std::int64_t& work) {
        for (; ticks_replayed_ < proof_.inputs.size(); --work) {
            if (work <= 0) return;
            if (!plays_fair(proof_.inputs[ticks_replayed_++])) {
                phase_ = Phase::Done;
                return;
            }
        }
        phase_ = Phase::Done;
        if (replayed_.status() != Status::Won) return;
        proof_.verdict = Verdict::Proven;
        proof_.reason = {};
    }

    bool plays_fair(Input input) {
        if (replayed_.status() != Status::Playing) return false;
        const bool airborne = replayed_.hero().stance == platformer::Stance::Air;
        const Events events = replayed_.step(input);
        const bool plain = !input.holds(Button::Run) && !(airborne && events.has(Event::Jumped));
        return !events.has(Event::HeroDied) && (plain || !limits_.plain_jumps);
    }

    LevelSearch limits_;
    platformer::World replayed_;
    /// Where the search begins: after the death, if the hero is dying.
    platformer::World start_;
    std::size_t ticks_to_return_ = 0;
    std::size_t ticks_replayed_ = 0;
    Phase phase_ = Phase::Begin;
    std::optional<platformer::piloting::ManoeuvreSearch> search_;
    std::optional<platformer::piloting::ImpasseFinder> finder_;
    std::int64_t patience_ = 0;
    bool doubted_ = false;
    Proof proof_;
};

} // namespace

std::unique_ptr<Prover> prover_for(const platformer::World& world, LevelSearch limits) {
    return std::make_unique<LevelProver>(world, limits);
}

} // namespace burrowbound::bot
