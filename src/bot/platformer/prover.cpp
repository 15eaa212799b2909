#include "bot/platformer/prover.hpp"

#include "bot/platformer/reach.hpp"
#include "bot/platformer/scouting/roomy_search.hpp"
#include "bot/platformer/scouting/wayfarer.hpp"
#include "bot/platformer/search.hpp"
#include "bot/platformer/work.hpp"

#include <limits>

namespace burrowbound::bot {
namespace {

/// How long the search may be stuck before it is worth asking whether the level is impossible.
/// The answer takes longer on a larger level, so each tile adds one.
constexpr std::int64_t steps_before_doubt = 2'000;
/// Only enough to show how far the hero gets.
constexpr std::int64_t steps_when_hopeless = 500;
/// That search keeps a world for every few dozen ticks that it tries.
constexpr std::int64_t most_steps_scouting = 1'500'000;

/// Has a search find the buttons, and then replays a win.
class LevelProver : public Prover {
public:
    std::optional<Proof> advance(std::int64_t work) final {
        if (!proof_) {
            if (!search(work)) return std::nullopt;
            proof_ = findings();
            proof_->inputs.insert(proof_->inputs.begin(), ticks_to_return_, Input{});
        }
        // A fresh world takes the buttons one by one, and must be won by fair means.
        while (has_won() && ticks_replayed_ < proof_->inputs.size() &&
               replayed_.status() == Status::Playing) {
            if (work <= 0) return std::nullopt;
            work -= platformer::work_a_tick(replayed_);
            if (!plays_fair(proof_->inputs[ticks_replayed_++])) return std::move(proof_);
        }
        if (replayed_.status() == Status::Won) {
            // A press that a rehearsal has moved can win before the buttons run out.
            proof_->inputs.resize(ticks_replayed_);
            proof_->verdict = Verdict::Proven;
            proof_->reason = {};
        }
        return std::move(proof_);
    }

protected:
    LevelProver(const platformer::World& world, bool plain_jumps)
        : plain_jumps_{plain_jumps}, replayed_{world}, start_{world} {
        replayed_.set_invulnerable(false);
        start_.set_invulnerable(false);
        for (; start_.is_dying() && start_.status() == Status::Playing; ++ticks_to_return_) {
            start_.step({});
        }
    }

    /// Where the search begins: after the death, if the hero is dying.
    const platformer::World& start() const { return start_; }
    std::int64_t tiles() const {
        return std::int64_t{start_.terrain().width()} * start_.terrain().height();
    }

private:
    /// False if the work ran out. It then carries on from where it was.
    virtual bool search(std::int64_t& work) = 0;
    virtual bool has_won() const = 0;
    virtual Proof findings() = 0;

    bool plays_fair(Input input) {
        const bool airborne = replayed_.hero().stance == platformer::Stance::Air;
        const Events events = replayed_.step(input);
        const bool plain = !input.holds(Button::Run) && !(airborne && events.has(Event::Jumped));
        const bool died = replayed_.is_dying() && ticks_replayed_ > ticks_to_return_ &&
                          !replayed_.hero_spec().hearts;
        return !died && (plain || !plain_jumps_);
    }

    bool plain_jumps_;
    platformer::World replayed_;
    platformer::World start_;
    std::size_t ticks_to_return_ = 0;
    std::size_t ticks_replayed_ = 0;
    std::optional<Proof> proof_;
};

/// For a hero who runs and jumps. It searches for a while, asks whether the level is impossible,
/// and searches on.
class JumperProver final : public LevelProver {
public:
    JumperProver(const platformer::World& world, const LevelSearch& limits)
        : LevelProver{world, limits.plain_jumps}, limits_{limits},
          finder_{start(), limits.plain_jumps} {}

private:
    bool search(std::int64_t& work) override {
        if (!search_) {
            search_.emplace(start(), limits_.plain_jumps);
            work -= tiles();
        }
        const std::int64_t patience =
            search_->looks_possible() ? steps_before_doubt + tiles() : steps_when_hopeless;
        if (!search_->run(std::min(patience, limits_.step_budget), work)) return false;
        if (search_->has_won()) return true;
        return finder_.run(work) && (finder_.impasse() || search_->run(limits_.step_budget, work));
    }

    bool has_won() const override { return search_->has_won(); }

    Proof findings() override {
        using enum Reason::Code;
        Proof proof{.inputs = search_->best_inputs(), .steps = search_->steps()};
        const auto impasse = finder_.impasse();
        const platformer::World& stuck = impasse ? start() : search_->best_world();
        proof.stuck_at = platformer::cell_of(stuck.hero().position);
        proof.reason = {NoWayFound, stuck.goal().kind};
        if (!impasse) return proof;

        proof.verdict = Verdict::Unbeatable;
        proof.stuck_at = impasse->nearest.value_or(proof.stuck_at);
        proof.reason = {limits_.plain_jumps ? OutOfPlainReach : OutOfReach, impasse->goal};
        if (!impasse->nearest) {
            proof.reason.code = NowhereToStand;
        } else if (impasse->goal == platformer::GoalKind::Key && !start().terrain().key()) {
            proof.reason.code = LockWithoutKey;
        }
        return proof;
    }

    LevelSearch limits_;
    std::optional<platformer::piloting::ManoeuvreSearch> search_;
    platformer::piloting::ImpasseFinder finder_;
};

/// For a hero with more moves, and for errands. Only rock all round makes a level unbeatable.
class ScoutProver final : public LevelProver {
public:
    ScoutProver(const platformer::World& world, const LevelSearch& limits)
        : LevelProver{world, false}, limits_{limits},
          patience_{std::min(limits.step_budget, most_steps_scouting)} {}

private:
    using Traveller = platformer::scouting::Traveller;

    bool search(std::int64_t& work) override {
        if (!itinerary_) {
            lay_out();
            work -= tiles();
        }
        while (wayfarer_) {
            if (!wayfarer_->run(work)) return false;
            take_stretch();
        }
        return won_ || walled_off_ || search_->run(work);
    }

    void lay_out() {
        itinerary_.emplace(start());
        walled_off_ = itinerary_->is_walled_off(start().hero().position);
        for (std::size_t left = limits_.by_way_of.size(); left > 0; --left) {
            itinerary_ = itinerary_->by_way_of(start(), limits_.by_way_of[left - 1]);
        }
        search_.emplace(Traveller{start(), *itinerary_}, patience_, limits_.hurried);
        if (!limits_.thorough || walled_off_) return;
        wayfarer_.emplace(start(), patience_);
        wayfarer_->set_out(start(), {});
    }

    /// If a stretch fails, the search for a plain win starts from the beginning.
    void take_stretch() {
        platformer::scouting::RouteSearch& stretch = wayfarer_->stretch();
        const std::vector<Input> inputs = stretch.inputs();
        stretches_.insert(stretches_.end(), inputs.begin(), inputs.end());
        steps_ += stretch.steps();
        const Traveller end = stretch.end();
        won_ = end.has_won();
        if (won_ || !stretch.has_arrived() || end.harms > 0) return wayfarer_.reset();
        wayfarer_->set_out(end.world, end.held);
    }

    bool has_won() const override { return won_ || search_->has_arrived(); }

    Proof findings() override {
        const platformer::World& stuck = search_->end().world;
        Proof proof{.inputs = won_ ? stretches_ : search_->inputs(),
                    .stuck_at = platformer::cell_of(stuck.hero().position),
                    .reason = {Reason::Code::NoWayFound, stuck.goal().kind},
                    .steps = steps_ + search_->steps()};
        if (walled_off_) {
            proof.verdict = Verdict::Unbeatable;
            proof.reason = {Reason::Code::OutOfReach, platformer::GoalKind::Flag};
        }
        return proof;
    }

    LevelSearch limits_;
    std::int64_t patience_;
    std::optional<platformer::scouting::Itinerary> itinerary_;
    std::optional<platformer::scouting::RoomySearch> search_;
    std::optional<platformer::scouting::Wayfarer> wayfarer_;
    std::vector<Input> stretches_;
    std::int64_t steps_ = 0;
    bool won_ = false;
    bool walled_off_ = false;
};

} // namespace

std::vector<Point> cells_within_reach(const platformer::World& world) {
    if (world.hero_spec().has_adventure_moves() || !world.terrain().is_modelled()) return {};
    platformer::piloting::Reach reach{world, false, true};
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
    reach.run(work);
    std::vector<Point> cells;
    for (int x = 0; x < world.terrain().width(); ++x) {
        for (int y = 0; y < world.terrain().height(); ++y) {
            // A Reach that has given up allows every cell.
            const bool in_the_open =
                !is_solid(world.level().tiles.at({x, y})) && world.terrain().at(x, y + 1) != 0;
            if (in_the_open && reach.may_stand_at(platformer::feet_in({x, y})))
                cells.push_back({x, y});
        }
    }
    return cells;
}

std::unique_ptr<Prover> prover_for(const platformer::World& world, const LevelSearch& limits) {
    const Hero& hero = world.hero_spec();
    // Reach allows for none of these.
    const bool is_adventurer = hero.has_adventure_moves() || hero.sword || hero.hearts;
    if (is_adventurer || limits.thorough || !limits.by_way_of.empty()) {
        return std::make_unique<ScoutProver>(world, limits);
    }
    return std::make_unique<JumperProver>(world, limits);
}

} // namespace burrowbound::bot
