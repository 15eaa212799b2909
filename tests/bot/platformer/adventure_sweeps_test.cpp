// The adventure's promises, held against whole levels. Each sweep prints its count and failures.
#include "bot/platformer/model_player.hpp"
#include "bot/platformer/prover.hpp"
#include "bot/platformer/scouting/route_search.hpp"
#include "bot/platformer/win_measures.hpp"
#include "support/burrower_play.hpp"
#include "support/catch.hpp"

#include <burrowbound/level_maker.hpp>

#include <fmt/ranges.h>

#include <future>

namespace burrowbound::bot::adventure_sweeps {

using platformer::World;
using Promise = bool (*)(const World&);

World adventure_level(int stage, Biome biome, std::uint64_t seed) {
    static const Pack pack = Pack::built_in("adventure").value();
    const LevelOptions options{.seed = seed, .stage = stage, .pack = pack, .biome = biome};
    return testing::world_of(generate_level(options), testing::burrower());
}

/// From stage `first` on, in so many seeds of each stage in each of its biomes.
void require_kept(Promise promise, int first, std::uint64_t seeds) {
    const Pack pack = Pack::built_in("adventure").value_or(Pack{});
    const auto failures_in = [&](int stage, Biome biome) {
        std::vector<std::uint64_t> failed;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            if (!promise(adventure_level(stage, biome, seed))) failed.push_back(seed);
        }
        return failed;
    };
    for (int stage = first; stage <= pack.level_count(); ++stage) {
        const std::vector<Biome> biomes = pack.level(stage).biomes;
        std::vector<std::future<std::vector<std::uint64_t>>> work;
        work.reserve(biomes.size());
        for (const Biome biome : biomes)
            work.push_back(std::async(std::launch::async, failures_in, stage, biome));
        for (std::size_t index = 0; index < biomes.size(); ++index) {
            const std::vector<std::uint64_t> failed = work[index].get();
            const std::string line = fmt::format("level {}, {}: {} levels, {} failed {}", stage,
                                                 name(biomes[index]), seeds, failed.size(), failed);
            if (seeds > 1) fmt::print("{}\n", line);
            INFO(line);
            CHECK(failed.empty());
        }
    }
}

bool is_won(const World& world) {
    return prove(world, {.hurried = true}).verdict == Verdict::Proven;
}

bool has_its_slack(const World& world) {
    const Proof proof = prove(world);
    return proof.verdict == Verdict::Proven &&
           measure_win(world, proof.inputs).slack >=
               platformer::scouting::slack_promised_in(world.level().act);
}

/// Each in a win of its own, since some drops cannot be climbed again.
bool yields_its_carrots(const World& world) {
    const auto& objects = world.level().objects;
    for (int index = 0; index < std::ssize(objects); ++index) {
        if (objects[index].type != ObjectType::GoldenCarrot) continue;
        World played = world;
        const LevelSearch errand{.by_way_of = {objects[index].cell}, .hurried = true};
        for (const Input input : prove(world, errand).inputs) played.step(input);
        if (played.status() != Status::Won || !played.is_used(index)) return false;
    }
    return true;
}

/// From wherever a second of random buttons leads, some way into a win.
bool is_won_from_anywhere(const World& world) {
    const std::vector<Input> win = prove(world, {.hurried = true}).inputs;
    Rng rng{world.hash() + win.size()};
    World played = world;
    for (const Input input : std::span{win}.first(rng.below(static_cast<int>(win.size()) - 200)))
        played.step(input);
    testing::Fidget fidget{rng.next()};
    for (int tick = 0; tick < ticks_per_second; ++tick) played.step(fidget.next());
    return is_won(played);
}

bool stops_the_masher(const World& world) {
    World played = world;
    const auto masher = model_player(world, Player::Masher, {});
    while (played.status() == Status::Playing) {
        const auto input = masher->choose(played);
        if (!input) break;
        played.step(*input);
    }
    return played.status() != Status::Won;
}

TEST_CASE("the adventure's levels are won from anywhere") {
    require_kept(is_won_from_anywhere, 1, 1);
}
TEST_CASE("a search that settles for a tight way begins again") {
    CHECK(has_its_slack(adventure_level(4, Biome::Candy, 7)));
}
TEST_CASE("so does one whose win measures less than its landings did") {
    CHECK(has_its_slack(adventure_level(3, Biome::Candy, 109)));
}
TEST_CASE("a win that comes before its buttons run out is a proof, and ends there") {
    World world = adventure_level(1, Biome::Meadow, 156);
    const Proof proof = prove(world);
    CHECK(proof.verdict == Verdict::Proven);
    for (const Input input : proof.inputs) world.step(input);
    CHECK(world.ticks() == std::ssize(proof.inputs));
}
TEST_CASE("their golden carrots can be had", "[slow]") { require_kept(yields_its_carrots, 6, 1); }

TEST_CASE("sweep: wins", "[.sweep]") { require_kept(is_won, 1, 20'000); }
TEST_CASE("sweep: carrots", "[.sweep]") { require_kept(yields_its_carrots, 1, 77); }
TEST_CASE("sweep: slack", "[.sweep]") { require_kept(has_its_slack, 1, 40); }
TEST_CASE("sweep: anywhere", "[.sweep]") { require_kept(is_won_from_anywhere, 1, 40); }
TEST_CASE("sweep: masher", "[.sweep]") { require_kept(stops_the_masher, 2, 200); }

} // namespace burrowbound::bot::adventure_sweeps
