#include "drawn_room.hpp"
#include "support/packs.hpp"

#include <set>

namespace burrowbound::dungeon::scene {
namespace {

bool beside(const TileSet& reach, Point tile) {
    return std::ranges::any_of(all_sides,
                               [&](Side side) { return reach.has(tile + offset(side)); });
}

/// Whether a boomerang thrown from somewhere in `reach` gets to the tile.
bool fetchable(const Terrain& terrain, const TileSet& reach, Point tile) {
    return std::ranges::any_of(all_sides, [&](Side side) {
        for (int i = 0; i <= 5 && !terrain.solid.has(tile + offset(side) * i); ++i) {
            if (reach.has(tile + offset(side) * i)) return true;
        }
        return false;
    });
}

/// What cannot be reached from the door with the block at `block`, or "".
std::string unreachable(const Terrain& terrain, Side door, std::optional<Point> block) {
    const Interior& interior = terrain.interior;
    TileSet blocked = terrain.solid | terrain.pits;
    if (block) blocked.add(*block);
    const Point entrance = tile_of(entrance_position(door));
    const TileSet past_pots = reachable_from(entrance, blocked);
    for (const Stash& pot : interior.pots) blocked.add(pot.tile);
    const TileSet reach = reachable_from(entrance, blocked);

    for (const Side side : all_sides) {
        const Rect inside = door_tiles(side).moved(offset(opposite(side)));
        for (const Point tile : {inside.corner(), Point{inside.right() - 1, inside.bottom() - 1}}) {
            if (!reach.has(tile) || interior.tile(tile) != Tile::Floor) return "a door";
        }
    }
    if (interior.chest_tile && !beside(reach, *interior.chest_tile)) return "the chest";
    if (interior.switch_tile && !beside(reach, *interior.switch_tile)) return "the switch";
    for (const Stash& pot : interior.pots) {
        if (!past_pots.has(pot.tile)) return "a pot";
    }
    for (const Pickup& gem : interior.pickups) {
        if (!fetchable(terrain, past_pots, tile_of(gem.position))) return "a gem";
    }
    for (const Post& enemy : interior.enemies) {
        if (!reach.has(tile_of(enemy.position))) return "an enemy";
    }
    if (block && block != interior.switch_tile &&
        !next_push(terrain, interior.pots, *block, entrance)) {
        return "the switch, for the block";
    }
    return "";
}

std::string fault_in(const Layout& layout, const Furnishing& furnishing, unsigned door_set) {
    Room room;
    for (const Side side : all_sides) {
        if ((door_set >> index_of(side) & 1U) != 0) room.door(side).leads_to = 1;
    }
    const Terrain terrain{furnish(layout, room, furnishing)};
    const Interior& interior = terrain.interior;
    for (const Side side : all_sides) {
        const bool drawn = interior.tile(door_tiles(side).corner()) == Tile::Door;
        if (drawn != static_cast<bool>(room.door(side))) return "a door is misdrawn";
        if (!drawn) continue;
        std::string missing = unreachable(terrain, side, interior.block_tile);
        if (missing.empty() && interior.block_tile)
            missing = unreachable(terrain, side, interior.switch_tile);
        if (!missing.empty()) return "no way to " + missing;
        for (const Post& enemy : interior.enemies) {
            if (gap(enemy.position, entrance_position(side)) < tuning.entrance_clearance) {
                return "an enemy post is too near a door";
            }
        }
    }
    return "";
}

constexpr std::string_view sound_layout = "role: start\nfloors: 1 3\np.S.C.............\n"
                                          "..................\n..................\n"
                                          "..................\n..................\n"
                                          "..................\n..................\n"
                                          "..................\n";

std::string layout_with(std::string_view old_text, std::string_view new_text) {
    std::string text{sound_layout};
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

} // namespace

TEST_CASE("everything can be reached in every layout, mirror, puzzle and set of doors") {
    for_every_room([](const Layout& layout, Furnishing furnishing) {
        while (!furnishing.enemies.full()) furnishing.enemies.push_back(kind("slime"));
        std::string fault;
        for (unsigned doors = 1; doors < 16 && fault.empty(); ++doors) {
            furnishing.rng = {doors};
            fault = fault_in(layout, furnishing, doors);
        }
        INFO(layout.name << ", puzzle " << index_of(furnishing.puzzle) << ": " << fault);
        CHECK(fault.empty());
    });
}

TEST_CASE("the check of a layout notices a walled-in chest") {
    const std::string text = layout_with("p.S.C.............\n.....", "p.S#C#............\n....#");
    const Pack pack = testing::classic_with({{"rooms/a.txt", text}});
    CHECK(fault_in(pack.layouts()[0], {.chest = true}, 1) == "no way to the chest");
}

TEST_CASE("every floor has its own start and arena, and more layouts than rooms") {
    for (int stage = 1; stage <= dungeon_stages; ++stage) {
        const auto count = [&](Role role) {
            return std::ranges::count_if(Pack{}.layouts(), [&](const Layout& layout) {
                return layout.role == role && Pack{}.floor(stage).is_dealt(layout);
            });
        };
        CHECK(count(Role::Start) >= 1);
        CHECK(count(Role::Boss) >= 1);
        CHECK(count(Role::Room) >= DungeonOptions{.stage = stage}.room_count());
    }
    CHECK(std::ranges::count(Pack{}.layouts(), Role::Room, &Layout::role) >= 20);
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
