#include "sim/platformer/clock.hpp"
#include "support/burrower_play.hpp"
#include "support/catch.hpp"

namespace burrowbound::platformer {
namespace {

using namespace testing;
using enum Button;

/// The most that the hero's feet rise above where they are now, in pixels.
int height_gained(World& world, Input input, int ticks) {
    const int start = world.hero().position.y;
    int top = start;
    while (ticks-- > 0) {
        world.step(input);
        top = std::min(top, world.hero().position.y);
    }
    return (start - top) / pixel;
}

int column_of(const World& world) { return to_cell(world.hero().position.x); }

std::vector<std::string> under_sky(std::vector<std::string> rows, std::size_t sky = 7) {
    rows.insert(rows.begin(), sky, std::string(rows[0].size(), '.'));
    return rows;
}

TEST_CASE("a moving platform carries its rider to the end of its track and back") {
    const bool mirror = GENERATE(false, true);
    std::vector<std::string> rows{"..............", ".M...........F", "mmm,,,o,,...##",
                                  ".............."};
    for (std::string& row : rows) {
        if (mirror) std::ranges::reverse(row);
    }
    World world = burrower_in(rows);
    const Point start = world.hero().position;
    idle(world, clock_period / 2);
    CHECK(world.hero().position == start + Point{mirror ? -6 * tile : 6 * tile, 0});
    idle(world, clock_period / 2);
    CHECK(world.hero().position == start);
}

TEST_CASE("a lift goes up or down its track, and its rider never leaves it") {
    const bool up = GENERATE(false, true);
    World world = burrower_in(up ? under_sky({".,...", ".,...", "M,..F", "mm..#", "....#"})
                                 : under_sky({"M...F", "mm..#", ",...#", ",...#", ",...#"}));
    idle(world, 2);
    const int start = world.hero().position.y;
    CHECK(idle(world, clock_period / 2).count(Event::Landed) == 0);
    CHECK(world.hero().position.y == start + (up ? -3 : 3) * tile);
    CHECK(hold_until(world, Jump, Event::Jumped, 1) == 1);
}

TEST_CASE("a crumbling ledge bears a runner, drops a dawdler, and grows back") {
    const std::vector<std::string> rows{"M.........F", "##_______##", "##.......##", "###########"};
    World runner = burrower_in(under_sky(rows));
    CHECK(height_gained(runner, Right, 200) == 0);
    CHECK(runner.status() == Status::Won);

    World dawdler = burrower_in(under_sky(rows));
    const int ledge = dawdler.hero().position.y;
    hold(dawdler, Right, 30);
    CHECK(idle(dawdler, 60).count(Event::LedgeCrumbled) >= 2);
    CHECK(dawdler.hero().position.y == ledge + 2 * tile);
    CHECK(idle(dawdler, 100).count(Event::LedgeGrewBack) >= 2);
    hold(dawdler, Jump, 40);
    CHECK(dawdler.hero().position.y == ledge);
}

TEST_CASE("a mushroom bounces three rows, and six under a downward Burrow") {
    World world = burrower_in(under_sky({"M...F", "n...#", "|...#"}));
    CHECK(height_gained(world, {}, 30) / tile_size == 3);
    const int tick = hold_until(world, Down | Burrow, Event::MushroomPounded, 20);
    REQUIRE(tick > 0);
    CHECK(world.hero().can_burrow);
    CHECK(height_gained(world, {}, 40) / tile_size == 6);
}

TEST_CASE("an updraft lifts the hero over its top, and a Burrow goes through it unmoved") {
    const auto rows = under_sky({".AA....", ".AA....", ".AA....", ".AA....", "MAA...F", "#######"});
    World floater = burrower_in(rows);
    hold_until(floater, Right, Event::UpdraftCaught);
    CHECK(height_gained(floater, {}, 80) / tile_size == 6);

    World burrower = burrower_in(rows);
    CHECK(height_gained(burrower, Right | Burrow, 12) == 0);
    CHECK(column_of(burrower) == 3);
}

TEST_CASE("a gust pushes its own way while it blows, after a warning") {
    const char gust = GENERATE('(', ')');
    const std::string air(7, gust);
    World world = burrower_in(under_sky({air + "M" + air + "F", "################"}));
    const int start = world.hero().position.x;
    idle(world, gust_ticks - 1);
    const int blown = world.hero().position.x;
    CHECK((blown - start) / tile == (gust == '(' ? -4 : 4));
    CHECK(idle(world, clock_period - gust_ticks).count(Event::GustRose) == 1);
    CHECK(world.hero().position.x == blown);
}

TEST_CASE("quicksand can be jumped from at first, and later left only by Burrow") {
    World world = burrower_in(under_sky({".M..F", "sssss", "sssss", "sssss", "sssss", "#####"}));
    const int surface = world.hero().position.y;
    idle(world, 30);
    World early = world;
    CHECK(height_gained(early, Jump, 30) > 40);
    idle(world, 40);
    CHECK(height_gained(world, Jump, 10) == 0);
    hold(world, Up | Burrow, 14);
    CHECK(world.hero().position.y < surface);
}

TEST_CASE("jelly throws a Burrow back, and is plain ground to anything else") {
    const auto rows = under_sky({"F.........M.j", "##########j##"});
    World walker = burrower_in(rows);
    CHECK(height_gained(walker, Right, 60) == 0);

    World side = burrower_in(rows);
    REQUIRE(hold_until(side, Right | Burrow, Event::JellyRebounded, 12) > 0);
    CHECK(side.hero().can_burrow);
    CHECK(height_gained(side, Left, 37) / tile_size == 3);
    CHECK(column_of(side) == 5);

    World top = burrower_in(rows);
    REQUIRE(hold_until(top, Down | Burrow, Event::JellyRebounded, 12) > 0);
    CHECK(height_gained(top, {}, 40) / tile_size == 5);
}

TEST_CASE("ice is slow to stop on, keeps a Burrow's speed, and gives no wall kick") {
    const auto slide = [](char floor, Input start, int ticks) {
        World world =
            burrower_in(under_sky({"M" + std::string(28, '.') + "F", std::string(30, floor)}));
        hold(world, start, 60);
        const int from = world.hero().position.x;
        hold(world, start.holds(Burrow) ? Input{Right} : Input{}, ticks);
        return (world.hero().position.x - from) / tile;
    };
    CHECK(slide('#', Right, 90) == 0);
    CHECK(slide('i', Right, 90) == 2);
    CHECK(slide('i', Right | Burrow, 60) > slide('#', Right | Burrow, 60));

    const auto kicks = [](const std::string& wall) {
        World world =
            burrower_in({"F." + wall, "#." + wall, ".." + wall, ".." + wall, ".M" + wall, "###"});
        hold(world, Right | Jump, 10);
        hold(world, Right, 1);
        return hold(world, Right | Jump, 3).count(Event::WallKicked);
    };
    CHECK(kicks("#") == 1);
    CHECK(kicks("i") == 0);
}

TEST_CASE("sunblocks and moonblocks swap after three beats, but never close on the hero") {
    World world = burrower_in(under_sky({"M...F", "N...#", "Z...#", "....#", "#####"}));
    const int start = world.hero().position.y;
    CHECK(idle(world, swap_ticks - 1).count(Event::BlocksTicked) == 3);
    CHECK(world.hero().position.y == start);
    CHECK(idle(world, swap_ticks).count(Event::BlocksSwapped) == 1);
    CHECK(world.hero().position.y == start + tile);
    // Now inside the sunblock's cell, as its turn comes.
    idle(world, 40);
    CHECK(world.hero().position.y == start + 3 * tile);
    CHECK((world.surroundings().at(0, to_cell(start)) & trait::solid) != 0);
}

TEST_CASE("a golden carrot behind a false wall can be walked to, and is taken once") {
    World world = burrower_in({"..####..", "M.HHcH.F", "########"});
    CHECK(world.level().tiles.at({4, 1}) == Tile::FalseWall);
    const EventLog log = hold(world, Right, 100);
    CHECK(log.count(Event::WallParted) == 1);
    CHECK(log.count(Event::GoldenCarrotTaken) == 1);
    CHECK(world.inventory().count("golden_carrot") == 1);
}

World collapsing_shaft() {
    std::vector<std::string> rows{"F..", "%%%"};
    for (int storey = 0; storey < 10; ++storey) rows.insert(rows.end(), {"...", "...", "%%%"});
    rows.insert(rows.end(), {"...", ".M.", "###"});
    GameLevel level = drawn_level(rows);
    level.collapse = 40;
    return world_of(std::move(level), burrower());
}

TEST_CASE("the collapse catches a hero who waits, and gives as long again each time") {
    World world = collapsing_shaft();
    const auto ticks_until_buried = [&] {
        int ticks = 0;
        for (; !world.is_dying() && ticks < 2000; ++ticks) world.step({});
        while (world.is_dying()) world.step({});
        return ticks;
    };
    const int first = ticks_until_buried();
    CHECK(first > 500);
    CHECK(first < 600);
    CHECK(ticks_until_buried() == first);
}

TEST_CASE("the collapse keeps near a climber, and stops short of the flag") {
    World world = collapsing_shaft();
    for (int storey = 0; storey < 11; ++storey) {
        hold(world, Jump, 30);
        idle(world, 5);
        if (world.land().respite == 0)
            CHECK(world.land().edge - world.hero().position.y <= 6 * tile);
    }
    idle(world, 1000);
    CHECK(world.deaths() == 0);
    CHECK(world.land().edge == 4 * tile);
}

TEST_CASE("lighting a lantern sends the collapse back down, but only once") {
    GameLevel level = drawn_level({"F.......", "#.......", "........", "........", "........",
                                   "........", "........", "M.....+.", "########"});
    level.collapse = 40;
    World world = world_of(std::move(level), burrower());
    const auto rows_below = [&] { return (world.land().edge - world.hero().position.y) / tile; };
    idle(world, 280);
    REQUIRE(hold_until(world, Right, Event::CheckpointReached, 60) > 0);
    CHECK(rows_below() == 1);
    idle(world, Land::respite_ticks);
    CHECK(rows_below() == 6);
    hold(world, Left, 30);
    hold(world, Right, 30);
    CHECK(rows_below() == 3);
}

/// With runs of every biome's tiles and some of their enemies.
GameLevel jumbled_land(std::uint64_t seed) {
    Rng rng{scramble(seed + 3)};
    std::vector<std::string> rows(12, std::string(20, '.'));
    rows.back().assign(20, '#');
    const std::string things = "#:_mm,,HnA()sjiNZczpwOVh";
    for (int runs = 0; runs < 36; ++runs) {
        const char thing = things[rng.below(static_cast<int>(things.size()))];
        Point cell{rng.between(2, 17), 0};
        cell.y = rng.between(1, 10);
        const Point step = rng.below(3) == 0 ? Point{0, 1} : Point{1, 0};
        const int length = things.find(thing) < things.find('c') ? rng.between(1, 4) : 1;
        for (int count = 0; count < length && cell.x < 19 && cell.y < 11; ++count, cell += step) {
            rows[cell.y][cell.x] = thing;
        }
    }
    rows[0][10] = 'M';
    rows[0][0] = 'F';
    rows.insert(rows.begin(), std::string(20, '.'));
    GameLevel level = drawn_level(rows);
    level.collapse = seed % 4 == 0 ? 20 : 0;
    return level;
}

TEST_CASE("among all the biomes' things, a save at any tick is taken and resumes exactly") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const World fresh =
            world_of(jumbled_land(seed), seed % 5 == 0 ? classic_hero() : burrower());
        World world = fresh;
        Fidget fidget{seed};
        bool same = true;
        for (int tick = 0; tick < 600 && same; ++tick) {
            World resumed = fresh;
            resumed.restore(world.state());
            const Input input = fidget.next();
            world.step(input);
            resumed.step(input);
            same = resumed.hash() == world.hash();
        }
        CHECK(same);
    }
}

TEST_CASE("a save whose cracks or collapse do not fit the level is refused") {
    World world = burrower_in({"....", "M..F", "#_##"});
    const auto restore = [&](Land land) {
        State state = world.state();
        state.play.land = std::move(land);
        world.restore(state);
    };
    CHECK_NOTHROW(restore({{{{1, 2}, 5}}}));
    CHECK_THROWS_AS(restore({{{{0, 2}, 5}}}), InputError);
    CHECK_THROWS_AS(restore({{{{1, 2}, Crack::lifetime}}}), InputError);
    CHECK_THROWS_AS(restore({.edge = -1}), InputError);
}

} // namespace
} // namespace burrowbound::platformer
