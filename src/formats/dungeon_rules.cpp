#include "formats/dungeon_rules.hpp"

#include "base/enum_names.hpp"
#include "base/limits.hpp"
#include "sim/dungeon/terrain.hpp"
#include "sim/dungeon/tuning.hpp"

#include <algorithm>

namespace burrowbound {
namespace dungeon {
namespace {

class InteriorCheck {
public:
    InteriorCheck(const Interior& interior, const Room& room, const RoomFault& fail)
        : interior_{interior}, room_{room}, fail_{fail} {}

    void check_furniture() {
        if (interior_.chest_tile) place("chest", *interior_.chest_tile);
        if (interior_.block_tile) place("push block", *interior_.block_tile);
        if (interior_.second_block_tile) place("second block", *interior_.second_block_tile);
        for (const Stash& stash : interior_.buried) {
            if (interior_.tile(stash.tile) != Tile::Earth || !stash.item || stash.item->precious) {
                fail_("buried thing", stash.tile, "must be a coin, gem or heart in loose earth");
            }
        }
        // Only a pot may hide it.
        if (interior_.switch_tile) require_ground("switch", *interior_.switch_tile);
        if (room_.boss) require_ground("way down", way_down_tile);
        for (const Stash& pot : interior_.pots) {
            place("pot", pot.tile);
            if (pot.item == items::key) fail_("pot", pot.tile, "cannot hold a key");
        }
    }

    void check_puzzle() const {
        const Puzzle puzzle = interior_.puzzle;
        if (room_.boss != (puzzle == Puzzle::Boss)) {
            refuse("the puzzle of the boss room, and of no other, is \"boss\"");
        }
        if (room_.boss && interior_.switch_tile) {
            fail_("switch", *interior_.switch_tile, "is in the boss room, which has none");
        }
        const bool by_switch = puzzle < Puzzle::Boss || puzzle == Puzzle::Ice ||
                               puzzle == Puzzle::Crystals || puzzle == Puzzle::Tool;
        if (by_switch && !interior_.switch_tile) refuse("there is no switch to open its doors");
        if (!by_switch && interior_.switch_tile) {
            fail_("switch", *interior_.switch_tile, "has no part in the room's puzzle");
        }
        check_blocks();
        check_puzzle_tiles();
    }

    void check_entrance(Side side) const {
        for (const Point tile : entrance_tiles(side)) {
            std::string_view what = occupant(tile);
            if (interior_.tile(tile) == Tile::Ice) what = "ice";
            // The block would end there.
            if (interior_.block_tile && tile == interior_.switch_tile) what = "push block's switch";
            if (!what.empty()) fail_(what, tile, "is where the hero comes in");
        }
    }

    void check_enemies() const {
        for (const Post& post : interior_.enemies) {
            const EnemyKind& kind = *post.kind;
            const Point tile = tile_of(post.position);
            if (kind.floor_boss() && !room_.boss)
                fail_(kind.name, tile, "is outside the boss room");
            if (within_walls(post.position, kind.radius) != post.position) {
                fail_(kind.name, tile, "is in the room's wall");
            }
            if (!kind.flies && !kind.boss()) require_ground(kind.name, tile);
        }
        const auto bosses =
            std::ranges::count_if(interior_.enemies, &EnemyKind::floor_boss, &Post::kind);
        if (room_.boss && bosses != 1) refuse("the boss room needs one boss, and has {}", bosses);
    }

    void check_pickups() const {
        std::size_t precious = std::ranges::count_if(
            interior_.pots, [](const Stash& pot) { return pot.item && pot.item->precious; });
        int keys = 0;
        for (const Pickup& pickup : interior_.pickups) {
            const Item* const item = pickup.item;
            const Point tile = tile_of(pickup.position);
            // The boomerang fetches from over a pit.
            if (interior_.tile(tile) != Tile::Pit) require_ground(item->name, tile);
            if (item == items::key &&
                (++keys > 1 || room_.key == 0 || pickup.value != int{room_.key})) {
                fail_("key", tile, "is not the room's one key");
            }
            if ((item == items::gem || item == items::coin) &&
                !in_range(pickup.value, 1, tuning.huge_gem)) {
                fail_(item->name, tile, fmt::format("must be worth from 1 to {}", tuning.huge_gem));
            }
            precious += item->precious ? 1 : 0;
        }
        if (precious > Lying::max_size()) {
            refuse("a room holds at most {} things other than hearts and gems", Lying::max_size());
        }
        if (room_.key != 0 && !room_.boss && keys == 0 && !interior_.chest_tile) {
            refuse("there is no chest for its key, and the key is not on the floor");
        }
    }

private:
    void check_blocks() const {
        const Puzzle puzzle = interior_.puzzle;
        const bool two = puzzle == Puzzle::TwoBlocks;
        const bool any = two || puzzle == Puzzle::PushBlock || puzzle == Puzzle::Fences;
        if (interior_.block_tile && !any) {
            fail_("push block", *interior_.block_tile, "needs the puzzle \"push_block\"");
        }
        if (interior_.second_block_tile && !two) {
            fail_("second block", *interior_.second_block_tile, "needs the puzzle \"two_blocks\"");
        }
        if (any && !interior_.block_tile)
            refuse("the puzzle \"{}\" needs a block", enum_name(puzzle));
        if (two && !interior_.second_block_tile)
            refuse("the puzzle \"two_blocks\" needs a second block");
        if (!any || puzzle == Puzzle::PushBlock) return;
        if (interior_.all(Tile::Plate).size() != (two ? 2 : 1)) {
            refuse("the puzzle \"{}\" needs a plate for each block, and no more",
                   enum_name(puzzle));
        }
        // It bounds the solver's work.
        if (interior_.all(Tile::Paving).size() > Interior::most_paving) {
            refuse("a room has at most {} tiles of paving", Interior::most_paving);
        }
    }

    void check_puzzle_tiles() const {
        const Puzzle puzzle = interior_.puzzle;
        const auto allow = [&](Tile kind, std::string_view what, bool allowed) {
            if (allowed) return;
            interior_.all(kind).for_each(
                [&](Point tile) { fail_(what, tile, "has no part in the room's puzzle"); });
        };
        const bool swaps = puzzle == Puzzle::Crystals || puzzle == Puzzle::Tool;
        allow(Tile::Ice, "ice", puzzle == Puzzle::Ice);
        allow(Tile::Lamp, "lamp", puzzle == Puzzle::Torches);
        allow(Tile::RedWall, "red wall", swaps);
        allow(Tile::BlueWall, "blue wall", swaps);
        allow(Tile::Crystal, "crystal", swaps);
        if (puzzle != Puzzle::Torches) return;
        if (!in_range(interior_.all(Tile::Lamp).size(), 1, Interior::most_lamps) ||
            interior_.fuse_ticks == 0) {
            refuse(R"(the puzzle "torches" needs 1 to {} lamps, and "fuse_ticks")",
                   Interior::most_lamps);
        }
    }

    /// What keeps anything else off a tile, if anything does.
    std::string_view occupant(Point tile) const {
        if (!room_floor.contains(tile)) return "room's wall";
        switch (interior_.tile(tile)) {
        case Tile::Wall:
        case Tile::RedWall:
        case Tile::BlueWall:
        case Tile::Block: return "wall";
        case Tile::Fence:
        case Tile::Rock:
        case Tile::Post:
        case Tile::Crystal:
        case Tile::Lamp:
        case Tile::Shrine:
        case Tile::Cage:
        case Tile::Landmark: return enum_name(interior_.tile(tile));
        case Tile::Torch: return "torch";
        case Tile::Pit: return "pit";
        default: return furniture_[tile.y][tile.x];
        }
    }

    void require_ground(std::string_view what, Point tile) const {
        const std::string_view there = occupant(tile);
        if (!there.empty()) fail_(what, tile, fmt::format("shares its tile with the {}", there));
    }

    void place(std::string_view what, Point tile) {
        require_ground(what, tile);
        furniture_[tile.y][tile.x] = what;
    }

    const Interior& interior_;
    const Room& room_;
    const RoomFault& fail_;
    std::array<std::array<std::string_view, room_columns>, room_rows> furniture_{};
};

} // namespace
} // namespace dungeon

std::string room_at(Point cell) { return fmt::format("the room at ({}, {})", cell.x, cell.y); }

void check_interior(const dungeon::Interior& interior, const Room& room, bool first, Point origin) {
    find_faults(interior, room, first, [&](auto what, Point tile, auto fault) {
        refuse("the {} at ({}, {}) {}", what, origin.x + tile.x, origin.y + tile.y, fault);
    });
}

void find_faults(const dungeon::Interior& interior, const Room& room, bool first,
                 const RoomFault& fail) {
    dungeon::InteriorCheck check{interior, room, fail};
    check.check_furniture();
    check.check_enemies();
    check.check_puzzle();
    check.check_pickups();
    for (const Side side : all_sides) {
        // Play starts as if by the lower door, whether or not there is one.
        if (room.door(side) || (first && side == Side::Down)) check.check_entrance(side);
    }
}

dungeon::Puzzle puzzle_made_by(const dungeon::Interior& interior, const Room& room,
                               bool with_tool) {
    using enum dungeon::Puzzle;
    using dungeon::Tile;
    const auto has = [&](Tile kind) { return !interior.all(kind).empty(); };
    if (room.boss) return Boss;
    if (has(Tile::Ice)) return Ice;
    if (has(Tile::Lamp)) return Torches;
    if (has(Tile::Plate) && interior.block_tile)
        return interior.second_block_tile ? TwoBlocks : Fences;
    if (room.role == RoomRole::Gate) return Tool;
    if (has(Tile::Crystal)) return Crystals;
    if (with_tool && !interior.switch_tile) {
        return room.role == RoomRole::Crossing || interior.enemies.empty() ? Open : Fight;
    }
    if (interior.block_tile) return PushBlock;
    const auto hides = [&](const dungeon::Stash& pot) { return pot.tile == interior.switch_tile; };
    return std::ranges::any_of(interior.pots, hides) ? UnderPot : InTheOpen;
}

void join_rooms(Dungeon& dungeon, const std::function<std::string(Point)>& name_room) {
    // With a border, so that every room has four neighbouring cells.
    const int side = dungeon.grid + 2;
    std::vector<int> rooms_by_cell(static_cast<std::size_t>(side) * side, no_room);
    const auto slot_of = [&](Point p) -> int& { return rooms_by_cell[(p.y + 1) * side + p.x + 1]; };
    for (int index = 0; const Room& room : dungeon.rooms) {
        int& slot = slot_of(room.cell);
        if (slot != no_room) refuse("two rooms are at ({}, {})", room.cell.x, room.cell.y);
        slot = index++;
    }
    for (Room& room : dungeon.rooms) {
        for (const Side way : all_sides) {
            Doorway& door = room.door(way);
            if (!door) continue;
            const auto refuse_door = [&](std::string_view fault) {
                refuse("the {} door of {} {}", name(way), name_room(room.cell), fault);
            };
            door.leads_to = slot_of(room.cell + offset(way));
            if (!door) refuse_door("leads to no room");
            const Doorway back = dungeon.rooms[door.leads_to].door(opposite(way));
            if (!back) refuse_door("has no door to match it in the next room");
            if (back.lock != door.lock) refuse_door("has another lock on its other side");
        }
    }
    if (const auto bosses = std::ranges::count(dungeon.rooms, true, &Room::boss); bosses != 1) {
        refuse("a dungeon has one boss room, and this has {}", bosses);
    }
}

} // namespace burrowbound
