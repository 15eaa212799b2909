#include "support/burrower_play.hpp"
#include "support/catch.hpp"

namespace burrowbound::platformer::tool_tests {

using namespace testing;
using enum Button;

TEST_CASE("with no tool the button does nothing") {
    World world = burrower_in({".M.o....F", "#########"});
    CHECK(world.step(Button::Tool).empty());
    CHECK(idle(world, 60).count(Event::CoinTaken) == 0);
}

TEST_CASE("above ground the boomerang fetches coins, stuns, and comes back") {
    World world = burrower_in({".M..o..y.....F", "##############"}, Inventory{}.with("boomerang"));
    REQUIRE(hold_until(world, Button::Tool, Event::EnemyStunned, 30) > 0);
    const Point stunned = world.enemies()[0].position;
    const EventLog log = idle(world, 40);
    CHECK(log.count(Event::BoomerangCaught) == 1);
    CHECK(world.inventory().count("coin") == 1);
    CHECK(world.enemies()[0].position == stunned);
    CHECK_FALSE(world.step(Button::Tool).has(Event::BoomerangThrown));
    idle(world, 40);
    CHECK(world.step(Button::Tool).has(Event::BoomerangThrown));
}

TEST_CASE("a bomb fells a boar from the front, and spares a bee and the rabbit") {
    World world =
        burrower_in({".....z......", "#M...p#....F", "############"}, Inventory{}.with("bomb"));
    world.step(Button::Tool);
    const EventLog log = idle(world, 60);
    CHECK(log.count(Event::RadishBurst) == 1);
    CHECK(log.count(Event::EnemyKilled) == 1);
    CHECK(world.inventory().health == 8);
}

TEST_CASE("a bomb throws the rabbit only when it is set off by hand") {
    const bool by_hand = GENERATE(false, true);
    World world = burrower_in({".M.....F", "########"}, Inventory{}.with("bomb"));
    const int floor = world.hero().position.y;
    world.step(Down | Button::Tool);
    idle(world, 5);
    REQUIRE(hold_until(world, by_hand ? Input{Button::Tool} : Input{}, Event::RadishBurst, 70) > 0);
    idle(world, 20);
    CHECK((floor - world.hero().position.y > 3 * tile) == by_hand);
}

TEST_CASE("Swap takes the vine, which yanks the rabbit toward rock but not toward the sky") {
    const std::string roof = GENERATE("########", "........");
    std::vector<std::string> rows{roof};
    rows.insert(rows.end(), 5, "........");
    rows.insert(rows.end(), {".M.....F", "########"});
    World world = burrower_in(rows, Inventory{}.with("boomerang").with("vine"));
    const int floor = world.hero().position.y;
    CHECK(world.step(Swap).has(Event::ToolSwapped));
    CHECK(world.step(Up | Button::Tool).has(Event::VineThrown));
    idle(world, 34);
    CHECK((floor - world.hero().position.y > 3 * tile) == (roof[0] == '#'));
}

TEST_CASE("a world can be saved while a tool is past the level's side") {
    const Kept tool = GENERATE(Kept{"boomerang"}, Kept{"vine"});
    const Button way = GENERATE(Left, Right);
    World world = burrower_in({"....F", "#####", ".M...", "#####"}, Inventory{}.with(tool));
    world.step(way | Button::Tool);
    bool was_outside = false;
    while (world.belt().is_out) {
        was_outside = was_outside || !in_range(world.belt().flight.position.x, 0, 5 * tile - 1);
        REQUIRE_NOTHROW(world.restore(world.state()));
        world.step({});
    }
    CHECK(was_outside);
}

TEST_CASE("a world can be saved whatever its tools are doing") {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        World world{std::make_shared<const GameLevel>(jumbled_soil(seed)),
                    Inventory{}.with("boomerang").with("bomb").with("vine"), burrower()};
        Fidget fidget{seed};
        Rng rng{seed};
        for (int tick = 0; tick < 900; ++tick) {
            const int roll = rng.below(20);
            world.step(fidget.next() |
                       (roll < 4 ? Input{roll == 0 ? Swap : Button::Tool} : Input{}));
            if (tick % 7 == 0) REQUIRE_NOTHROW(world.restore(world.state()));
        }
    }
}

} // namespace burrowbound::platformer::tool_tests
