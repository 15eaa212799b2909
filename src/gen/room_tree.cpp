#include <burrowbound/dungeon.hpp>

namespace burrowbound {

RoomTree::RoomTree(const Dungeon& dungeon) : nodes_(dungeon.rooms.size()) {
    const std::vector<Room>& rooms = dungeon.rooms;
    std::vector<int> order{0};
    order.reserve(rooms.size());
    for (std::size_t head = 0; head < order.size(); ++head) {
        const int room = order[head];
        if (rooms[room].boss) boss_ = room;
        for (const Side side : all_sides) {
            const Doorway& door = rooms[room].door(side);
            if (!door || door.leads_to == 0 || nodes_[door.leads_to].parent != no_room) continue;
            const Doorway& back = rooms[door.leads_to].door(opposite(side));
            if (door.kind == DoorKind::Barred || back.kind == DoorKind::Barred) continue;
            nodes_[door.leads_to] = {room, nodes_[room].depth + 1, 0, opposite(side)};
            order.push_back(door.leads_to);
        }
    }
    for (std::size_t place = order.size() - 1; place > 0; --place) {
        const Node& node = nodes_[order[place]];
        nodes_[node.parent].beyond += node.beyond + 1;
    }
}

bool RoomTree::leads_to(int from, int room) const {
    while (room != no_room && room != from) room = parent(room);
    return room != no_room;
}

int RoomTree::fork_of(int a, int b) const {
    while (a != b && a != no_room && b != no_room) {
        int& deeper = depth(a) > depth(b) ? a : b;
        deeper = parent(deeper);
    }
    return a == b ? a : 0;
}

} // namespace burrowbound
