#include "support/burrower_play.hpp"
#include "support/catch.hpp"

namespace burrowbound::platformer {
namespace {

using namespace testing;
using enum Button;

int health_of(const World& world) { return world.inventory().health; }
int coins_of(const World& world) { return world.inventory().count("coin"); }

TEST_CASE("a blow wounds an enemy once and knocks it back, and its fall leaves coins") {
    World world = burrower_in({".M.y.........F", //
                               "##############"});
    while (world.enemies()[0].position.x - world.hero().position.x > 24 * pixel) world.step({});
    const int before = world.enemies()[0].position.x;
    const Events first = world.step(Button::Sword);
    CHECK((first.has(Event::SwordSwung) && first.has(Event::EnemyHit)));
    CHECK(idle(world, 11).count(Event::EnemyHit) == 0);
    CHECK(world.enemies()[0].position.x > before + 12 * pixel);

    const EventLog rest = swing_away(world, 3, Right);
    CHECK(rest.count(Event::SwordSwungBack) == 1);
    CHECK(rest.count(Event::SwordSwungHard) == 1);
    CHECK(rest.count(Event::EnemyKilled) == 1);
    hold(world, Right, 30);
    CHECK(coins_of(world) == 2);
    CHECK(health_of(world) == 8);
}

TEST_CASE("from the third act a hit costs a whole heart") {
    GameLevel level = drawn_level({".M.y....F", "#########"});
    level.act = GENERATE(2, 3);
    World world = world_of(level, burrower());
    REQUIRE(hold_until(world, Right, Event::HeroHurt) > 0);
    CHECK(health_of(world) == (level.act == 3 ? 6 : 7));
}

TEST_CASE("a spin reaches both ways") {
    World world = burrower_in({"#g#M#g#F", //
                               "########"});
    hold(world, Button::Sword, 1);
    hold_until(world, Button::Sword, Event::SpinReady);
    CHECK(idle(world, 4).count(Event::EnemyKilled) == 2);
}

TEST_CASE("Burrow cuts a swing short") {
    World world = burrower_in({".M........F", //
                               "###########"});
    hold(world, Button::Sword, 2);
    CHECK(world.step(Burrow).has(Event::Dashed));
    CHECK_FALSE(world.fencing().sword.swinging());
}

TEST_CASE("a downward thrust bounces off what cannot be stomped, and restores Burrow") {
    const std::string below = GENERATE("#y#..", "#^#..");
    World world = burrower_in(
        {".....", ".....", ".M...", ".....", ".....", ".....", below, "####F", "#####"});
    hold(world, Down | Burrow, 1);
    idle(world, 9);
    REQUIRE_FALSE(world.hero().can_burrow);
    REQUIRE(hold_until(world, Down | Button::Sword, Event::SwordBounced, 20) > 0);
    CHECK(world.hero().can_burrow);
    const int from = world.hero().position.y;
    idle(world, 22);
    CHECK(from - world.hero().position.y == 52 * pixel);
    CHECK(health_of(world) == 8);
}

TEST_CASE("a parried shot flies back and hurts enemies") {
    World world = burrower_in({".M.....y.B.F", //
                               "######.#.###"});
    while (world.shots().empty() || world.shots()[0].position.x > 3 * tile) world.step({});
    CHECK(world.step(Button::Sword).has(Event::Parried));
    CHECK(idle(world, 40).count(Event::EnemyKilled) == 1);
    CHECK(health_of(world) == 8);
}

TEST_CASE("bursting out of soil into an enemy beats it") {
    World world = burrower_in({".M::y#.F", //
                               "########"});
    world.step(Right | Burrow);
    CHECK(idle(world, 30).count(Event::EnemyKilled) == 1);
    CHECK(health_of(world) == 8);
}

TEST_CASE("a hit costs half a heart, and the last one loses the level until the lantern") {
    World world = burrower_in({"M.+..#y#..F", //
                               "###########"},
                              {.health = 2});
    hold(world, Right, 50);
    hold(world, Right | Jump, 6);
    hold(world, Right, 14);
    REQUIRE(hold_until(world, {}, Event::HeroHurt) > 0);
    CHECK(health_of(world) == 1);
    CHECK_FALSE(world.is_dying());
    World resumed = world;
    for (int tick = 0; tick < 600 && world.status() == Status::Playing; ++tick) {
        world.step(world.hero().position.x < world.enemies()[0].position.x ? Right : Left);
    }
    CHECK(world.status() == Status::Lost);
    resumed.restore(world.state());
    CHECK(resumed.status() == Status::Lost);
    CHECK(cell_of(world.at_safe_point().hero().position) == Point{2, 0});
}

TEST_CASE("a fall leads back to firm ground, two steps from its edge, within a second") {
    const bool hard = GENERATE(false, true);
    const std::string beyond = GENERATE(".........", "____.....", "^^^^^^^^^");
    Inventory inventory;
    if (hard) inventory.hardships.add(Hardship::HardFalls);
    World world = burrower_in({"M...............F",      //
                               "#####" + beyond + "###", //
                               "#####" + std::string(9, beyond[0] == '^' ? '#' : '.') + "###"},
                              inventory);
    while (!world.is_dying()) world.step(Right);
    CHECK(health_of(world) == (hard ? 6 : 7));
    CHECK(in_range(hold_until(world, {}, Event::Respawned), 1, ticks_per_second));
    CHECK(cell_of(world.hero().position) == Point{2, 0});
}

TEST_CASE("coins and gems go into one purse") {
    World world = burrower_in({"....", ".?..", "....", "oM.F", "####"});
    hold(world, Jump, 40);
    hold(world, Left, 20);
    hold(world, Left | Jump, 14);
    hold(world, Right | Jump, 14);
    idle(world, 30);
    CHECK(coins_of(world) == 6);
    CHECK(world.inventory().count("earned") == 6);
}

TEST_CASE("a block holds a heart for a hero who has lost one, but not with Few Hearts") {
    const bool few = GENERATE(false, true);
    Inventory inventory{.health = 2};
    if (few) inventory.hardships.add(Hardship::FewHearts);
    World world = burrower_in(
        {"..............", "SSSSSSSSSS....", "..............", "M............F", "##############"},
        inventory);
    while (cell_of(world.hero().position).x < 10) {
        hold(world, Jump, 45);
        hold(world, Right, 10);
        idle(world, 5);
    }
    CHECK((health_of(world) > 2) != few);
    CHECK(coins_of(world) > 3);
}

} // namespace
} // namespace burrowbound::platformer
