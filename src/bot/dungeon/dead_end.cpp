#include "bot/dungeon/dead_end.hpp"

#include <algorithm>
#include <bitset>
#include <vector>

namespace burrowbound::dungeon {
namespace {

using Sides = std::bitset<4>;

/// The most that a hero might do in a room.
struct Prospects {
    Sides exits{0b1111};
    bool key = true;
    bool way_down = true;
};

/// Adds every tile that `step` allows from one that is in the set.
template <class Step>
TileSet flood(std::vector<Point> open, Step step) {
    TileSet reached;
    while (!open.empty()) {
        const Point tile = open.back();
        open.pop_back();
        if (!room_floor.contains(tile) || reached.has(tile)) continue;
        reached.add(tile);
        for (const Point way : compass) {
            const Point by{sign(way.x), sign(way.y)};
            if (step(tile, by)) open.push_back(tile + by);
        }
    }
    return reached;
}

/// Pots and the block can be moved, so only the terrain counts. A toehold takes the hero across
/// the corner where two pits meet, but never across a whole one.
TileSet walkable_from(std::vector<Point> starts, const Terrain& terrain) {
    return flood(std::move(starts), [&](Point tile, Point by) {
        return !terrain.solid.has(tile + by) && !terrain.pits.has(tile + by) &&
               !(terrain.solid.has(tile + Point{by.x, 0}) &&
                 terrain.solid.has(tile + Point{0, by.y}));
    });
}

/// As if the hero could get behind the block wherever there is no wall.
TileSet pushable_from(std::vector<Point> starts, const Terrain& terrain) {
    const TileSet stops = terrain.solid | terrain.pits | terrain.spikes;
    return flood(std::move(starts), [&](Point tile, Point by) {
        const bool room_behind =
            !terrain.solid.has(tile - by) || terrain.interior.tile(tile - by) == Tile::Door;
        return (by.x == 0 || by.y == 0) && !stops.has(tile + by) && room_behind;
    });
}

Prospects prospects_in(const World& world, int index, Sides entered) {
    const Terrain terrain{interior_of(world.dungeon(), index)};
    const Interior& interior = terrain.interior;
    // What Burrow, the tools and puzzles allow is not worked out here, so it is all granted.
    if (needs_thought(interior.puzzle) || !(terrain.fences | terrain.posts).empty()) return {};
    std::vector<Point> starts;
    if (index == world.room_index())
        starts.push_back(tile_of(within_walls(world.hero().position, 1)));
    for (const Side side : all_sides) {
        if (!entered[index_of(side)]) continue;
        for (const Point tile : entrance_tiles(side)) starts.push_back(tile);
    }
    const TileSet reach = walkable_from(std::move(starts), terrain);
    const auto within_reach = [&](Point tile) { return reach.touches(centre_of(tile), tile_span); };

    const RoomState* const state = world.room_state(index);
    bool opens = !interior.switch_tile || (state && state->solved);
    if (!opens && reach.has(*interior.switch_tile)) {
        const Point home = interior.block_tile.value_or(*interior.switch_tile);
        opens =
            pushable_from({home, state && interior.block_tile ? state->block.tile : home}, terrain)
                .has(*interior.switch_tile);
    }
    // A key on the floor may be fetched by the boomerang.
    Prospects prospects{.key = !interior.keeps_key_in_chest() || within_reach(*interior.chest_tile),
                        .way_down = within_reach(way_down_tile)};
    for (const Side side : all_sides) {
        const bool near =
            std::ranges::any_of(entrance_tiles(side), [&](Point tile) { return reach.has(tile); });
        prospects.exits[index_of(side)] = opens && near;
    }
    return prospects;
}

/// Floods the rooms, keeping track of the doors by which each has been entered.
class Exploration {
public:
    Exploration(const World& world, bool inside)
        : world_{world}, rooms_{world.dungeon().rooms}, inside_{inside},
          keys_{world.live().keys | world.live().opened_locks}, entered_(rooms_.size()) {}

    bool finds_way_down() {
        open_.push_back({world_.room_index(), world_.live().entrance});
        while (!open_.empty()) {
            const auto [index, side] = open_.back();
            open_.pop_back();
            if (entered_[index][index_of(side)]) continue;
            inside_ ? entered_[index].set(index_of(side)) : entered_[index].set();
            if (explore(index)) return true;
        }
        return false;
    }

    bot::Proof failure() const {
        using Code = bot::Reason::Code;
        bot::Proof proof{.verdict = bot::Verdict::Unbeatable,
                         .stuck_at = rooms_[world_.room_index()].cell,
                         .reason = {Code::NoDoorsToBoss}};
        if (std::ranges::none_of(rooms_, &Room::boss)) {
            proof.reason = {Code::NoBoss};
            return proof;
        }
        for (int lock = max_locks; lock > 0; --lock) {
            for (const Arrival& barred : barred_by_lock_[lock]) {
                if (entered_[barred.room].any()) continue;
                proof.stuck_at = rooms_[barred.room].cell + offset(barred.side);
                proof.reason = {.code = Code::KeyOutOfReach, .lock = lock};
            }
        }
        // The plan alone allows a win, so the fault is in a room.
        for (int index = 0; inside_ && index < std::ssize(rooms_); ++index) {
            if (entered_[index].none() || !withholds(index)) continue;
            proof.stuck_at = rooms_[index].cell;
            proof.reason = {Code::RoomNotCrossable};
            break;
        }
        return proof;
    }

private:
    struct Arrival {
        int room;
        Side side;
    };

    bool explore(int index) {
        const Room& room = rooms_[index];
        const Prospects prospects =
            inside_ ? prospects_in(world_, index, entered_[index]) : Prospects{};
        if (room.boss && prospects.way_down) return true;
        if (prospects.key) {
            keys_ |= key_bit(room.key);
            std::vector<Arrival>& freed = barred_by_lock_[room.key];
            open_.insert(open_.end(), freed.begin(), freed.end());
            freed.clear();
        }
        for (const Side side : all_sides) {
            const Doorway& door = room.door(side);
            if (!door || !prospects.exits[index_of(side)]) continue;
            (passable(door, keys_) ? open_ : barred_by_lock_[door.lock])
                .push_back({door.leads_to, opposite(side)});
        }
        return false;
    }

    /// Whether a room keeps the hero from its key, the way down or a room not otherwise reached.
    bool withholds(int index) const {
        const Room& room = rooms_[index];
        const Prospects prospects = prospects_in(world_, index, entered_[index]);
        return room.boss || (room.key != 0 && !prospects.key) ||
               std::ranges::any_of(all_sides, [&](Side side) {
                   const Doorway& door = room.door(side);
                   return door && !prospects.exits[index_of(side)] &&
                          entered_[door.leads_to].none();
               });
    }

    const World& world_;
    const std::vector<Room>& rooms_;
    bool inside_;
    std::uint64_t keys_;
    std::vector<Sides> entered_;
    std::vector<Arrival> open_;
    std::array<std::vector<Arrival>, max_locks + 1> barred_by_lock_;
};

} // namespace
} // namespace burrowbound::dungeon

namespace burrowbound::bot {

std::optional<Proof> dead_end(const dungeon::World& world, Scrutiny scrutiny) {
    dungeon::Exploration exploration{world, scrutiny == Scrutiny::InsideRooms};
    if (exploration.finds_way_down()) return std::nullopt;
    return exploration.failure();
}

} // namespace burrowbound::bot
