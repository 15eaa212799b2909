#include "sim/dungeon/dealing.hpp"
#include "sim/dungeon/encounters.hpp"
#include "sim/dungeon/puzzle_maker.hpp"
#include "trial/room_bench.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::trial {
namespace {

using dungeon::Interior;
using dungeon::Kit;
using dungeon::Terrain;
using dungeon::TileSet;

/// Tries every variant with every set of doors. The doors are symmetrical, so that covers the
/// mirror images too.
class SiteTrial final : public RoomTrial {
public:
    SiteTrial(const Layout& layout, const Pack& pack)
        : layout_{layout}, pack_{pack}, floors_{floors_dealing(layout, pack, true)} {
        std::erase_if(floors_, [&](int floor) { return !is_meant_for(pack.floor(floor)); });
    }

    Problems run() {
        if (floors_.empty() || !dungeon::unknown_names(pack_).empty()) return {};
        for (variant_ = 0; variant_ < layout_.variant_count(); ++variant_) {
            for (unsigned doors = 1; doors < door_sets; ++doors)
                check(crossing(doors).rooms[0], doors);
        }
        // The variants, the floors and the doors take turns. One fight with a boss shows enough.
        for (int turn = 0; turn < (is_arena() ? 1 : 4) && problems().empty(); ++turn) {
            variant_ = Rng{}.branch(turn).below(layout_.variant_count());
            send_in_the_bot(floors_[turn % floors_.size()], all_sides[(turn + 1) % 4]);
        }
        return problems();
    }

private:
    bool is_meant_for(const FloorDesign& floor) const {
        return layout_.role != RoomRole::Gate || layout_.purpose.text == floor.tool.text;
    }

    /// What a hero holds on this floor, who may have been given the tools of those before.
    Inventory tools_on(int floor, bool earlier, bool own) const {
        Inventory inventory;
        for (int each = earlier ? 1 : floor; each <= floor; ++each) {
            const FloorDesign& design = pack_.floor(each);
            if (!design.has_tool() || (design.tool.text == pack_.floor(floor).tool.text && !own))
                continue;
            inventory.add(Kept{design.tool.text});
        }
        return inventory;
    }
    static Kit kit_with(const Inventory& tools) {
        return {true, tools.has("boomerang"), tools.has("bomb"), tools.has("vine")};
    }

    Excerpt source_of(Point tile) const override {
        return layout_.source_of(tile - dungeon::room_floor.corner());
    }

    std::string circumstances() const override {
        std::string text;
        layout_.for_each_choice(variant_, [&](std::string_view digits, std::string_view marks) {
            text += fmt::format("{}'{}' for {}", text.empty() ? ", with " : " and ", marks, digits);
        });
        return text;
    }

    /// Play starts as if by the lower door, whether or not there is one.
    bool is_entered(const Room& room, Side side) const {
        return room.door(side) || (layout_.open && side == Side::Down);
    }

    bool is_arena() const {
        return layout_.role == RoomRole::Boss || layout_.role == RoomRole::Miniboss;
    }

    Interior furnished(const Room& room, Side entrance, unsigned turn) const {
        const dungeon::Site site{.role = layout_.role,
                                 .entrance = entrance,
                                 .grade = static_cast<int>(turn % Layout::max_grade) + 1,
                                 .treasure = {dungeon::items::coin, {}, 1},
                                 .loose_coins = dungeon::coins_per_floor,
                                 .rng = Rng{turn}.branch(variant_)};
        return dungeon::furnish_site(layout_, room, {.variant = variant_}, site);
    }

    void check(const Room& room, unsigned doors) {
        std::optional<Terrain> terrain;
        for (const Side side : all_sides) {
            if (!is_entered(room, side)) continue;
            // Only a puzzle depends on the way in, and elsewhere every way leads both ways.
            if (!terrain || layout_.role == RoomRole::Puzzle) {
                terrain.emplace(
                    furnished(room, side, doors + door_sets * static_cast<unsigned>(side)));
                check_ways(*terrain, room, side);
            }
            if (layout_.role == RoomRole::Puzzle) check_puzzle(*terrain, side);
            if (layout_.role == RoomRole::Gate) check_gate(*terrain, side);
        }
        if (doors == door_sets - 1) check_posts(*terrain, room);
    }

    void check_ways(const Terrain& terrain, const Room& room, Side door) {
        const Interior& interior = terrain.interior;
        TileSet reach = dungeon::reach_when_solved(terrain, door, {});
        for (const Side side : all_sides) {
            if (is_entered(room, side)) check_door(interior, reach, side);
        }
        check_chest(interior, reach);
        interior.all(dungeon::Tile::Shrine).for_each([&](Point tile) {
            require(beside(reach, tile), tile, "there is no way to the shrine");
        });
        if (layout_.role == RoomRole::Gate) {
            reach = dungeon::reach_when_solved(terrain, door,
                                               kit_with(tools_on(floors_[0], false, true)));
        }
        if (layout_.role == RoomRole::Puzzle) return;
        for (const dungeon::Pickup& coins : interior.pickups) {
            const Point tile = dungeon::tile_of(coins.position);
            require(reach.has(tile), tile, "there is no way to these coins");
        }
        terrain.earth.for_each([&](Point tile) {
            require(reach.has(tile) || beside(reach, tile), tile, "there is no way to this earth");
        });
    }

    void check_posts(const Terrain& terrain, const Room& room) {
        const TileSet reach = dungeon::reach_when_solved(terrain, Side::Down, {});
        dungeon::Marks{layout_, room, {.variant = variant_}}.all('e').for_each([&](Point post) {
            for (const Side side : all_sides) check_post(reach, post, side);
        });
        if (is_arena()) check_arena(reach);
    }

    void check_puzzle(const Terrain& terrain, Side door) {
        const bool made = terrain.interior.puzzle != dungeon::Puzzle::Open;
        require(made && dungeon::moves_to_solve(terrain, door, {}).value_or(0) >=
                            dungeon::fewest_puzzle_moves,
                dungeon::entrance_tiles(door)[0],
                "for a hero who comes in here, the room yields no puzzle of four moves");
    }

    void check_gate(const Terrain& terrain, Side door) {
        const Point goal = terrain.interior.switch_tile.value_or(Point{});
        const Point entrance = dungeon::entrance_tiles(door)[0];
        const Kit own = kit_with(tools_on(floors_[0], false, true));
        const Kit earlier = kit_with(tools_on(floors_.back(), true, false));
        require(dungeon::moves_to_solve(terrain, door, own).has_value(), goal,
                "the tool does not get the hero to this switch");
        require(!dungeon::moves_to_solve(terrain, door, earlier), goal,
                "this switch can be reached without the tool");
        // The key that may lie there is needed before the tool.
        const TileSet blocked = terrain.solid | terrain.pits | terrain.rocks;
        const TileSet before =
            dungeon::reachable_with(terrain, blocked | terrain.swapping_walls[0], {}, entrance);
        if (const auto chest = terrain.interior.chest_tile) {
            require(beside(before, *chest), *chest, "this cannot be reached without the tool");
        }
        for (const Side side : all_sides) {
            const Point tile = dungeon::entrance_tiles(side)[0];
            require(before.has(tile) || terrain.interior.tile(dungeon::door_tiles(side).corner()) !=
                                            dungeon::Tile::Door,
                    tile, "this door cannot be reached without the tool");
        }
        dungeon::for_each_link(terrain, blocked, own, before, [&](const dungeon::Link& link) {
            require(dungeon::reachable_with(terrain, blocked, own, link.to).has(entrance), link.to,
                    "there is no way back from here");
        });
    }

    void send_in_the_bot(int floor, Side door) {
        const Side entrance = layout_.open ? Side::Down : door;
        const Side exit = layout_.open && door != Side::Down ? door : opposite(entrance);
        Errand errand = errand_on(pack_, floor, layout_.role, entrance, exit);
        Room& room = errand.plan.rooms[0];
        if (layout_.role == RoomRole::Gate || layout_.role == RoomRole::Puzzle) {
            room.door(exit).kind = DoorKind::Sealed;
        }
        errand.inventory = tools_on(floor, false, layout_.role == RoomRole::Gate || room.boss);
        errand.inside = furnished(room, entrance, static_cast<unsigned>(door));
        errand.inside.enemies = dungeon::enemies_at(
            errand.plan, layout_, room, {.variant = variant_}, {.depth = 50, .place = variant_});
        if (const auto stuck = run_errand(std::move(errand))) {
            require(false, *stuck, fmt::format("the bot gets stuck here on floor {}", floor));
        }
    }

    const Layout& layout_;
    const Pack& pack_;
    std::vector<int> floors_;
    int variant_ = 0;
};

} // namespace

Problems try_site(const Layout& layout, const Pack& pack) { return SiteTrial{layout, pack}.run(); }

} // namespace burrowbound::trial
