#include "base/enum_names.hpp"
#include "formats/pack_rules.hpp"
#include "sim/dungeon/floor.hpp"
#include "sim/dungeon/layout.hpp"
#include "sim/dungeon/world.hpp"
#include "trial/room_bench.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::trial {
namespace {

using dungeon::Furnishing;
using dungeon::Interior;
using dungeon::Puzzle;
using dungeon::Terrain;
using dungeon::TileSet;

constexpr int boomerang_tiles = 5;

/// Whether a boomerang thrown from somewhere in `reach` gets to the tile.
bool fetchable(const Terrain& terrain, const TileSet& reach, Point tile) {
    return std::ranges::any_of(all_sides, [&](Side side) {
        for (int i = 0; i <= boomerang_tiles && !terrain.solid.has(tile + offset(side) * i); ++i) {
            if (reach.has(tile + offset(side) * i)) return true;
        }
        return false;
    });
}

/// Every mirror and puzzle that the game can deal a layout of this role.
std::vector<Furnishing> furnishings_for(RoomRole role) {
    std::vector<Furnishing> all;
    for (const dungeon::Mirror mirror :
         {dungeon::Mirror{}, {true, false}, {false, true}, {true, true}}) {
        for (const Puzzle puzzle : dungeon::puzzles_for(role)) {
            all.push_back({.mirror = mirror, .puzzle = puzzle, .chest = role != RoomRole::Boss});
        }
        if (role != RoomRole::Room) break;
    }
    return all;
}

class LayoutTrial final : public RoomTrial {
public:
    LayoutTrial(const Layout& layout, const Pack& pack) : layout_{layout}, pack_{pack} {}

    Problems run() {
        const std::vector<Furnishing> furnishings = furnishings_for(layout_.role);
        for (const Furnishing& furnishing : furnishings) {
            furnishing_ = furnishing;
            for (; furnishing_.variant < layout_.variant_count(); ++furnishing_.variant) {
                for (unsigned doors = 1; doors < door_sets; ++doors) check_ways(doors);
            }
        }
        const std::vector<int> floors = floors_dealing(layout_, pack_, false);
        if (floors.empty() || !dungeon::unknown_names(pack_).empty()) return problems();

        // The furnishings, the floors and the doors to come in by all take turns.
        const std::size_t trials = std::max({furnishings.size(), floors.size(), all_sides.size()});
        for (std::size_t turn = 0; turn < trials && problems().empty(); ++turn) {
            furnishing_ = furnishings[turn % furnishings.size()];
            send_in_the_bot(floors[turn % floors.size()], all_sides[(turn + turn / 4) % 4]);
        }
        return problems();
    }

private:
    Excerpt source_of(Point tile) const override {
        Point at = tile - dungeon::room_floor.corner();
        if (furnishing_.mirror.left_right) at.x = Layout::width - 1 - at.x;
        if (furnishing_.mirror.top_bottom) at.y = Layout::height - 1 - at.y;
        return layout_.source_of(at);
    }

    std::string circumstances() const override {
        const bool mirrored = furnishing_.mirror.left_right || furnishing_.mirror.top_bottom;
        std::string text = mirrored ? ", when mirrored" : "";
        if (furnishing_.puzzle != Puzzle::InTheOpen && layout_.role == RoomRole::Room)
            text += ", with the puzzle " + enum_name(furnishing_.puzzle);
        return text;
    }

    void check_ways(unsigned doors) {
        const Room room = crossing(doors).rooms[0];
        furnishing_.rng = {doors};
        const Terrain terrain{dungeon::furnish(layout_, room, furnishing_)};
        const Interior& interior = terrain.interior;
        for (const Side side : all_sides) {
            if (!room.door(side)) continue;
            check_from(terrain, side, interior.block_tile);
            if (interior.block_tile) check_from(terrain, side, interior.switch_tile);
        }
    }

    /// What can be reached from one door with the block at `block`.
    void check_from(const Terrain& terrain, Side door, std::optional<Point> block) {
        const Interior& interior = terrain.interior;
        TileSet blocked = terrain.solid | terrain.pits;
        if (block) blocked.add(*block);
        const Point entrance = dungeon::tile_of(dungeon::entrance_position(door));
        const TileSet past_pots = dungeon::reachable_from(entrance, blocked);
        for (const dungeon::Stash& pot : interior.pots) blocked.add(pot.tile);
        const TileSet reach = dungeon::reachable_from(entrance, blocked);
        bool doors_joined = true;
        for (const Side side : all_sides) doors_joined &= check_door(interior, reach, side);
        // From a door that is shut off, everything else would be blamed too.
        if (!doors_joined) return;

        check_chest(interior, reach);
        for (const dungeon::Stash& pot : interior.pots) {
            require(past_pots.has(pot.tile), pot.tile, "there is no way to this pot");
        }
        for (const dungeon::Pickup& gem : interior.pickups) {
            const Point tile = dungeon::tile_of(gem.position);
            require(fetchable(terrain, past_pots, tile), tile,
                    "neither the hero nor the boomerang can reach this gem");
        }
        check_posts(reach, door);
        const auto floor_switch = interior.switch_tile;
        if (!floor_switch || layout_.role == RoomRole::Boss) return;
        require(beside(reach, *floor_switch), *floor_switch, "there is no way to the switch");
        if (block && block != floor_switch) {
            require(dungeon::next_push(terrain, interior.pots, *block, entrance).has_value(),
                    *block, "the block cannot be pushed onto the switch");
        }
    }

    void check_posts(const TileSet& reach, Side door) {
        if (layout_.role == RoomRole::Boss) check_arena(reach);
        for (int y = dungeon::room_floor.y; y < dungeon::room_floor.bottom(); ++y) {
            for (int x = dungeon::room_floor.x; x < dungeon::room_floor.right(); ++x) {
                if (source_of({x, y}).text == "e") check_post(reach, {x, y}, door);
            }
        }
    }

    void send_in_the_bot(int floor, Side door) {
        Errand errand = errand_on(pack_, floor, layout_.role, door, opposite(door));
        const Encounter& encounter = *errand.plan.design().encounter;
        const Room room = errand.plan.rooms[0];
        if (room.boss)
            furnishing_.enemies.push_back(dungeon::EnemyKind::named(encounter.boss.text));
        furnishing_.rng = {index_of(door) + all_sides.size() * index_of(furnishing_.puzzle)};
        for (int i = 0; layout_.role == RoomRole::Room && i < encounter.most_enemies; ++i) {
            const int pick = furnishing_.rng.below(static_cast<int>(encounter.enemies.size()));
            furnishing_.enemies.push_back(dungeon::EnemyKind::named(encounter.enemies[pick].text));
        }
        errand.inside = dungeon::furnish(layout_, room, furnishing_);
        const std::optional<Point> stuck = run_errand(std::move(errand));
        require(!stuck, stuck.value_or(Point{}),
                fmt::format("the bot gets stuck here on floor {}{}", floor,
                            room.boss ? ", where the boss needs an open arena" : ""));
    }

    const Layout& layout_;
    const Pack& pack_;
    Furnishing furnishing_;
};

} // namespace

Problems try_layout(const Layout& layout, const Pack& pack) {
    Problems faults = layout_faults(layout);
    if (!faults.empty()) return faults;
    const bool for_tool = layout.open || layout.role > RoomRole::Boss ||
                          (floors_dealing(layout, pack, false).empty() &&
                           !floors_dealing(layout, pack, true).empty());
    return for_tool ? try_site(layout, pack) : LayoutTrial{layout, pack}.run();
}

} // namespace burrowbound::trial
