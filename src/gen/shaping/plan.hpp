#pragma once

#include <burrowbound/dungeon.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace burrowbound::shaping {

inline void join(std::vector<Room>& rooms, int room, Side side, int beyond) {
    rooms[room].door(side).leads_to = beyond;
    rooms[beyond].door(opposite(side)).leads_to = room;
}

/// A floor that is being shaped, with its tree as it was when this was made.
class Plan {
public:
    explicit Plan(Dungeon& dungeon) : rooms{dungeon.rooms}, tree{dungeon}, grid_{dungeon.grid} {}

    int count() const { return static_cast<int>(rooms.size()); }
    int room_at(Point cell) const { return first_with(&Room::cell, cell); }
    Point beside(int room, Side side) const { return rooms[room].cell + offset(side); }
    bool is_free(Point cell) const {
        return Rect{0, 0, grid_, grid_}.contains(cell) && room_at(cell) == no_room;
    }
    int rooms_touching(Point cell) const {
        return static_cast<int>(std::ranges::count_if(
            all_sides, [&](Side side) { return room_at(cell + offset(side)) != no_room; }));
    }
    bool is_ordinary(int room) const {
        return room != 0 && !rooms[room].boss && rooms[room].role == RoomRole::Room;
    }
    int with_role(RoomRole role) const { return first_with(&Room::role, role); }
    /// The gate on the way to the boss.
    int gate() const {
        int room = tree.boss();
        while (room != no_room && rooms[room].role != RoomRole::Gate) room = tree.parent(room);
        return room;
    }

    /// The room and side that `worth(room, side)` values most. It values none that is negative.
    template <class Worth>
    std::pair<int, Side> best_side(Worth worth) const {
        std::pair best{no_room, Side::Up};
        for (int room = 0, most = -1; room < count(); ++room) {
            for (const Side side : all_sides) {
                if (const int value = worth(room, side); value > most) {
                    most = value;
                    best = {room, side};
                }
            }
        }
        return best;
    }

    /// Digs a dead end at the free cell that `worth(host, cell)` values most.
    template <class Worth>
    int dig(Worth worth) {
        const auto [host, way] = best_side([&](int room, Side side) {
            const Point cell = beside(room, side);
            return is_free(cell) ? worth(room, cell) : -1;
        });
        if (host == no_room) return no_room;
        rooms.push_back({.cell = beside(host, way)});
        join(rooms, host, way, count() - 1);
        return count() - 1;
    }

    /// Both sides of a dead end's door: its own, and the one that leads into it.
    std::pair<Doorway&, Doorway&> door_of(int room) {
        const Side back = room < tree.size() ? tree.way_back(room) : only_door(room);
        Doorway& own = rooms[room].door(back);
        return {own, rooms[own.leads_to].door(opposite(back))};
    }

    std::vector<Room>& rooms;
    const RoomTree tree;

private:
    template <class Value>
    int first_with(Value Room::* member, Value value) const {
        const auto found = std::ranges::find(rooms, value, member);
        return found == rooms.end() ? no_room : static_cast<int>(found - rooms.begin());
    }
    Side only_door(int room) const {
        for (const Side side : all_sides) {
            if (rooms[room].door(side)) return side;
        }
        return Side::Up;
    }

    int grid_;
};

} // namespace burrowbound::shaping
