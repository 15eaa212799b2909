#pragma once

#include "sim/dungeon/world.hpp"

#include <optional>

/// What is left to do on a floor with a tool, and the way to it.
namespace burrowbound::dungeon {

inline bool lacks_tool(const World& world) {
    const Item* const tool = world.rules().tool;
    return tool != nullptr && !world.inventory().has(Kept{tool->name});
}

/// Whether the room has a key, or the floor's tool, that the hero has yet to take.
inline bool holds_prize(const World& world, const Room& room) {
    return (room.key != 0 && !world.has_key(room.key)) ||
           (room.role == RoomRole::Miniboss && lacks_tool(world));
}

/// The first door on the way, by rooms already seen, to the nearest in which something new can be
/// done. Nothing if that is this room.
std::optional<Side> way_to_errand(const World& world);

/// Whether Burrow, held, would set off there.
bool can_tunnel_on(const World& world);

} // namespace burrowbound::dungeon
