#include "support/catch.hpp"
#include "support/platformer_play.hpp"

namespace burrowbound::platformer {
namespace {

using namespace testing;
using enum Button;

World open_field() { return world_from({"..........M..................F", std::string(30, '#')}); }

/// One figure from each of some ticks.
template <class Measure>
std::vector<int> trace(World& world, Input input, int ticks, Measure measure) {
    std::vector<int> values;
    while (ticks-- > 0) {
        world.step(input);
        values.push_back(measure(world.hero()));
    }
    return values;
}

std::vector<int> speeds(World& world, Input input, int ticks) {
    return trace(world, input, ticks, [](const Body& hero) { return hero.velocity.x; });
}

/// In eighths of a pixel above where the hero was.
std::vector<int> heights(World& world, Input input, int ticks) {
    const int from = world.hero().position.y;
    return trace(world, input, ticks,
                 [&](const Body& hero) { return (from - hero.position.y) / 4; });
}

int peak_pixels(World& world, Input input, int ticks) {
    return std::ranges::max(heights(world, input, ticks)) / 8;
}

void walk_off_ledge(World& world, Input input = Right) {
    while (world.hero().stance == Stance::Ground) world.step(input);
}

/// On how many ticks a full jump from the ground gets the hero to the flag.
int take_off_window(const std::vector<std::string>& rows, Input onward = Right) {
    int window = 0;
    for (World world = world_from(rows); world.hero().stance == Stance::Ground;
         world.step(onward)) {
        World jumper = world;
        hold(jumper, onward | Jump, 60);
        hold(jumper, onward, 10);
        if (jumper.status() == Status::Won) ++window;
        if (world.hero().velocity.x == 0 && world.ticks() > 0) break;
    }
    return window;
}

void place_hero(World& world, int x) {
    State state = world.state();
    state.play.hero.position.x = x;
    world.restore(state);
}

TEST_CASE("walking speed is reached and shed in 4 ticks on the ground and 6 in the air") {
    World world = open_field();
    CHECK(speeds(world, Right, 5) == std::vector{8, 16, 24, 32, 32});
    CHECK(speeds(world, {}, 5) == std::vector{24, 16, 8, 0, 0});
    world.step(Jump);
    CHECK(speeds(world, Jump | Left, 7) == std::vector{-6, -12, -18, -24, -30, -32, -32});
    CHECK(speeds(world, Jump, 7) == std::vector{-26, -20, -14, -8, -2, 0, 0});
}

TEST_CASE("running builds up slowly, and turning from it skids") {
    World world = open_field();
    const std::vector<int> run = speeds(world, Right | Run, 21);
    CHECK(std::vector{run[3], run[4], run[18], run[19], run[20]} ==
          std::vector{32, 34, 62, 64, 64});

    CHECK(hold(world, Left, 1).count(Event::Skidded) == 1);
    CHECK(world.hero().skidding);
    CHECK(speeds(world, Left, 12) == std::vector{56, 52, 48, 44, 40, 36, 32, 24, 16, 8, 0, -8});
    CHECK_FALSE(world.hero().skidding);
    hold(world, Left, 10);
    CHECK(hold(world, Right, 10).count(Event::Skidded) == 0);
}

TEST_CASE("a plain jump lasts 40 ticks, travels 40 px and rises 50 px") {
    World world = open_field();
    hold(world, Right, 4);
    const int from = world.hero().position.x;
    const std::vector<int> arc = heights(world, Right | Jump, 39);
    for (int tick = 1; tick <= 39; ++tick) CHECK(arc[tick - 1] == tick * (40 - tick));
    CHECK(world.hero().stance == Stance::Air);
    CHECK(world.step(Right | Jump).has(Event::Landed));
    CHECK(world.hero().position.x - from == 40 * pixel);
    CHECK(hold(world, Jump, 60).count(Event::Jumped) == 0);
}

TEST_CASE("gaps have the take-off windows that the course teaches") {
    CHECK(take_off_window({"M....F.", "####.##"}) == 32);
    CHECK(take_off_window({"M.....F.", "####..##"}) == 16);
    CHECK(take_off_window({"......F.", "......#.", "M.....#.", "####..##"}) == 8);
    CHECK(take_off_window({"M......F.", "####...##"}) == 0);
}

TEST_CASE("no position on the ledge carries a plain jump over three columns") {
    for (int offset = 0; offset < pixel; ++offset) {
        World world = world_from({"M......F.", "####...##"});
        place_hero(world, 4 * tile - offset);
        hold(world, Right, 4);
        for (; world.hero().stance == Stance::Ground; world.step(Right)) {
            World jumper = world;
            REQUIRE(hold_until(jumper, Right | Jump, Event::HeroDied, 90) > 0);
        }
    }
}

TEST_CASE("a running jump clears six columns or four rows, and no more than that in height") {
    CHECK(take_off_window({"M.........F.", "####......##"}, Right | Run) >= 5);
    CHECK(take_off_window({"M...........F.", "####........##"}, Right | Run) == 0);
    const std::string wall = "....##";
    CHECK(take_off_window({"....F.", wall, wall, wall, "M...##", "######"}, Right | Run) > 10);
    CHECK(take_off_window({"....F.", wall, wall, wall, wall, "M...##", "######"}, Right | Run) ==
          0);
}

TEST_CASE("a jump still counts for 5 ticks after leaving a ledge") {
    for (int late = 1; late <= 7; ++late) {
        World world = world_from({"M......F", "##.....#"});
        walk_off_ledge(world);
        hold(world, Right, late - 1);
        CHECK(world.step(Right | Jump).has(Event::Jumped) == (late <= 5));
    }
}

TEST_CASE("ledge grace gives no second jump") {
    World world = open_field();
    world.step(Jump);
    world.step({});
    CHECK_FALSE(world.step(Jump).has(Event::Jumped));
}

TEST_CASE("a jump pressed in the last 6 ticks of a fall is made on landing") {
    for (int early = 1; early <= 8; ++early) {
        World world = open_field();
        hold(world, Jump, 25);
        idle(world, 15 - early);
        CHECK(hold(world, Jump, early).count(Event::Landed) == 1);
        CHECK(world.step(Jump).has(Event::Jumped) == (early <= 6));
    }
}

TEST_CASE("letting go early makes a lower jump") {
    World world = open_field();
    CHECK(heights(world, Jump, 2) == std::vector{39, 76});
    CHECK(heights(world, {}, 10) == std::vector{15, 28, 39, 48, 55, 60, 63, 64, 63, 60});
}

TEST_CASE("up to 4 px of a ceiling's corner are slipped round") {
    for (int overlap = 1; overlap <= 6; ++overlap) {
        World world = world_from({"..#...", "......", "M....F", "######"});
        const int x = 2 * tile - 4 * pixel + overlap * pixel;
        place_hero(world, x);
        CHECK(hold(world, Jump, 10).count(Event::HeadBumped) == (overlap <= 4 ? 0 : 1));
        CHECK(world.hero().position.x == (overlap <= 4 ? x - overlap * pixel : x));
    }
}

TEST_CASE("a ceiling ends the rise at once") {
    World world = world_from({"###.", "....", ".M.F", "####"});
    CHECK(heights(world, Jump, 7) == std::vector{39, 76, 111, 144, 144, 143, 140});
}

TEST_CASE("a platform is jumped through, stood on and dropped through") {
    World world = world_from({".%%...", "......", ".M...F", "######"});
    CHECK(hold_until(world, Jump, Event::Landed) == 24);
    CHECK(world.hero().position.y == 0);
    hold(world, Down, 30);
    CHECK(world.hero().stance == Stance::Ground);

    CHECK(heights(world, Down | Jump, 3) == std::vector{-9, -12, -17});
    CHECK(hold_until(world, {}, Event::Landed) > 0);
    CHECK(world.hero().position.y == 3 * tile);
    CHECK(world.step(Down | Jump).has(Event::Jumped));
}

TEST_CASE("a ladder is climbed, stood on, descended and jumped from") {
    World world = world_from({"......", ".=#...", ".=#...", ".=#...", "M=#..F", "######"});
    hold(world, Right, 11);
    CHECK(heights(world, Up, 3) == std::vector{8, 16, 24});
    CHECK(heights(world, {}, 2) == std::vector{0, 0});
    CHECK(hold(world, Up, 60).count(Event::Climbed) >= 7);
    CHECK(world.hero().stance == Stance::Ladder);
    hold(world, Up, 5);
    CHECK(world.hero().stance == Stance::Ground);
    CHECK(world.hero().position == feet_in({1, 0}));

    CHECK(heights(world, Down, 3) == std::vector{-8, -16, -24});
    hold(world, Down, 30);
    SECTION("to the bottom") {
        hold(world, Down, 40);
        CHECK(world.hero().stance == Stance::Ground);
        CHECK(world.hero().position == feet_in({1, 4}));
    }
    SECTION("off it with a jump") { CHECK(peak_pixels(world, Jump | Left, 20) == 50); }
    SECTION("off its side") {
        hold(world, Left, 10);
        CHECK(world.hero().stance == Stance::Air);
        CHECK(hold_until(world, Right | Up, Event::Climbed, 30) > 0);
    }
}

TEST_CASE("a spring is walked through, and launches whoever lands on it") {
    World world = world_from({"M~...F", "######"});
    CHECK(hold(world, Right, 16).count(Event::Sprung) == 0);
    idle(world, 5);
    world.step(Jump);
    CHECK(hold_until(world, {}, Event::Sprung) > 0);
    CHECK(world.hero().position.y == tile - 8 * pixel);
    CHECK(heights(world, {}, 3) == std::vector{59, 116, 171});
    idle(world, 27);
    CHECK(tile - world.hero().position.y == 120 * pixel + pixel / 2);
}

TEST_CASE("the level's sides are walls, also in the open sky above it") {
    World world = world_from({"M..F", "####"});
    hold(world, Left | Jump | Run, 25);
    CHECK(world.hero().position ==
          Point{4 * pixel, tile - classic_hero().gravity.rise_from(classic_hero().run_jump_speed)});
}

} // namespace
} // namespace burrowbound::platformer
