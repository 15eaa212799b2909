#include "gen/shaping/plan.hpp"
#include "gen/shaping/shaping.hpp"

#include <bitset>

/// Which doors a floor keeps.
namespace burrowbound::shaping {
namespace {

void join_all_that_touch(Plan& plan) {
    for (Room& room : plan.rooms) {
        for (const Side side : all_sides) {
            room.door(side).leads_to = plan.room_at(room.cell + offset(side));
        }
    }
}

/// A room of a square of four, which is the shortest ring.
int room_on_a_square(const Plan& plan) {
    for (int room = 0; room < plan.count(); ++room) {
        const auto is_room = [&](Point by) {
            return plan.room_at(plan.rooms[room].cell + by) != no_room;
        };
        if (is_room({1, 0}) && is_room({0, 1}) && is_room({1, 1})) return room;
    }
    return no_room;
}

/// A bit for each lock on the way to a room, and bit 0 for the tool.
using Needs = std::bitset<max_locks + 1>;

Needs needs_of(Plan& plan, int room) {
    Needs needs;
    for (; room != 0; room = plan.tree.parent(room)) {
        const Doorway& door = plan.door_of(room).second;
        if (door.lock != 0) needs.set(door.lock);
        if (door.kind == DoorKind::Sealed) needs.set(0);
    }
    return needs;
}

/// Negative unless whoever is in `from` could already have walked to `to`.
int worth_of_shortcut(Plan& plan, int from, int to) {
    const RoomTree& tree = plan.tree;
    const int gate = plan.gate();
    const bool from_miniboss = plan.rooms[from].role == RoomRole::Miniboss;
    if (!(plan.is_ordinary(from) || from_miniboss)) return -1;
    if (!(plan.is_ordinary(to) || to == 0 || to == gate)) return -1;
    const Needs held = needs_of(plan, from);
    if ((needs_of(plan, to) & ~held).any() || tree.depth(to) > tree.depth(from)) return -1;
    const int goal = held[0] ? tree.boss() : gate;
    const int spared = tree.distance(from, goal) - 1 - tree.distance(to, goal);
    const bool errand = from_miniboss || plan.rooms[from].key != 0;
    return tree.distance(from, to) + std::max(spared, 0) * (errand ? 6 : 2);
}

} // namespace

int close_loop(Dungeon& dungeon, Rng rng) {
    Plan plan{dungeon};
    if (const int room = room_on_a_square(plan); room != no_room) return room;
    // The two newest rooms cut nothing off, and two are enough to make a square with any pair.
    plan.rooms.resize(plan.rooms.size() - 2);
    for (int moved = 0; moved < 2; ++moved) {
        plan.dig([&](int, Point cell) {
            int squares = 0;
            for (const Point corner : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
                int rooms = 0;
                bool fits = true;
                for (const Point by : {corner, Point{corner.x, 0}, Point{0, corner.y}}) {
                    const bool built = plan.room_at(cell + by) != no_room;
                    rooms += built ? 1 : 0;
                    fits = fits && (built || plan.is_free(cell + by));
                }
                squares = std::max(squares, fits ? rooms : 0);
            }
            return squares * 8 + rng.below(8);
        });
    }
    join_all_that_touch(plan);
    return plan.count() - 1;
}

int keep_doors(Dungeon& dungeon, Rng rng) {
    const std::vector<Room> touching = dungeon.rooms;
    for (Room& room : dungeon.rooms) room.doors = {};
    // Growing mostly from the newest room gives a long main way, and now and then a branch.
    std::vector<bool> joined(touching.size());
    joined[0] = true;
    for (std::vector<int> growing{0}; !growing.empty();) {
        const int size = static_cast<int>(growing.size());
        const int place = rng.below(5) < 2 ? rng.below(size) : size - 1;
        const int room = growing[place];
        int choices = 0;
        Side way = Side::Up;
        for (const Side side : all_sides) {
            const Doorway& door = touching[room].door(side);
            if (door && !joined[door.leads_to] && rng.below(++choices) == 0) way = side;
        }
        if (choices == 0) {
            growing.erase(growing.begin() + place);
            continue;
        }
        const int next = touching[room].door(way).leads_to;
        join(dungeon.rooms, room, way, next);
        joined[next] = true;
        growing.push_back(next);
    }
    Plan plan{dungeon};
    const int boss = plan.dig([&](int host, Point cell) {
        return plan.tree.depth(host) * 8 + 4 - plan.rooms_touching(cell) + rng.below(10);
    });
    if (boss != no_room) plan.rooms[boss].boss = true;
    return boss;
}

int open_shortcut(Dungeon& dungeon) {
    Plan plan{dungeon};
    const auto [from, way] = plan.best_side([&](int room, Side side) {
        const int to = plan.room_at(plan.beside(room, side));
        return to == no_room || plan.rooms[room].door(side) ? -1
                                                            : worth_of_shortcut(plan, room, to);
    });
    if (from == no_room) return no_room;
    const int to = plan.room_at(plan.beside(from, way));
    join(plan.rooms, from, way, to);
    plan.rooms[to].door(opposite(way)).kind = DoorKind::Barred;
    return from;
}

} // namespace burrowbound::shaping
