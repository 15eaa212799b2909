#pragma once

#include <burrowbound/dungeon_generator.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

/// Checks on a finished dungeon that share no code with the generator.
namespace burrowbound::checks {

/// Each room's distance from the start through the doors that `passable` allows, or -1.
template <class Passable>
std::vector<int> distances(const Dungeon& dungeon, Passable passable) {
    std::vector<int> distance(dungeon.rooms.size(), -1);
    std::vector<int> queue{0};
    distance[0] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Doorway door : dungeon.rooms[queue[head]].doors) {
            if (!door || distance[door.leads_to] >= 0 || !passable(door)) continue;
            distance[door.leads_to] = distance[queue[head]] + 1;
            queue.push_back(door.leads_to);
        }
    }
    return distance;
}

inline std::vector<int> distances(const Dungeon& dungeon) {
    return distances(dungeon, [](Doorway) { return true; });
}

/// Empty if the rooms are distinct, on the grid and connected, with a door wherever two touch.
inline std::string_view layout_fault(const Dungeon& dungeon) {
    const int side = dungeon.grid;
    std::vector<int> room_at(static_cast<std::size_t>(side) * side, no_room);
    const Rect grid{0, 0, side, side};
    for (int index = 0; const Room& room : dungeon.rooms) {
        if (!grid.contains(room.cell)) return "a room is off the grid";
        int& slot = room_at[room.cell.y * side + room.cell.x];
        if (slot != no_room) return "two rooms share a cell";
        slot = index++;
    }
    for (const Room& room : dungeon.rooms) {
        for (const Side way : all_sides) {
            const Point next = room.cell + offset(way);
            const int neighbour = grid.contains(next) ? room_at[next.y * side + next.x] : no_room;
            if (room.door(way).leads_to != neighbour) return "a door is missing or misplaced";
            if (neighbour != no_room &&
                dungeon.rooms[neighbour].door(opposite(way)).lock != room.door(way).lock) {
                return "a door's two sides differ";
            }
        }
    }
    return std::ranges::min(distances(dungeon)) < 0 ? "a room is cut off" : "";
}

/// Tries every order of opening locks, and says whether one of them leaves rooms out of reach.
inline bool can_get_stuck(const Dungeon& dungeon, std::uint64_t opened = 1) {
    const auto reach =
        distances(dungeon, [&](Doorway door) { return (opened >> door.lock & 1U) != 0; });
    std::uint64_t keys = 0;
    std::uint64_t locks_met = 0;
    for (std::size_t index = 0; index < reach.size(); ++index) {
        if (reach[index] < 0) continue;
        keys |= std::uint64_t{1} << dungeon.rooms[index].key;
        for (const Doorway door : dungeon.rooms[index].doors)
            locks_met |= std::uint64_t{1} << door.lock;
    }
    const std::uint64_t choices = keys & locks_met & ~opened;
    if (choices == 0) return std::ranges::min(reach) < 0;
    for (int lock = 1; lock <= max_locks; ++lock) {
        const std::uint64_t bit = std::uint64_t{1} << lock;
        if ((choices & bit) != 0 && can_get_stuck(dungeon, opened | bit)) return true;
    }
    return false;
}

/// Empty if the boss is farthest, cuts nothing off and needs each of up to `wanted` keys.
inline std::string_view lock_fault(const Dungeon& dungeon, int wanted) {
    const auto& rooms = dungeon.rooms;
    if (std::ranges::count(rooms, true, &Room::boss) != 1) return "not one boss";
    const auto boss = std::ranges::find(rooms, true, &Room::boss) - rooms.begin();
    const auto distance = distances(dungeon);
    if (distance[boss] != std::ranges::max(distance)) return "the boss is not the farthest room";
    const auto around_boss =
        distances(dungeon, [&](Doorway door) { return door.leads_to != boss; });
    if (std::ranges::count(around_boss, -1) > 1) return "the boss cuts a room off";

    const int locks = std::min(wanted, distance[boss]);
    if (std::ssize(rooms) - std::ranges::count(rooms, 0, &Room::key) != locks)
        return "a key too many or few";
    for (const Doorway door : rooms[boss].doors) {
        if (door && int{door.lock} != locks) return "the boss is not behind the last lock";
    }
    for (int lock = 1; lock <= locks; ++lock) {
        // Doors into a later region carry that region's lock, whose key lies behind this one.
        const auto without =
            distances(dungeon, [&](Doorway door) { return int{door.lock} < lock; });
        for (std::size_t index = 0; index < rooms.size(); ++index) {
            if (int{rooms[index].key} == lock && without[index] < 0)
                return "a key is behind its lock";
            if (int{rooms[index].key} > lock && without[index] >= 0)
                return "a lock can be walked around";
        }
        if (without[boss] >= 0) return "the boss can be reached without a key";
    }
    return can_get_stuck(dungeon) ? "some order of locks gets stuck" : "";
}

} // namespace burrowbound::checks
