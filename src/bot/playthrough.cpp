#include "bot/playthrough.hpp"

#include "bot/dungeon/model_player.hpp"
#include "bot/platformer/model_player.hpp"
#include "bot/run_pilot.hpp"

namespace burrowbound::bot {
namespace {

constexpr int most_deaths = 20;
constexpr std::int64_t most_ticks = 15 * 60 * ticks_per_second;

void make_choices(Run& run, Taste taste) {
    while (run.choice()) run.step(press_in_choice(run, taste));
}

/// The proof counts only if the run itself is won by its buttons.
Verdict play_proof(Run& run) {
    const Proof proof = prove_stage(run, false);
    if (proof.verdict != Verdict::Proven) return proof.verdict;
    for (const Input input : proof.inputs) run.step(input);
    return run.status() == Status::Won ? Verdict::Proven : Verdict::Unknown;
}

/// Until the try is over, or the model gives up.
template <class World>
void play_one_try(Run& run, Player player, std::int64_t last_tick) {
    const World& world = std::get<World>(run.world());
    const Rng rng = Rng::stream(seed_of(run.spec())->value(), Stream::Players, run.tally().stage);
    const auto model = model_player(world, player, rng.branch(run.tally().ticks));
    while (run.status() == Status::Playing && !run.choice() && run.tally().ticks < last_tick) {
        const std::optional<Input> input = model->choose(world);
        if (!input) return;
        run.step(*input);
    }
}

Verdict play_as_model(Run& run, Player player, Taste taste) {
    const std::int64_t last_tick = run.tally().ticks + most_ticks;
    const int last_death = run.deaths() + most_deaths;
    for (;;) {
        if (run.game() == Game::Dungeon) {
            play_one_try<dungeon::World>(run, player, last_tick);
        } else {
            play_one_try<platformer::World>(run, player, last_tick);
        }
        if (run.status() == Status::Won) return Verdict::Proven;
        const bool goes_on =
            run.status() == Status::Lost && !run.perished() && run.deaths() + 1 < last_death;
        if (!goes_on && !run.choice()) return Verdict::Unknown;
        if (goes_on) run.step({});
        make_choices(run, taste);
    }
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
        make_choices(run, taste);
        const Run::Tally before = run.tally();
        played.verdict =
            player == Player::Bot ? play_proof(run) : play_as_model(run, player, taste);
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
