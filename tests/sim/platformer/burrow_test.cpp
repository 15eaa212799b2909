#include "support/burrower_play.hpp"
#include "support/catch.hpp"

#include <cstdlib>

namespace burrowbound::platformer {
namespace {

using namespace testing;
using enum Button;

Point feet_of(const World& world) { return to_pixels(world.hero().position); }

/// How far above the start the feet ever get while the buttons are held.
int highest_rise(World& world, Input input, int ticks) {
    const int start = feet_of(world).y;
    int top = start;
    while (ticks-- > 0) {
        world.step(input);
        top = std::min(top, feet_of(world).y);
    }
    return start - top;
}

/// Open air over a floor, with a wall at the right if `wall` is given.
std::vector<std::string> field(int wall = 0) {
    std::vector<std::string> rows(20, "......................");
    for (int row = 20 - wall; row < 20; ++row) rows[row].replace(4, 3, "###");
    rows.back().replace(0, 1, "M");
    rows.back().back() = 'F';
    rows.emplace_back(22, '#');
    return rows;
}

TEST_CASE("the burrower runs at 100 px/s, and falls faster than it rises") {
    World world = burrower_in(field());
    hold(world, Right, 10);
    const int from = feet_of(world).x;
    hold(world, Right, 60);
    CHECK(std::abs(feet_of(world).x - from - 100) <= 1);
    CHECK(highest_rise(world, Jump, 22) == 52);
    CHECK(hold_until(world, Jump, Event::Landed) == 18);
}

TEST_CASE("Burrow dashes 40 px in any of eight directions, from the tick of the press") {
    const Input way = GENERATE(
        values<Input>({Up, Down, Left, Right, Up | Left, Up | Right, Down | Left, Down | Right}));
    World world = burrower_in(field());
    hold(world, Right, 60);
    hold(world, Jump, 22);
    const Point from = feet_of(world);
    CHECK(world.step(way | Burrow).has(Event::Dashed));
    CHECK(feet_of(world) != from);
    idle(world, 9);
    const Point gone = feet_of(world) - from;
    const int length = way.direction().x * way.direction().y == 0 ? 40 : 28;
    CHECK(std::abs(gone.x - way.direction().x * length) <= 1);
    CHECK(std::abs(gone.y - way.direction().y * length) <= 1);
}

TEST_CASE("a dash can be aimed just after the press, and no later") {
    const int late = GENERATE(1, 2, 3);
    World world = burrower_in(field());
    hold(world, Burrow, late);
    hold(world, Up, 2);
    CHECK(world.hero().dig.heading == (late < 3 ? Point{0, -1} : Point{1, 0}));
}

TEST_CASE("there is one dash until landing, and a press just before that counts") {
    World world = burrower_in(field());
    hold(world, Up | Burrow, 1);
    idle(world, 20);
    CHECK(hold(world, Burrow, 1).count(Event::Dashed) == 0);
    while (feet_of(world).y < 20 * tile_size - 10) world.step({});
    const EventLog log = hold(world, Burrow, 60);
    CHECK(log.count(Event::Landed) == 1);
    CHECK(log.count(Event::Dashed) == 1);
}

TEST_CASE("the classic rabbit ignores Burrow and walls") {
    World world = world_from(field(8));
    hold(world, Right, 80);
    hold(world, Right | Jump, 15);
    world.step(Right);
    CHECK(hold(world, Right | Jump | Burrow, 10).events.empty());
}

TEST_CASE("a dive through soft soil restores the dash, and bursts out at speed") {
    World world = burrower_in({"...####.........", //
                               "M..::::........F", //
                               "################"});
    hold(world, Right, 60);
    CHECK(feet_of(world).x == 44);
    CHECK(hold_until(world, Burrow, Event::Dived) == 1);
    CHECK_FALSE(world.hero().can_burrow);
    CHECK(hold_until(world, Left, Event::Surfaced) == 17);
    CHECK(world.hero().can_burrow);
    CHECK(world.hero().velocity.x > 2 * burrower().run_speed);
    CHECK(world.step(Up | Burrow).has(Event::Dashed));
}

TEST_CASE("a slanting tunnel glances off the bedrock, and so passes under a wall") {
    World world = burrower_in({"...#.......", //
                               "...#.......", //
                               ".M.#......F", //
                               "#:::::::###", //
                               "#:::::::###", //
                               "###########"});
    hold(world, Right, GENERATE(0, 8, 30));
    hold(world, Down | Right | Burrow, 1);
    REQUIRE(hold_until(world, {}, Event::Surfaced) > 0);
    CHECK(feet_of(world).x > 4 * tile_size);
    CHECK(world.hero().dig.heading == Point{1, -1});
}

TEST_CASE("a tunnel that meets rock head on comes back out") {
    World world = burrower_in({".....", ".....", ".....", ".....", ".M..F", "#:###", "#:###"});
    hold(world, Down | Burrow, 1);
    REQUIRE(hold_until(world, {}, Event::TunnelTurned) > 0);
    REQUIRE(hold_until(world, {}, Event::Surfaced) > 0);
    CHECK(std::abs(highest_rise(world, {}, 40) - 56) <= 1);
}

TEST_CASE("a dash slips into an opening that it would just miss") {
    World world = burrower_in({"..#....", //
                               "..:....", //
                               "..#....", //
                               ".M#...F", //
                               "#######"});
    int through = 0;
    for (int ticks = 1; ticks < 22; ++ticks) {
        World trying = world;
        hold(trying, Jump, ticks);
        through += hold(trying, Right | Burrow, 20).count(Event::Surfaced);
    }
    CHECK(through >= 5);
}

TEST_CASE("pushing against a wall slows a fall") {
    World world = burrower_in(field(8));
    hold(world, Right, 60);
    hold(world, Jump, 22);
    World falling = world;
    CHECK(hold_until(world, Right, Event::Landed) > 2 * hold_until(falling, {}, Event::Landed));
}

/// Kicks whenever it can, and steers for the wall that `back` or the kick says.
int climb_by_kicks(World world, bool back) {
    const int start = feet_of(world).y;
    int top = start;
    hold(world, Right, 60);
    hold(world, Right | Jump, 20);
    for (int tick = 0; tick < 400; ++tick) {
        const Input way = back || world.hero().facing > 0 ? Right : Left;
        const bool against = world.hero().velocity.x == 0 && !world.hero().jump_held;
        world.step(against ? way | Jump : way);
        top = std::min(top, feet_of(world).y);
    }
    return (start - top) / tile_size;
}

TEST_CASE("kicks climb between two walls, but not up one") {
    std::vector<std::string> rows = field(20);
    CHECK(climb_by_kicks(burrower_in(rows), true) == 5);
    for (int row = 0; row < 19; ++row) rows[row][0] = '#';
    CHECK(climb_by_kicks(burrower_in(rows), false) >= 20);
}

TEST_CASE("random buttons never leave the burrower in a wall, and a save resumes exactly",
          "[slow]") {
    int tunnels = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const auto level = std::make_shared<const GameLevel>(jumbled_soil(seed));
        World world{level, {.health = 20, .max_health = 20}, burrower()};
        World resumed = world;
        Fidget fidget{seed};
        int in_soil = 0;
        for (int tick = 0; tick < 900 && world.status() == Status::Playing; ++tick) {
            resumed.restore(world.state());
            const Input input = fidget.next();
            tunnels += int{world.step(input).has(Event::Surfaced)};
            resumed.step(input);
            in_soil = world.hero().stance == Stance::Tunnel ? in_soil + 1 : 0;
            if (in_soil > 300 || !has_room(world.hero(), world.surroundings())) FAIL(tick);
            if (resumed.hash() != world.hash()) FAIL(tick);
        }
    }
    CHECK(tunnels > 100);
}

} // namespace
} // namespace burrowbound::platformer
