#include "bot/platformer/prover.hpp"

#include "support/catch.hpp"
#include "trial/routes.hpp"

#include <burrowbound/level_maker.hpp>

#include <memory>

namespace burrowbound::trial {
namespace {

using platformer::World;

World world_for(const LevelOptions& options) {
    return World{std::make_shared<const GameLevel>(generate_level(options))};
}

void check_safe_places(int seeds) {
    for (int stage = 1; stage <= level_stages + 1; ++stage) {
        for (int seed = 0; seed < seeds; ++seed) {
            const Chance chasm{static_cast<std::uint32_t>(seed % 2), 7};
            const World world =
                world_for({.seed = seed, .stage = stage, .chasm = chasm, .snail = 1});
            INFO("seed " << seed << ", stage " << stage);
            CHECK(unsafe_place(world).value_or(Point{-1, 0}).x == -1);
        }
    }
}

void check_proven(const LevelOptions& options) {
    const bot::Proof proof = bot::prove(world_for(options), {.plain_jumps = true});
    INFO("seed " << options.seed.text() << ", stage " << options.stage << ", chasm "
                 << options.chasm.text() << ", pillar " << options.pillar.text() << ", block "
                 << options.block.text() << ", snail " << options.snail.text() << ": "
                 << phrase(proof.reason) << " at column " << proof.stuck_at.x);
    CHECK(proof.verdict == bot::Verdict::Proven);
}

void check_stages_proven(int seeds) {
    for (int stage = 1; stage <= level_stages + 2; ++stage) {
        for (int seed = 0; seed < seeds; ++seed) check_proven({.seed = seed, .stage = stage});
    }
}

/// Every mix of 0, 1/2 and 1 for chasm, pillar, block and snail.
void check_extremes_proven(int seeds) {
    for (std::uint32_t mix = 0; mix < 81; ++mix) {
        for (int seed = 0; seed < seeds; ++seed) {
            check_proven({.seed = mix * seeds + seed,
                          .chasm = {mix % 3, 2},
                          .pillar = {mix / 3 % 3, 2},
                          .block = {mix / 9 % 3, 2},
                          .snail = {mix / 27, 2}});
        }
    }
}

} // namespace

TEST_CASE("no enemy reaches a hero who waits at the start or a checkpoint") {
    check_safe_places(6);
}

TEST_CASE("waiting is not safe where the classroom rules put a snail") {
    CHECK(unsafe_place(world_for({.raw = true, .chasm = 0, .pillar = 0, .snail = 1}))
              .value_or(Point{-1, 0})
              .x == 0);
}

TEST_CASE("the bot wins every stage with plain jumps and enemies alive") { check_stages_proven(4); }

TEST_CASE("the bot wins at every mix of extreme chances", "[slow]") { check_extremes_proven(1); }

TEST_CASE("more safe places are safe", "[.sweep]") { check_safe_places(500); }
TEST_CASE("the bot wins more of every stage", "[.sweep]") { check_stages_proven(300); }
TEST_CASE("the bot wins more extreme chances", "[.sweep]") { check_extremes_proven(30); }

} // namespace burrowbound::trial
