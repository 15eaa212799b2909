#include "bot/dungeon/navigator.hpp"

#include "sim/dungeon/tuning.hpp"

namespace burrowbound::dungeon::piloting {
namespace {

constexpr int rooms_searched_per_tick = 2'000;

bool has_missing_key(const World& world, const Room& room) {
    return room.key != 0 && !world.has_key(room.key);
}

} // namespace

void Navigator::think(const World& world) {
    const bool new_keys = world.live().keys != keys_;
    if (world.room_index() != room_ || new_keys) {
        room_ = world.room_index();
        keys_ = world.live().keys;
        if (!route_.empty()) route_.pop_back();
        if (new_keys || route_.empty() || route_.back().room != room_) {
            begin_search(world);
        } else {
            consider_detour(world);
        }
    }
    if (head_ < visits_.size()) search(world);
}

std::optional<Side> Navigator::exit(const World& world) const {
    if (route_.empty() || route_.back().room != world.room_index()) return std::nullopt;
    return route_.back().door;
}

void Navigator::begin_search(const World& world) {
    route_.clear();
    seen_.assign(world.dungeon().rooms.size(), false);
    seen_[room_] = true;
    visits_.reserve(seen_.size());
    visits_.assign(1, {room_, 0, Side::Up});
    head_ = 0;
}

void Navigator::search(const World& world) {
    const std::vector<Room>& rooms = world.dungeon().rooms;
    for (int budget = rooms_searched_per_tick; budget > 0 && head_ < visits_.size(); --budget) {
        const int place = static_cast<int>(head_++);
        const Room& room = rooms[visits_[place].room];
        if (room.boss || has_missing_key(world, room)) {
            for (int at = place; at != 0; at = visits_[at].from) {
                route_.push_back({visits_[visits_[at].from].room, visits_[at].by});
            }
            visits_.clear();
            return consider_detour(world);
        }
        for (const Side side : all_sides) {
            const Doorway& door = room.door(side);
            if (!passable(door, keys_) || seen_[door.leads_to]) continue;
            seen_[door.leads_to] = true;
            visits_.push_back({door.leads_to, place, side});
        }
    }
}

void Navigator::consider_detour(const World& world) {
    const Live& live = world.live();
    const bool container_left = live.treasures_found < tuning.container_chest;
    if (route_.empty() || (live.inventory.has("boomerang") && !container_left)) return;
    const std::vector<Room>& rooms = world.dungeon().rooms;
    for (const Side side : all_sides) {
        const Doorway& door = rooms[room_].door(side);
        if (!passable(door, keys_) || world.entered(door.leads_to)) continue;
        const Room& beyond = rooms[door.leads_to];
        const Doorway& back = beyond.door(opposite(side));
        if (!beyond.treasure || back.leads_to != room_ || !passable(back, keys_)) continue;
        if (side == route_.back().door) return;
        route_.push_back({door.leads_to, opposite(side)});
        return route_.push_back({room_, side});
    }
}

} // namespace burrowbound::dungeon::piloting
