#include "support/burrower_play.hpp"
#include "support/catch.hpp"

namespace burrowbound::platformer::biome_enemy_tests {
namespace {

using namespace testing;
using enum Button;

/// A hall of 20 columns with the flag shut away, whose lowest rows begin as these do.
World hall(std::vector<std::string> rows, Inventory inventory = {}) {
    for (std::string& row : rows) row.resize(20, '.');
    rows.insert(rows.begin(), 8 - rows.size(), std::string(20, '.'));
    rows.front().back() = 'F';
    rows[1].back() = '#';
    rows.emplace_back(20, '#');
    return burrower_in(rows, inventory);
}

bool is_unhurt(const World& world) { return world.inventory().health == Inventory{}.health; }

} // namespace

TEST_CASE("a bee can be stomped until it bristles, and then only the sword bounces off it") {
    const auto drop_after = [](int wait, Input in_the_air) {
        World world = hall({"M", "%", "z", ""});
        hold(world, Up, wait);
        hold(world, Down | Jump, 2);
        const EventLog log = hold(world, in_the_air, 14);
        return std::pair{is_unhurt(world),
                         log.count(Event::Stomped) + log.count(Event::SwordBounced)};
    };
    CHECK(drop_after(10, {}) == std::pair{true, 1});
    CHECK(drop_after(82, {}) == std::pair{false, 0});
    CHECK(drop_after(82, Down | Sword) == std::pair{true, 1});
}

TEST_CASE("a bee is back two seconds after its defeat") {
    World world = hall({"M", "", "z", "", ""});
    REQUIRE(hold_until(world, {}, Event::EnemyKilled, 40) > 0);
    const int away = hold(world, Right, 30).count(Event::EnemyReturned);
    CHECK(away == 0);
    CHECK(30 + hold_until(world, {}, Event::EnemyReturned) == tuning.return_ticks);
    CHECK(world.enemies()[0].is_dangerous());
}

TEST_CASE("a boar paws, charges through the sword, and can be struck once it is dazed") {
    World world = hall({"...M...p"});
    REQUIRE(hold_until(world, Up, Event::BoarSnorted, 5) > 0);
    CHECK(hold_until(world, Up, Event::BoarCharged) >= 24);

    World fencer = world;
    CHECK(swing_away(fencer, 3).count(Event::EnemyHit) == 0);

    idle(world, 8);
    REQUIRE(hold_until(world, Jump, Event::BoarStopped, 60) > 0);
    idle(world, 20);
    hold(world, Left, 1);
    CHECK(swing_away(world, 3).count(Event::EnemyKilled) == 1);
    CHECK(is_unhurt(world));
}

TEST_CASE("a worm bites one who stands still, misses one who runs, and can be struck while out") {
    World world = hall({"M..w"});
    REQUIRE(hold_until(world, Up, Event::WormStirred, 200) > 0);
    World early = world;
    CHECK(swing_away(early, 2).count(Event::EnemyHit) == 0);
    World still = world;
    idle(still, 40);
    CHECK(!is_unhurt(still));

    hold(world, Right, 18);
    REQUIRE(hold_until(world, {}, Event::WormBurst, 30) > 0);
    hold(world, Left, 1);
    CHECK(swing_away(world, 3).count(Event::EnemyKilled) == 1);
    CHECK(is_unhurt(world));
}

TEST_CASE("a gumball keeps time, leaves room to run under, and cannot be beaten") {
    World world = hall({"M.O"});
    hold(world, Up, 1);
    const Point start = world.enemies()[0].position;
    CHECK(swing_away(world, 20).count(Event::EnemyKilled) == 0);
    CHECK(world.enemies()[0].position == start);

    World runner = hall({"M.O"});
    hold(runner, Up, 4);
    hold(runner, Right, 100);
    CHECK(runner.hero().position.x > runner.enemies()[0].position.x);
    CHECK(is_unhurt(runner));
}

TEST_CASE("an icicle falls on one who stops under it, not on a runner, and grows back") {
    const auto rows = std::vector<std::string>{".....#", ".....V", "", "", "M"};
    World runner = hall(rows);
    const EventLog log = hold(runner, Right, 100);
    CHECK(log.count(Event::IcicleShattered) == 1);
    CHECK(is_unhurt(runner));
    CHECK(hold_until(runner, Left, Event::EnemyReturned, tuning.return_ticks) > 0);

    World dawdler = hall(rows);
    hold(dawdler, Right, 48);
    idle(dawdler, 40);
    CHECK(!is_unhurt(dawdler));
}

TEST_CASE("the sword passes through a wisp, but a Burrow snuffs it and is given back") {
    World fencer = hall({"M.h"});
    hold(fencer, Right, 8);
    CHECK(swing_away(fencer, 12).count(Event::EnemyHit) == 0);
    CHECK(!is_unhurt(fencer));

    World burrower = hall({"M.h", "#", ""});
    REQUIRE(hold_until(burrower, Right | Burrow, Event::EnemyKilled, 10) > 0);
    CHECK(burrower.hero().can_burrow);
    CHECK(is_unhurt(burrower));
}

TEST_CASE("restless enemies attack more often") {
    const auto attacks = [](const std::string& row, Event attack, bool restless) {
        Inventory inventory;
        if (restless) inventory.hardships.add(Hardship::Restless);
        World world = hall({row}, inventory);
        world.set_invulnerable(true);
        return idle(world, 2400).count(attack);
    };
    CHECK(attacks("M..w", Event::WormBurst, true) > attacks("M..w", Event::WormBurst, false));
    CHECK(attacks("M..h", Event::WispDarted, true) > attacks("M..h", Event::WispDarted, false));
}

TEST_CASE("a downward sword on a mushroom bounces as high as a dive") {
    World world = hall({"M", "", "n", "|"});
    idle(world, 4);
    CHECK(hold_until(world, Down | Sword, Event::MushroomPounded, 20) > 0);
}

} // namespace burrowbound::platformer::biome_enemy_tests
