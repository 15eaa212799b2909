#include "bot/platformer/prover.hpp"

#include "bot/platformer/reach.hpp"
#include "bot/platformer/search.hpp"

namespace burrowbound::bot {
namespace {

using namespace platformer;

/// How long the search may be stuck before it is worth asking whether the level is impossible.
/// That takes longer to work out for a hero who can run.
constexpr std::int64_t plain_steps_before_doubt = 50'000;
constexpr std::int64_t running_steps_before_doubt = 200'000;
/// Only enough to show how far the hero gets.
constexpr std::int64_t steps_when_hopeless = 500;

std::string goal_name(GoalKind goal) { return std::array{"key", "lock", "flag"}[index_of(goal)]; }

/// A fresh world takes the buttons one by one: it must win, with no death and no forbidden jump.
bool holds_up(World world, std::span<const Input> inputs, bool plain_jumps) {
    for (const Input input : inputs) {
        if (world.status() != Status::Playing) return false;
        if (plain_jumps && input.holds(Button::Run)) return false;
        const bool airborne = world.hero().stance == Stance::Air;
        for (const PlacedEvent& placed : world.step(input)) {
            if (placed.event == Event::HeroDied) return false;
            if (placed.event == Event::Jumped && plain_jumps && airborne) return false;
        }
    }
    return world.status() == Status::Won;
}

void explain(Proof& proof, const Impasse& impasse, const World& world, bool plain_jumps) {
    proof.verdict = Verdict::Unbeatable;
    proof.stuck_at = impasse.nearest.value_or(cell_of(world.hero().position));
    if (!impasse.nearest) {
        proof.reason = "the hero has nowhere to stand";
    } else if (impasse.goal == GoalKind::Key && !world.terrain().key()) {
        proof.reason = "the lock has no key";
    } else {
        proof.reason = "the " + goal_name(impasse.goal) + " is out of reach";
        if (plain_jumps) proof.reason += " with plain jumps";
    }
}

} // namespace

Proof prove(const platformer::World& world, LevelSearch limits) {
    World honest = world;
    honest.set_invulnerable(false);
    World start = honest;
    std::size_t ticks_to_return = 0;
    for (; start.is_dying(); ++ticks_to_return) start.step({});

    const bool plain = limits.plain_jumps;
    ManoeuvreSearch search{start, plain};
    const std::int64_t before_doubt = !search.looks_possible() ? steps_when_hopeless
                                      : plain                  ? plain_steps_before_doubt
                                                               : running_steps_before_doubt;
    bool won = search.run(std::min(before_doubt, limits.step_budget));
    const std::optional<Impasse> impasse = won ? std::nullopt : find_impasse(start, plain);
    if (!won && !impasse) won = search.run(limits.step_budget);

    Proof proof{.inputs = search.best_inputs(), .steps = search.steps()};
    proof.inputs.insert(proof.inputs.begin(), ticks_to_return, Input{});
    if (won && holds_up(honest, proof.inputs, plain)) {
        proof.verdict = Verdict::Proven;
    } else if (impasse) {
        explain(proof, *impasse, start, plain);
    } else {
        const World stuck = search.best_world();
        proof.stuck_at = cell_of(stuck.hero().position);
        proof.reason = "no way on to the " + goal_name(stuck.goal().kind) + " was found";
    }
    return proof;
}

} // namespace burrowbound::bot
