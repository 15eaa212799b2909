#include "bot/playthrough.hpp"

#include "bot/run_pilot.hpp"

namespace burrowbound::bot {
namespace {

constexpr int most_deaths = 20;
constexpr std::int64_t most_ticks = 15 * 60 * ticks_per_second;

/// The proof counts only if the run itself is won by its buttons.
Verdict play_proof(Run& run) {
    const Proof proof = prove_stage(run, false);
    if (proof.verdict != Verdict::Proven) return proof.verdict;
    for (const Input input : proof.inputs) run.step(input);
    return run.status() == Status::Won ? Verdict::Proven : Verdict::Unknown;
}

Verdict play_as_model(Run& run, Player player) {
    (void)run;
    (void)most_deaths;
    (void)most_ticks;
    throw InputError{"no model of " + enum_names<Player>()[index_of(player)]};
}

} // namespace

std::int64_t Playthrough::ticks() const {
    std::int64_t total = 0;
    for (const Leg& leg : legs) total += leg.ticks;
    return total;
}

Playthrough play_through(Run run, Player player, Taste taste) {
    Playthrough played{run.tally().stage, run.spec().final_stage()};
    for (;; run.step({})) {
        while (run.choice()) run.step(press_in_choice(run, taste));
        const Run::Tally before = run.tally();
        played.verdict = player == Player::Bot ? play_proof(run) : play_as_model(run, player);
        played.legs.push_back({played.won(),
                               run.inventory().count("wound") - before.brought.count("wound"),
                               run.deaths() - before.deaths + int{run.status() == Status::Lost},
                               run.tally().ticks - before.ticks});
        if (!played.won() || run.finished()) break;
    }
    played.coins_earned = run.inventory().count("earned");
    played.coins_asked = run.journey().coins_asked;
    played.relics = run.inventory().relics.size();
    return played;
}

} // namespace burrowbound::bot
