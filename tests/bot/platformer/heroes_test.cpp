// The verdicts for a designer's hero, against arithmetic that knows nothing of the simulation.
#include "bot/platformer/prover.hpp"

#include "bot/platformer/proving.hpp"
#include "sim/hero_design.hpp"
#include "support/catch.hpp"

#include <cmath>

namespace burrowbound::bot {
namespace {

using namespace testing;
using Rows = std::vector<std::string>;

constexpr int run_up_columns = 30;
constexpr int landing_columns = 20;

/// In pixels and seconds.
struct Figures {
    int width = 0;
    int height = 0;
    int speed = 0;
    int jump_height = 0;
    double jump_seconds = 0;
    Hero hero;
};

/// Every third takes up to a second to reach its speed, and every fifth falls faster than it rises.
Figures random_figures(int seed) {
    Rng rng{scramble(seed)};
    Figures made;
    made.width = rng.between(4, seed % 2 == 0 ? 16 : 64);
    made.height = rng.between(4, seed % 2 == 0 ? 16 : 64);
    made.speed = rng.between(15, seed % 4 < 2 ? 200 : 900);
    made.jump_height = rng.between(4, seed % 8 < 4 ? 100 : 320);
    const int milliseconds = rng.between(200, seed % 7 < 5 ? 1200 : 4000);
    made.jump_seconds = milliseconds / 1000.0;
    HeroDesign design{"random",
                      {{"width", 1000 * made.width},
                       {"height", 1000 * made.height},
                       {"speed", 1000 * made.speed},
                       {"jump_height", 1000 * made.jump_height},
                       {"jump_seconds", milliseconds}}};
    if (seed % 3 == 0) design.figures["acceleration"] = (30 + made.speed) * rng.between(1000, 4000);
    if (seed % 5 == 0) design.figures["fall_multiplier"] = rng.between(1000, 4000);
    made.hero = design.hero();
    return made;
}

Verdict verdict_on(int gap, int wall, const Hero& hero) {
    const int width = run_up_columns + gap + landing_columns;
    Rows rows(wall + 1, std::string(width, '.'));
    for (int row = 1; row <= wall; ++row) rows[row][run_up_columns] = '#';
    rows.back()[2] = 'M';
    rows.back()[width - 3] = 'F';
    rows.emplace_back(width, '#').replace(run_up_columns, gap, gap, '.');
    return prove(world_with(drawn_level(rows), hero).value()).verdict;
}

void require_arithmetic_holds(int last_seed) {
    for (int seed = 1; seed <= last_seed; ++seed) {
        const auto [width, height, speed, jump_height, seconds, hero] = random_figures(seed);
        INFO("seed " << seed);
        const int rows = jump_height / tile_size;
        CHECK(verdict_on(0, rows, hero) == Verdict::Proven);
        CHECK(verdict_on(0, rows + 1, hero) == Verdict::Unbeatable);

        // The heel leaves one edge and the toe lands on the other. The time in the air is rounded
        // by half a tick, the last step before the edge may fall short by a whole one, and the
        // speed is rounded by less than a pixel a second.
        const double span = speed * seconds + width;
        const double margin = 1.5 * speed / ticks_per_second + seconds;
        const int cleared = static_cast<int>(std::floor((span - margin) / tile_size));
        const int missed = static_cast<int>(std::ceil((span + margin) / tile_size));
        CHECK(verdict_on(cleared, 0, hero) == Verdict::Proven);
        CHECK(verdict_on(missed, 0, hero) == Verdict::Unbeatable);
    }
}

TEST_CASE("the verdicts on gaps and walls agree with the arithmetic of the hero's jump") {
    require_arithmetic_holds(200);
}

TEST_CASE("and so for many more heroes", "[.sweep]") { require_arithmetic_holds(5000); }

TEST_CASE("random buttons never win a level that is unbeatable for a designer's hero") {
    int unbeatable = 0;
    for (int seed = 1; seed <= 200; ++seed) {
        const auto world = world_with(jumbled_level(seed), random_figures(seed).hero);
        if (!world || prove(*world, {.step_budget = 500}).verdict != Verdict::Unbeatable) continue;
        ++unbeatable;
        CAPTURE(seed);
        // With deaths too: a checkpoint may be a way past something.
        play_at_random(*world, false, seed, 200, [&](const platformer::World& played) {
            if (played.status() == Status::Won) FAIL("it was won");
            return true;
        });
    }
    CHECK(unbeatable > 20);
}

} // namespace
} // namespace burrowbound::bot
