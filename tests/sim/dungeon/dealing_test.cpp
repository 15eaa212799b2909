#include "sim/adventure/fortune.hpp"
#include "sim/dungeon/dealing.hpp"
#include "sim/dungeon/puzzle_maker.hpp"
#include "support/adventure_floors.hpp"
#include "support/catch.hpp"

#include <set>

namespace burrowbound::dungeon::scene {
namespace {

int coins_in(const Interior& interior) {
    int coins = interior.treasure.item == items::coin ? interior.treasure.value : 0;
    for (const Pickup& pickup : interior.pickups)
        coins += pickup.item == items::coin ? pickup.value : 0;
    return coins + static_cast<int>(std::ranges::count(interior.pots, items::coin, &Stash::item) +
                                    std::ranges::count(interior.buried, items::coin, &Stash::item));
}

/// What a hero who has come straight to this room is sure to have met alone.
ObstacleSet met_on_the_way(const Dungeon& dungeon, int room) {
    ObstacleSet met;
    const RoomTree tree{dungeon};
    for (room = tree.parent(room); room != no_room; room = tree.parent(room)) {
        if (const ObstacleSet found = obstacles_of(interior_of(dungeon, room)); found.count() == 1)
            met |= found;
    }
    return met;
}

void check_runs(std::uint64_t count) {
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        ObstacleSet learned;
        std::set<Puzzle> kinds;
        int containers = 0;
        for (int stage = 1; stage <= 3; ++stage) {
            CAPTURE(seed, stage);
            const Dungeon dungeon = shaped_floor(seed, stage);
            const RoomTree tree{dungeon};
            std::set<std::string_view> layouts;
            std::array<int, 2> coins{};
            int hoard = 0;
            for (int room = 0; room < tree.size(); ++room) {
                const Interior interior = interior_of(dungeon, room);
                CAPTURE(interior.layout);
                REQUIRE(layouts.insert(interior.layout).second);
                if (dungeon.rooms[room].role == RoomRole::Secret) {
                    REQUIRE(std::ranges::count(interior.pots, items::heart, &Stash::item) > 0);
                    containers += int{interior.treasure.item == Item::named("heart_container")};
                    if (interior.treasure.item == items::coin) hoard = 30;
                }
                coins[tree.on_main_way(room) ? 1 : 0] += coins_in(interior);
                if (const ObstacleSet found = obstacles_of(interior);
                    found.count() > 1 && (found & ~learned).any()) {
                    REQUIRE((found & ~learned & ~met_on_the_way(dungeon, room)).none());
                }
                if (dungeon.rooms[room].role != RoomRole::Puzzle) continue;
                kinds.insert(interior.puzzle);
                REQUIRE(moves_to_solve(Terrain{interior}, tree.way_back(room), {}).value_or(0) >=
                        4);
            }
            if (stage == 3) continue;
            REQUIRE(coins[0] + coins[1] - hoard >= coins_per_floor - 6);
            REQUIRE(coins[0] + coins[1] - hoard <= coins_per_floor);
            REQUIRE(coins[0] > coins[1]);
            learned |= met_on_the_way(dungeon, tree.boss());
        }
        REQUIRE(kinds.size() == 5);
        REQUIRE(containers == 2);
    }
}

} // namespace

TEST_CASE("a run meets each obstacle alone first, every kind of puzzle, and coins for each shop") {
    check_runs(12);
}

TEST_CASE("sweep: the rooms of whole runs", "[.sweep]") { check_runs(2'000); }

TEST_CASE("no shop follows the last floor, so it hides no coins and its side rooms hold hearts") {
    const Dungeon dungeon = shaped_floor(GENERATE(as<std::uint64_t>{}, 1, 2, 3, 4, 5, 6), 3);
    for (int room = 0; room < std::ssize(dungeon.rooms); ++room) {
        const Interior interior = interior_of(dungeon, room);
        CAPTURE(interior.layout);
        CHECK(coins_in(interior) == 0);
        CHECK(interior.all(Tile::Earth).empty());
        const Room& plan = dungeon.rooms[room];
        if (plan.treasure && plan.role != RoomRole::Secret)
            CHECK(interior.treasure.item == items::heart);
    }
}

TEST_CASE("one secret room holds a cage and the other a chest, and the miniboss guards the tool") {
    const int stage = GENERATE(1, 2, 3);
    const Dungeon dungeon = shaped_floor(5, stage);
    int cages = 0;
    int hoards = 0;
    for (int room = 0; room < std::ssize(dungeon.rooms); ++room) {
        const Interior interior = interior_of(dungeon, room);
        cages += interior.all(Tile::Cage).size();
        hoards += dungeon.rooms[room].role == RoomRole::Secret && interior.chest_tile ? 1 : 0;
        if (dungeon.rooms[room].role != RoomRole::Miniboss) continue;
        CHECK(interior.treasure.item->name == gate_tool_names.at(stage - 1));
    }
    CHECK(cages == 1);
    CHECK(hoards == 1);
}

} // namespace burrowbound::dungeon::scene
