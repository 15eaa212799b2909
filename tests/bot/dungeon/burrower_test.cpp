#include "played_by.hpp"
#include "support/catch.hpp"
#include "support/dungeon_scene.hpp"

#include "bot/dungeon/pilot.hpp"
#include "sim/hero_design.hpp"

#include <set>

namespace burrowbound::dungeon::burrower_test {
namespace {

using bot::Player;

/// With the tools of the floors above, and a heart more for each boss.
World floor_for(std::uint64_t seed, int stage, Relics relics = {}) {
    Inventory inventory{.health = 6 + 2 * stage, .max_health = 6 + 2 * stage, .relics = relics};
    for (int found = 1; found < stage; ++found) inventory.add(possession_of(all_tools[found - 1]));
    const DungeonOptions options{
        .seed = seed, .stage = stage, .pack = Pack::built_in("adventure").value()};
    return World{std::make_shared<const Dungeon>(DungeonGenerator::generate(options)), inventory,
                 built_in_hero("burrower")->hero()};
}

Relics some_relics(std::uint64_t seed, int count) {
    Relics relics;
    for (Rng rng{seed}; count > 0; --count) relics.add(static_cast<Relic>(rng.below(relic_count)));
    return relics;
}

bool meets_boss(const World& world) { return world.boss() && world.boss()->kind->floor_boss(); }

/// Returns what happened on the way.
template <class Done>
std::set<Event> pilot_until(World& world, Done done) {
    std::set<Event> seen;
    bot::DungeonPilot pilot;
    while (world.status() == Status::Playing && !done(world) && world.ticks() < 60'000) {
        for (const PlacedEvent& placed : world.step(pilot.choose(world))) seen.insert(placed.event);
    }
    return seen;
}

} // namespace

TEST_CASE("the bot wins the adventure's floors with every move and tool, with or without relics") {
    std::set<Event> seen;
    for (std::uint64_t seed = 1; seed <= 9; ++seed) {
        CAPTURE(seed);
        const int stage = 1 + static_cast<int>(seed % 3);
        World world = floor_for(seed, stage, some_relics(seed, seed > 6 ? 9 : 0));
        seen.merge(pilot_until(world, [](const World&) { return false; }));
        CHECK(world.status() == Status::Won);
    }
    using enum Event;
    for (const Event event : {Dived, SwordSwungHard, SwordSpun, BoomerangThrown, RadishBurst,
                              VineCaught, ToolSwapped, BossOpened}) {
        CAPTURE(index_of(event));
        CHECK(seen.contains(event));
    }
}

TEST_CASE("a model player explores a floor and wins it, and plays the same for the same seed") {
    const World start = floor_for(4, 1);
    World hurried = start;
    pilot_until(hurried, [](const World&) { return false; });
    const World steady = played_by(Player::Steady, start, 1);
    CHECK(steady.status() == Status::Won);
    CHECK(steady.rooms_entered() >= hurried.rooms_entered());
    CHECK(steady.inventory().count("coin") > hurried.inventory().count("coin"));
    CHECK(played_by(Player::Steady, start, 1).hash() == steady.hash());
    CHECK(played_by(Player::Steady, start, 2).hash() != steady.hash());
}

TEST_CASE("against a boss, the novice is hurt more than the steady player, and the masher loses") {
    std::array<int, 2> lost{};
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        World world = floor_for(seed, 1 + static_cast<int>(seed % 3));
        pilot_until(world, meets_boss);
        REQUIRE(meets_boss(world));
        lost[0] += played_by(Player::Steady, world, seed).live().damage_taken;
        lost[1] += played_by(Player::Novice, world, seed).live().damage_taken;
        CHECK(played_by(Player::Masher, world, seed).status() == Status::Lost);
    }
    CHECK(lost[1] > lost[0]);
}

TEST_CASE("sweep: a model player never gives up on a floor", "[.sweep]") {
    for (std::uint64_t seed = 1; seed <= 600; ++seed) {
        CAPTURE(seed);
        const int stage = 1 + static_cast<int>(seed % 3);
        const World start = floor_for(seed, stage, some_relics(seed, 3 * stage));
        CHECK(played_by(seed % 2 == 0 ? Player::Steady : Player::Novice, start, seed).status() !=
              Status::Playing);
    }
}

} // namespace burrowbound::dungeon::burrower_test
