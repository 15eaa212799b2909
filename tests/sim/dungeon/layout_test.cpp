#include "drawn_room.hpp"

#include <set>

namespace burrowbound::dungeon::scene {

TEST_CASE("a room's doors are drawn on the sides that have one") {
    for (unsigned doors = 0; doors < 16; ++doors) {
        Room room;
        for (const Side side : all_sides) {
            if ((doors >> index_of(side) & 1U) != 0) room.door(side).leads_to = 1;
        }
        const Interior interior = furnish(Pack{}.layouts()[doors], room, {});
        for (const Side side : all_sides) {
            CHECK((interior.tile(door_tiles(side).corner()) == Tile::Door) ==
                  static_cast<bool>(room.door(side)));
        }
    }
}

TEST_CASE("every floor has its own start and arena, and more layouts than rooms") {
    for (int stage = 1; stage <= dungeon_stages; ++stage) {
        const auto count = [&](RoomRole role) {
            return std::ranges::count_if(Pack{}.layouts(), [&](const Layout& layout) {
                return layout.role == role && Pack{}.floor(stage).is_dealt(layout);
            });
        };
        CHECK(count(RoomRole::Start) >= 1);
        CHECK(count(RoomRole::Boss) >= 1);
        CHECK(count(RoomRole::Room) >= DungeonOptions{.stage = stage}.room_count());
    }
    CHECK(std::ranges::count(Pack{}.layouts(), RoomRole::Room, &Layout::role) >= 20);
}

TEST_CASE("a floor repeats no layout, uses all four puzzles, and has a chest for each prize") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Dungeon dungeon =
            DungeonGenerator::generate({.seed = seed, .stage = 2 + static_cast<int>(seed % 2)});
        std::set<std::string_view> names;
        std::set<Puzzle> puzzles;
        bool chests_fit = true;
        for (int index = 0; index < std::ssize(dungeon.rooms); ++index) {
            const Interior interior = interior_of(dungeon, index);
            const Room& room = dungeon.rooms[index];
            names.insert(interior.layout);
            puzzles.insert(interior.puzzle);
            chests_fit &=
                interior.chest_tile.has_value() == (room.key != 0 || room.treasure || index == 0);
        }
        INFO("seed " << seed);
        CHECK((names.size() == dungeon.rooms.size() && puzzles.size() == 5 && chests_fit));
    }
}

TEST_CASE("the first room is calm, with its middle left free for the controls") {
    const Interior first = interior_of(DungeonGenerator::generate({.seed = 7}), 0);
    CHECK(first.enemies.empty());
    CHECK(first.puzzle == Puzzle::InTheOpen);
    const Rect band{1, 3, room_floor.width, 4};
    CHECK_FALSE(band.contains(*first.switch_tile));
    CHECK(std::ranges::none_of(first.pots,
                               [&](const Stash& pot) { return band.contains(pot.tile); }));
    for (int y = band.y; y < band.bottom(); ++y) {
        CHECK(std::ranges::count(first.tiles[y], Tile::Floor) == band.width);
    }
}

} // namespace burrowbound::dungeon::scene
