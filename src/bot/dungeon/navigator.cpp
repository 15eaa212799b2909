#include "bot/dungeon/navigator.hpp"

#include "sim/dungeon/errands.hpp"
#include "sim/dungeon/tuning.hpp"

namespace burrowbound::dungeon::piloting {
namespace {

constexpr int rooms_searched_per_tick = 2'000;

} // namespace

void Navigator::think(const World& world) {
    const bool new_keys = world.live().keys != keys_ || has_tool_ == lacks_tool(world);
    if (world.room_index() != room_ || new_keys) {
        room_ = world.room_index();
        keys_ = world.live().keys;
        has_tool_ = !lacks_tool(world);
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
    boss_visit_.reset();
}

bool Navigator::can_pass(const World& world, int room, Side side) const {
    const Room& plan = world.dungeon().rooms[room];
    if (!passable(plan.door(side), keys_)) return false;
    if (plan.door(side).kind == DoorKind::Plain) return true;
    switch (world.door_kind(room, side)) {
    case DoorKind::Sealed: return plan.role != RoomRole::Gate || has_tool_;
    case DoorKind::Barred: return false;
    case DoorKind::Hidden: return curiosity_ == bot::Curiosity::Exhaustive;
    default: return true;
    }
}

bool Navigator::has_business_in(const World& world, int room) const {
    const Room& plan = world.dungeon().rooms[room];
    if (holds_prize(world, plan)) return true;
    if (curiosity_ == bot::Curiosity::Hurried || room == room_ || plan.boss) return false;
    const RoomState* const state = world.room_state(room);
    return state == nullptr || (plan.role == RoomRole::Gate && has_tool_ && !state->solved);
}

void Navigator::head_for(int place, const World& world) {
    for (int at = place; at != 0; at = visits_[at].from) {
        route_.push_back({visits_[visits_[at].from].room, visits_[at].by});
    }
    visits_.clear();
    consider_detour(world);
}

void Navigator::search(const World& world) {
    const std::vector<Room>& rooms = world.dungeon().rooms;
    for (int budget = rooms_searched_per_tick; budget > 0 && head_ < visits_.size(); --budget) {
        const int place = static_cast<int>(head_++);
        const int index = visits_[place].room;
        const bool leaves_boss = curiosity_ != bot::Curiosity::Hurried && place != 0;
        if (rooms[index].boss ? !leaves_boss : has_business_in(world, index))
            return head_for(place, world);
        if (rooms[index].boss) {
            boss_visit_ = place;
            continue;
        }
        for (const Side side : all_sides) {
            const int beyond = rooms[index].door(side).leads_to;
            if (!can_pass(world, index, side) || seen_[beyond]) continue;
            seen_[beyond] = true;
            visits_.push_back({beyond, place, side});
        }
    }
    if (head_ == visits_.size() && boss_visit_) head_for(*boss_visit_, world);
}

void Navigator::consider_detour(const World& world) {
    const Live& live = world.live();
    const bool container_left = live.treasures_found < tuning.container_chest;
    if (world.rules().tool != nullptr) return;
    if (route_.empty() || (live.inventory.has("boomerang") && !container_left)) return;
    const std::vector<Room>& rooms = world.dungeon().rooms;
    for (const Side side : all_sides) {
        const Doorway& door = rooms[room_].door(side);
        if (!can_pass(world, room_, side) || world.entered(door.leads_to)) continue;
        const Room& beyond = rooms[door.leads_to];
        const Doorway& back = beyond.door(opposite(side));
        if (!beyond.treasure || back.leads_to != room_ || !passable(back, keys_)) continue;
        if (side == route_.back().door) return;
        route_.push_back({door.leads_to, opposite(side)});
        return route_.push_back({room_, side});
    }
}

} // namespace burrowbound::dungeon::piloting
