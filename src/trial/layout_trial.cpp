#include "base/enum_names.hpp"
#include "formats/pack_rules.hpp"
#include "sim/dungeon/floor.hpp"
#include "sim/dungeon/layout.hpp"
#include "sim/dungeon/tuning.hpp"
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

class LayoutTrial {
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
        if (floors.empty() || !dungeon::unknown_names(pack_).empty()) return std::move(problems_);

        // The furnishings, the floors and the doors to come in by all take turns.
        const std::size_t trials = std::max({furnishings.size(), floors.size(), all_sides.size()});
        for (std::size_t turn = 0; turn < trials && problems_.empty(); ++turn) {
            furnishing_ = furnishings[turn % furnishings.size()];
            send_in_the_bot(floors[turn % floors.size()], all_sides[(turn + turn / 4) % 4]);
        }
        return std::move(problems_);
    }

private:
    Excerpt source_of(Point tile) const {
        Point at = tile - dungeon::room_floor.corner();
        if (furnishing_.mirror.left_right) at.x = Layout::width - 1 - at.x;
        if (furnishing_.mirror.top_bottom) at.y = Layout::height - 1 - at.y;
        return layout_.source_of(at);
    }

    /// A place is blamed once, however many furnishings it spoils.
    void require(bool holds, Point tile, std::string_view cause) {
        if (holds) return;
        const Excerpt where = source_of(tile);
        const auto is_here = [&](const PackProblem& problem) {
            return problem.line == where.line && problem.column == where.column;
        };
        if (std::ranges::any_of(problems_, is_here)) return;
        const bool mirrored = furnishing_.mirror.left_right || furnishing_.mirror.top_bottom;
        const bool plain =
            furnishing_.puzzle == Puzzle::InTheOpen || layout_.role != RoomRole::Room;
        problems_.emplace_back(where,
                               fmt::format("{}{}{}{}", cause, mirrored ? ", when mirrored" : "",
                                           plain ? "" : ", with the puzzle ",
                                           plain ? "" : enum_name(furnishing_.puzzle)));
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
        // From a door that is shut off, everything else would be blamed too.
        if (!check_doors(interior, reach)) return;

        if (const auto chest = interior.chest_tile) {
            require(beside(reach, *chest), *chest, "there is no way to the chest");
        }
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

    bool check_doors(const Interior& interior, const TileSet& reach) {
        bool all_reached = true;
        for (const Side side : all_sides) {
            for (const Point tile : dungeon::entrance_tiles(side)) {
                require(interior.tile(tile) == dungeon::Tile::Floor, tile,
                        "a door may open here, so this must be bare floor");
                require(reach.has(tile), tile,
                        "a door may open here, and there is no way to it from another");
                all_reached = all_reached && reach.has(tile);
            }
        }
        return all_reached;
    }

    void check_posts(const TileSet& reach, Side door) {
        if (layout_.role == RoomRole::Boss) {
            const Point middle = dungeon::tile_of(dungeon::room_span / 2);
            require(reach.has(middle), middle, "there is no way to the boss, who stands here");
        }
        for (int y = dungeon::room_floor.y; y < dungeon::room_floor.bottom(); ++y) {
            for (int x = dungeon::room_floor.x; x < dungeon::room_floor.right(); ++x) {
                if (source_of({x, y}).text != "e") continue;
                const int gap =
                    dungeon::gap(dungeon::centre_of({x, y}), dungeon::entrance_position(door));
                require(reach.has({x, y}), {x, y}, "there is no way to this enemy");
                require(gap >= dungeon::tuning.entrance_clearance, {x, y},
                        "this enemy starts too near a door");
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
    Problems problems_;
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

Problems try_layouts(const Pack& pack) {
    Problems problems;
    for (const Layout& layout : pack.layouts()) {
        std::ranges::move(try_layout(layout, pack), std::back_inserter(problems));
    }
    return problems;
}

} // namespace burrowbound::trial
