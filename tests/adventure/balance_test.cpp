#include "bot/playthrough.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <future>

using namespace burrowbound;

namespace {

struct Trial {
    Relics held;
    bool won = false;
};

/// About as many relics as a run ends with, by lot, and none picked up on the way. A rare one
/// costs a heart container, as it does at a shrine.
Trial trial_of(std::uint64_t seed) {
    Rng rng{scramble(seed)};
    Terms terms{.mode = RunMode::Rogue};
    std::vector<Relic> rare;
    for (const Relic relic : all_relics.members()) {
        if (is_rare(relic)) {
            rare.push_back(relic);
        } else if (rng.below(3) == 0) {
            terms.given.add(relic);
        }
    }
    if (rng.below(3) > 0) terms.kit.add(rare[rng.below(family_count)]);
    const Run run{AdventureOptions{.seed = seed, .terms = terms}};
    return {run.inventory().relics,
            bot::play_through(run, bot::Player::Steady, bot::Taste::None).won()};
}

std::vector<Trial> trials_from(std::uint64_t first, int count) {
    std::vector<Trial> trials(count);
    for (Trial& trial : trials) trial = trial_of(first++);
    return trials;
}

double percent_won(const std::vector<Trial>& trials, auto counts) {
    const auto won = [&](const Trial& trial) { return counts(trial.held) && trial.won; };
    return 100.0 * static_cast<double>(std::ranges::count_if(trials, won)) /
           static_cast<double>(std::ranges::count_if(trials, counts, &Trial::held));
}

} // namespace

TEST_CASE("sweep: relics", "[.sweep]") {
    constexpr int half = 1'500;
    auto other_half = std::async(std::launch::async, trials_from, half + 1, half);
    std::vector<Trial> trials = trials_from(1, half);
    std::ranges::copy(other_half.get(), std::back_inserter(trials));

    for (const Relic relic : all_relics.members()) {
        const double with = percent_won(trials, [&](Relics held) { return held.has(relic); });
        const double without = percent_won(trials, [&](Relics held) {
            return is_rare(relic) ? std::ranges::none_of(held.members(), is_rare)
                                  : !held.has(relic);
        });
        fmt::print("{:16} wins {:.1f}%, {:+.1f}\n", name(relic), with, with - without);
        CHECK(std::abs(with - without) < 15);
    }
}
