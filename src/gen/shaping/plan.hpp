#pragma once

#include <burrowbound/dungeon.hpp>

#include <algorithm>
#include <optional>

namespace burrowbound::shaping {

/// A floor that is being shaped, with its tree as it was when this was made.
class Plan {
public:
    explicit Plan(Dungeon& dungeon) : rooms{dungeon.rooms}, tree{dungeon}, grid_{dungeon.grid} {}

    int count() const { return static_cast<int>(rooms.size()); }
    int room_at(Point cell) const {
        const auto found = std::ranges::find(rooms, cell, &Room::cell);
        return found == rooms.end() ? no_room : static_cast<int>(found - rooms.begin());
    }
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
    int with_role(RoomRole role) const {
        const auto found = std::ranges::find(rooms, role, &Room::role);
        return found == rooms.end() ? no_room : static_cast<int>(found - rooms.begin());
    }
    /// The gate on the way to the boss.
    int gate() const {
        int room = tree.boss();
        while (room != no_room && rooms[room].role != RoomRole::Gate) room = tree.parent(room);
        return room;
    }

    void join(int room, Side side, int beyond) {
        rooms[room].door(side).leads_to = beyond;
        rooms[beyond].door(opposite(side)).leads_to = room;
    }

    /// Digs a dead end off the room and side that `worth` values most. It values none that is
    /// negative.
    template <class Worth>
    int dig(Worth worth) {
        int best = -1;
        int host = no_room;
        Side way = Side::Up;
        for (int room = 0; room < count(); ++room) {
            for (const Side side : all_sides) {
                const Point cell = rooms[room].cell + offset(side);
                const int value = is_free(cell) ? worth(room, cell) : -1;
                if (value <= best) continue;
                best = value;
                host = room;
                way = side;
            }
        }
        if (host == no_room) return no_room;
        rooms.push_back({.cell = rooms[host].cell + offset(way)});
        join(host, way, count() - 1);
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
    Side only_door(int room) const {
        for (const Side side : all_sides) {
            if (rooms[room].door(side)) return side;
        }
        return Side::Up;
    }

    int grid_;
};

} // namespace burrowbound::shaping
