#include "sim/dungeon/errands.hpp"

#include <vector>

namespace burrowbound::dungeon {
namespace {

bool has_work_inside(const World& world, int room) {
    const Room& plan = world.dungeon().rooms[room];
    const bool can_be_solved = plan.role != RoomRole::Gate || !lacks_tool(world);
    return holds_prize(world, plan) || (can_be_solved && !world.room_state(room)->solved);
}

bool can_be_walked(const World& world, int room, Side side) {
    return passable(world.dungeon().rooms[room].door(side), world.live().keys) &&
           world.door_kind(room, side) == DoorKind::Plain;
}

} // namespace

std::optional<Side> way_to_errand(const World& world) {
    struct Stop {
        int room = no_room;
        std::optional<Side> first_door;
    };
    const std::vector<Room>& rooms = world.dungeon().rooms;
    std::vector<Stop> stops{{world.room_index(), {}}};
    std::vector<bool> seen(rooms.size());
    seen[world.room_index()] = true;
    // The boss can wait until there is nothing else.
    std::optional<Side> to_boss;
    for (std::size_t head = 0; head < stops.size(); ++head) {
        const auto [room, first_door] = stops[head];
        if (has_work_inside(world, room)) return first_door;
        for (const Side side : all_sides) {
            const int beyond = rooms[room].door(side).leads_to;
            if (!can_be_walked(world, room, side) || seen[beyond]) continue;
            seen[beyond] = true;
            if (rooms[beyond].boss) {
                to_boss = first_door;
            } else if (!world.entered(beyond)) {
                return first_door;
            } else {
                stops.push_back({beyond, first_door.value_or(side)});
            }
        }
    }
    return to_boss;
}

bool can_tunnel_on(const World& world) {
    return world.rules().tool != nullptr && world.hero_spec().burrow_ticks > 0 &&
           is_free(world.hero()) && !world.hero().carrying && world.live().room.enemies.empty() &&
           way_to_errand(world);
}

} // namespace burrowbound::dungeon
