// The classroom switches, each against the claim that it is there to show.
#include "support/catch.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_maker.hpp>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

namespace burrowbound::switches_test {
namespace {

/// `#` for a column with ground, and `.` for a chasm.
std::string floor_of(const GameLevel& level) {
    std::string floor;
    for (int x = 0; x < level.tiles.width(); ++x) floor += first_ground(level.tiles, x) ? '#' : '.';
    return floor;
}

} // namespace

TEST_CASE("only marking a cell when it is taken lets it be queued twice") {
    const Marking mark = GENERATE(Marking::Queued, Marking::Taken);
    const Order order = GENERATE(Order::Queue, Order::Stack);
    int taken_twice = 0;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        DungeonGenerator generator{{.seed = seed,
                                    .raw = true,
                                    .rooms = 25,
                                    .grid = 5,
                                    .skip = {seed % 3, 5},
                                    .order = order,
                                    .mark = mark}};
        while (!generator.done()) generator.step();
        std::set<std::pair<int, int>> cells;
        for (const Room& room : generator.dungeon().rooms) cells.emplace(room.cell.x, room.cell.y);
        REQUIRE(cells.size() == generator.dungeon().rooms.size());
        REQUIRE(generator.taken() <= 25);
        taken_twice += generator.taken() - static_cast<int>(cells.size());
    }
    CHECK((taken_twice > 0) == (mark == Marking::Taken));
}

TEST_CASE("without the shuffle, a queue leans to the first direction and a stack to the last") {
    // The sum of all rooms' ways from the start, over some 18,000 rooms.
    const auto lean = [](Order order, bool no_shuffle) {
        Point sum;
        for (std::uint32_t seed = 0; seed < 2'000; ++seed) {
            const Dungeon dungeon = DungeonGenerator::generate(
                {.seed = seed, .raw = true, .grid = 21, .order = order, .no_shuffle = no_shuffle});
            for (const Room& room : dungeon.rooms) sum += room.cell - dungeon.start();
        }
        return sum;
    };
    CHECK(lean(Order::Queue, true).y < lean(Order::Queue, false).y - 500);
    CHECK(std::abs(lean(Order::Stack, false).x) < 2'000);
    CHECK(lean(Order::Stack, true).x > 10'000);
}

TEST_CASE("only with shared dice does the chance of a bush move the ground") {
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        for (const Dice dice : {Dice::Own, Dice::Shared}) {
            const auto floor = [&](Chance bush) {
                return floor_of(
                    generate_level({.seed = seed, .raw = true, .bush = bush, .dice = dice}));
            };
            REQUIRE((floor({1, 8}) == floor({1, 2})) == (dice == Dice::Own));
        }
    }
}

TEST_CASE("with shared dice each column begins where the one before stopped") {
    int rolls = 0;
    for (LevelMaker maker{{.raw = true, .dice = Dice::Shared, .gaps = Gaps::Space}};
         !maker.done();) {
        maker.step();
        const ColumnReport report = maker.report();
        REQUIRE(report.rolls_before == rolls);
        rolls += report.shape == ColumnShape::Chasm
                     ? 1
                     : 4 + int{report.rolls[2].hit()} + int{report.rolls[3].hit()};
    }
}

TEST_CASE("the two repairs change only the chasms that they must") {
    const auto [gaps, too_wide] =
        GENERATE(table<Gaps, std::string>({{Gaps::Space, ".."}, {Gaps::Fill, "..."}}));
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        LevelOptions options{.seed = seed, .raw = true, .width = 30, .chasm = {seed % 10 + 1, 10}};
        std::string wanted = floor_of(generate_level(options));
        for (auto at = wanted.find(too_wide); at != wanted.npos; at = wanted.find(too_wide))
            wanted[at + too_wide.size() - 1] = '#';
        options.gaps = gaps;
        const GameLevel level = generate_level(options);
        REQUIRE(floor_of(level) == wanted);
        const auto flag = std::ranges::find(level.objects, ObjectType::Flag, &LevelObject::type);
        REQUIRE(std::cmp_equal(flag->cell.x, wanted.rfind('#')));
    }
}

TEST_CASE("a theme changes nothing but the theme") {
    const GameLevel usual = generate_level({.seed = 7, .stage = 4});
    for (int set = 0; set < Theme::tilesets; ++set) {
        GameLevel level =
            generate_level({.seed = 7, .stage = 4, .tileset = set, .topperset = 5 - set});
        CHECK(level.theme == Theme::outdoors(set, 5 - set));
        level.theme = usual.theme;
        CHECK(bool{level == usual});
    }
}

} // namespace burrowbound::switches_test
