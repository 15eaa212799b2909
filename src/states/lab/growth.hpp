#pragma once

#include <burrowbound/dungeon_generator.hpp>

#include <algorithm>
#include <span>

/// What the lab reads from a dungeon that is being made.
namespace burrowbound::lab {

inline std::span<const Point> waiting_cells(const DungeonGenerator& generator) {
    return generator.queue().subspan(generator.head());
}

inline const Room& current_room(const DungeonGenerator& generator) {
    return *std::ranges::find(generator.dungeon().rooms, generator.current(), &Room::cell);
}

inline int door_count(const Room& room) {
    return static_cast<int>(std::ranges::count_if(room.doors, &Doorway::operator bool));
}

} // namespace burrowbound::lab
