#include "gen/dungeon_checks.hpp"
#include "support/catch.hpp"

#include <burrowbound/error.hpp>

using namespace burrowbound;

namespace {

void check_dungeon_guarantee(int seeds) {
    for (const Order order : {Order::Queue, Order::Stack}) {
        for (const Chance skip : {Chance{0}, Chance{2, 5}, Chance{1}}) {
            for (int seed = 0; seed < seeds; ++seed) {
                const Dungeon dungeon =
                    DungeonGenerator::generate({.seed = seed, .skip = skip, .order = order});
                const auto fault =
                    dungeon.rooms.size() == 10 ? checks::layout_fault(dungeon) : "not 10 rooms";
                if (!fault.empty()) FAIL(fault << ": seed " << seed << ", skip " << skip.text());
            }
            SUCCEED();
        }
    }
}

void check_lock_plans(int seeds) {
    for (const Order order : {Order::Queue, Order::Stack}) {
        for (int seed = 0; seed < seeds; ++seed) {
            const int locks = seed / 99 % 7;
            const Dungeon dungeon = DungeonGenerator::generate(
                {.seed = seed, .rooms = 2 + seed % 99, .locks = locks, .order = order});
            auto fault = checks::layout_fault(dungeon);
            if (fault.empty()) fault = checks::lock_fault(dungeon, locks);
            if (!fault.empty()) FAIL(fault << ": seed " << seed);
        }
        SUCCEED();
    }
}

std::vector<Point> cells_of(const Dungeon& dungeon) {
    std::vector<Point> cells(dungeon.rooms.size());
    std::ranges::transform(dungeon.rooms, cells.begin(), &Room::cell);
    return cells;
}

} // namespace

TEST_CASE("every dungeon has its rooms, connected by paired doors") {
    check_dungeon_guarantee(2'000);
}
TEST_CASE("100,000 dungeons keep the guarantee at each skip and order", "[.sweep]") {
    check_dungeon_guarantee(100'000);
}

TEST_CASE("no order of opening locks gets stuck") { check_lock_plans(700); }
TEST_CASE("no order of opening locks gets stuck in 100,000 dungeons", "[.sweep]") {
    check_lock_plans(100'000);
}

TEST_CASE("the lock checks notice a key behind its own lock") {
    Dungeon dungeon = DungeonGenerator::generate({.seed = 7});
    std::swap(std::ranges::find(dungeon.rooms, 2, &Room::key)->key,
              std::ranges::find(dungeon.rooms, true, &Room::boss)->key);
    CHECK(checks::can_get_stuck(dungeon));
    CHECK(checks::lock_fault(dungeon, 2) == "a key is behind its lock");
}

TEST_CASE("a full grid, a single room and the most locks are all possible") {
    for (const Order order : {Order::Queue, Order::Stack}) {
        for (const auto& [rooms, grid] : {std::pair{100, 10}, {1, 1}, {3, 200}, {3000, 110}}) {
            const Dungeon dungeon = DungeonGenerator::generate({.seed = 3,
                                                                .rooms = rooms,
                                                                .grid = grid,
                                                                .locks = 99,
                                                                .skip = {9, 10},
                                                                .order = order});
            CHECK(std::ssize(dungeon.rooms) == rooms);
            CHECK(checks::layout_fault(dungeon).empty());
            CHECK(checks::lock_fault(dungeon, max_locks).empty());
        }
    }
}

TEST_CASE("a default dungeon takes 31 steps, and gives doors in reading order") {
    DungeonGenerator generator{{.seed = 7}};
    CHECK(generator.current() == Point{4, 9});
    std::string phases;
    std::vector<int> reading_places;
    while (!generator.done()) {
        generator.step();
        phases += generator.done() ? '!' : name(generator.phase()).front();
        if (generator.phase() == Phase::Doorways) {
            reading_places.push_back(generator.current().y * 10 + generator.current().x);
        }
    }
    CHECK(phases == "vpvpvpvpvpvpvpvpvpvpdddddddddd!");
    CHECK(std::ranges::adjacent_find(reading_places, std::greater_equal{}) == reading_places.end());
}

TEST_CASE("the queue only grows, holds no cell twice and is built from its head") {
    for (int seed = 0; seed < 100; ++seed) {
        DungeonGenerator generator{{.seed = seed}};
        std::vector<Point> before;
        bool sound = true;
        while (!generator.done()) {
            generator.step();
            const auto queue = generator.queue();
            sound =
                sound && std::ranges::equal(before, queue.first(before.size())) &&
                std::ranges::equal(queue.first(generator.head()), cells_of(generator.dungeon()));
            before.assign(queue.begin(), queue.end());
        }
        for (const Point cell : before) {
            sound = sound && generator.visited(cell) && std::ranges::count(before, cell) == 1;
        }
        CHECK(sound);
    }
}

TEST_CASE("stepping, a copy taken midway and generating in one go agree") {
    for (int seed = 0; seed < 300; ++seed) {
        const DungeonOptions options{.seed = seed,
                                     .skip = {seed % 6U, 5},
                                     .order = seed % 2 == 0 ? Order::Queue : Order::Stack};
        DungeonGenerator original{options};
        for (int step = 0; step < seed % 31; ++step) original.step();
        DungeonGenerator copy = original;
        while (!original.done()) {
            original.step();
            copy.step();
        }
        const Dungeon whole = DungeonGenerator::generate(options);
        CHECK((copy.done() && original.dungeon() == whole && copy.dungeon() == whole));
    }
}

TEST_CASE("the classroom rules run dry as often as they are known to") {
    constexpr int seeds = 100'000;
    int short_of_rooms = 0;
    int single_room = 0;
    int changed_by_guarantee = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        const Dungeon raw = DungeonGenerator::generate({.seed = seed, .raw = true});
        short_of_rooms += int{raw.rooms.size() < 10};
        single_room += int{raw.rooms.size() == 1};
        if (seed < 3'000 && raw.rooms.size() == 10) {
            changed_by_guarantee +=
                int{cells_of(raw) != cells_of(DungeonGenerator::generate({.seed = seed}))};
        }
    }
    // 16.0% and 6.4%, within four standard deviations.
    CHECK(std::abs(short_of_rooms - 16'000) < 470);
    CHECK(std::abs(single_room - 6'400) < 310);
    CHECK(changed_by_guarantee == 0);
}

TEST_CASE("a push says when it regrew, and a raw dungeon has no locks") {
    DungeonGenerator generator{{.seed = 1, .skip = {1}}};
    generator.step();
    generator.step();
    REQUIRE(generator.regrown());
    CHECK(generator.queue().back() == *generator.regrown());
    CHECK(std::ranges::count(generator.attempts(), Fate::Skipped, &Attempt::fate) == 4);
    CHECK(checks::lock_fault(DungeonGenerator::generate({.seed = 1, .raw = true, .skip = {0}}), 0)
              .empty());
}

TEST_CASE("a stack grows longer dungeons than a queue") {
    const auto total_length = [](Order order) {
        int total = 0;
        for (int seed = 0; seed < 100; ++seed) {
            total += std::ranges::max(checks::distances(
                DungeonGenerator::generate({.seed = seed, .rooms = 24, .order = order})));
        }
        return total;
    };
    CHECK(total_length(Order::Stack) > total_length(Order::Queue) * 3 / 2);
}

TEST_CASE("floors and grids follow the stage, and impossible requests are refused") {
    CHECK(DungeonGenerator::generate({.stage = 2}).rooms.size() == 16);
    CHECK(DungeonGenerator::generate({.stage = 3}).rooms.size() == 24);
    CHECK(DungeonOptions{.rooms = 25}.grid_side() == 10);
    CHECK(DungeonOptions{.rooms = 26}.grid_side() == 11);
    CHECK_THROWS_WITH(DungeonGenerator::generate({.rooms = 101, .grid = 10}),
                      "101 rooms do not fit on a 10x10 grid");
    CHECK_THROWS_AS(DungeonGenerator::generate({.rooms = 0}), InputError);
    CHECK_THROWS_AS(DungeonGenerator::generate({.stage = 4}), InputError);
}
