// A mechanic of which the proof knows nothing. This program links it in the coin's place.
#include "bot/platformer/prover.hpp"
#include "sim/platformer/mechanic.hpp"
#include "support/catch.hpp"
#include "support/drawn_level.hpp"

namespace burrowbound::platformer {
namespace {

void warp(Contact& contact) {
    if (contact.collect()) contact.play.hero.position = feet_in(contact.cell + Point{3, 0});
}

} // namespace

const Mechanic mechanics::coin{.touch = warp};

namespace {

bot::Verdict verdict_on(const std::string& row) {
    const std::string wall(row.size(), '#');
    return bot::prove(testing::world_from({wall, row, wall}), {.step_budget = 20'000}).verdict;
}

TEST_CASE("a level with a mechanic that is not modelled is never called unbeatable") {
    CHECK(verdict_on("M...#...F") == bot::Verdict::Unbeatable);
    CHECK(verdict_on("M..o#...F") == bot::Verdict::Proven);
    CHECK(verdict_on("M..o#..#F") == bot::Verdict::Unknown);
}

} // namespace
} // namespace burrowbound::platformer
