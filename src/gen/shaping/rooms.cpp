#include "gen/shaping/plan.hpp"
#include "gen/shaping/shaping.hpp"

/// What each of a floor's rooms is for.
namespace burrowbound::shaping {
namespace {

/// Not counting the boss's.
constexpr int fewest_rooms_behind_gate = 3;

/// The room that `worth` values most. It values none that is negative.
template <class Worth>
int best_room(const Plan& plan, Worth worth) {
    int best = no_room;
    for (int room = 0, most = -1; room < plan.count(); ++room) {
        if (const int value = worth(room); value > most) {
            most = value;
            best = room;
        }
    }
    return best;
}

void seal_ways_on(Plan& plan, int room) {
    for (Doorway& door : plan.rooms[room].doors) {
        if (door && plan.tree.parent(door.leads_to) == room) door.kind = DoorKind::Sealed;
    }
}

bool is_dead_end(const Plan& plan, int room) {
    return plan.is_ordinary(room) && plan.tree.beyond(room) == 0;
}

int locks_placed(const Plan& plan) { return std::ranges::max(plan.rooms, {}, &Room::key).key; }

/// Returns `key_room`.
int lock_way_into(Plan& plan, int room, int key_room) {
    auto [own, into] = plan.door_of(room);
    own.lock = into.lock = plan.rooms[key_room].key =
        static_cast<KeyNumber>(locks_placed(plan) + 1);
    return key_room;
}

/// Locks the main way just past the branch that holds the key. Returns the key's room, if a branch
/// is left.
int lock_main_way(Plan& plan, int spared_room) {
    const RoomTree& tree = plan.tree;
    const auto past_fork = [&](int room) {
        const int fork = tree.fork_of(room, tree.boss());
        int next = tree.boss();
        while (tree.parent(next) != fork) next = tree.parent(next);
        return next;
    };
    const int key_room = best_room(plan, [&](int room) {
        if (!is_dead_end(plan, room) || plan.rooms[room].key != 0 || room == spared_room) return -1;
        const int next = past_fork(room);
        const Doorway& door = plan.door_of(next).second;
        if (next == tree.boss() || door.lock != 0 || door.kind != DoorKind::Plain) return -1;
        return plan.count() - tree.depth(next) + 2 * tree.distance(room, next);
    });
    return key_room == no_room ? no_room : lock_way_into(plan, past_fork(key_room), key_room);
}

/// A puzzle is entered from one side only, so none may lie on the loop.
bool is_on_loop(const Plan& plan, int room) {
    for (int end = 0; end < plan.count(); ++end) {
        for (const Doorway& door : plan.rooms[end].doors) {
            if (door.kind != DoorKind::Barred) continue;
            const RoomTree& tree = plan.tree;
            if (room == door.leads_to || room == end) return true;
            return tree.leads_to(room, end) && !tree.leads_to(room, door.leads_to);
        }
    }
    return false;
}

bool shuts_hero_in(const Room& room) {
    return room.boss || room.role == RoomRole::Fight || room.role == RoomRole::Miniboss;
}

/// How many of the rooms next to this one shut the hero in.
int fights_beside(const Plan& plan, int room) {
    return static_cast<int>(std::ranges::count_if(plan.rooms[room].doors, [&](Doorway door) {
        return door && shuts_hero_in(plan.rooms[door.leads_to]);
    }));
}

/// Negative where a fight would make three in a row that shut the hero in.
int worth_of_fight(const Plan& plan, int room) {
    const Room& here = plan.rooms[room];
    const bool joins_a_pair = std::ranges::any_of(here.doors, [&](Doorway door) {
        return door && shuts_hero_in(plan.rooms[door.leads_to]) &&
               fights_beside(plan, door.leads_to) > 0;
    });
    const int beside = fights_beside(plan, room);
    if (joins_a_pair || beside > 1) return -1;
    // Best over a prize, and not where ways meet, since those rooms are crossed again and again.
    const auto doors = std::ranges::count_if(here.doors, &Doorway::operator bool);
    return 40 + (here.key != 0 || here.treasure ? 12 : 0) - 4 * static_cast<int>(doors) -
           16 * beside;
}

} // namespace

int place_tool(Dungeon& dungeon, Rng rng) {
    Plan plan{dungeon};
    const RoomTree& tree = plan.tree;
    // The boss is among those beyond, and the shrine can still make up one that is lacking.
    const int wanted = std::max(fewest_rooms_behind_gate, (plan.count() + rng.below(4)) / 4);
    int gate = tree.parent(tree.boss());
    while (gate != 0 && tree.beyond(gate) < wanted) gate = tree.parent(gate);
    if (gate == 0) return no_room;
    plan.rooms[gate].role = RoomRole::Gate;
    seal_ways_on(plan, gate);

    const int lair = plan.dig([&](int host, Point cell) {
        if (host == 0 || tree.leads_to(gate, host)) return -1;
        const int off_way = tree.distance(host, tree.fork_of(host, gate));
        return 6 * std::min(off_way, 2) + 3 * std::min(plan.rooms_touching(cell), 2) + rng.below(8);
    });
    if (lair != no_room) plan.rooms[lair].role = RoomRole::Miniboss;
    return lair;
}

int place_shrine(Dungeon& dungeon, Rng rng) {
    Plan plan{dungeon};
    const int gate = plan.gate();
    const bool owed = plan.tree.beyond(gate) - 1 < fewest_rooms_behind_gate;
    const int shrine = plan.dig([&](int host, Point) {
        if (!plan.is_ordinary(host) || (owed && !plan.tree.leads_to(gate, host))) return -1;
        // A dead end is worth keeping for a key.
        return (plan.tree.beyond(host) > 0 ? 32 : 0) + plan.tree.depth(host) + rng.below(8);
    });
    if (shrine != no_room) plan.rooms[shrine].role = RoomRole::Shrine;
    return shrine;
}

int place_lock(Dungeon& dungeon, int locks) {
    Plan plan{dungeon};
    const RoomTree& tree = plan.tree;
    const int gate = plan.gate();
    const int boss_key_room = best_room(plan, [&](int room) {
        if (!plan.is_ordinary(room)) return -1;
        const int detour = tree.distance(room, tree.fork_of(room, tree.boss()));
        return (is_dead_end(plan, room) ? 64 : 0) + (tree.leads_to(gate, room) ? 32 : 0) +
               4 * std::min(detour, 3);
    });
    if (locks == 0 || boss_key_room == no_room) return boss_key_room;
    const int lair = plan.with_role(RoomRole::Miniboss);
    if (locks == 1 || plan.door_of(lair).first.lock != 0)
        return lock_way_into(plan, tree.boss(), boss_key_room);
    const int key_room =
        locks_placed(plan) + 2 < locks ? lock_main_way(plan, boss_key_room) : no_room;
    // The miniboss's key lies before the gate, so the hero sees what the tool is for.
    return key_room != no_room ? key_room : lock_way_into(plan, lair, gate);
}

int give_roles(Dungeon& dungeon, Rng rng) {
    Plan plan{dungeon};
    const RoomTree& tree = plan.tree;
    // The first room on the main way is kept for a lesson.
    const int first = best_room(plan, [&](int room) {
        const bool suits = plan.is_ordinary(room) && tree.on_main_way(room);
        return suits ? plan.count() - tree.depth(room) : -1;
    });
    for (int room = 0; room < plan.count(); ++room) {
        plan.rooms[room].treasure = is_dead_end(plan, room) && plan.rooms[room].key == 0;
    }
    const auto give = [&](RoomRole role, int how_many, auto worth) {
        for (int given = 0; given < how_many; ++given) {
            const int room = best_room(plan, [&](int each) {
                const int value = plan.is_ordinary(each) && each != first ? worth(each) : -1;
                return value < 0 ? -1 : value + rng.below(8);
            });
            if (room == no_room) return;
            plan.rooms[room].role = role;
            if (role == RoomRole::Puzzle) seal_ways_on(plan, room);
        }
    };
    const auto doors_to = [&](int room, RoomRole role) {
        return static_cast<int>(std::ranges::count_if(plan.rooms[room].doors, [&](Doorway door) {
            return door && plan.rooms[door.leads_to].role == role;
        }));
    };
    const int kinds = static_cast<int>(dungeon.design().encounter->puzzles.size());
    give(RoomRole::Puzzle, std::min((plan.count() - 6) / 4, kinds), [&](int room) {
        if (is_on_loop(plan, room)) return -1;
        const int beside = doors_to(room, RoomRole::Puzzle) + doors_to(room, RoomRole::Gate);
        return 40 - 10 * beside + (plan.rooms[room].key != 0 ? 6 : 0);
    });
    give(RoomRole::Gate, plan.count() / 12, [&](int room) {
        if (!plan.rooms[room].treasure || is_on_loop(plan, room)) return -1;
        return tree.leads_to(plan.gate(), room) ? 0 : 16;
    });
    if (first != no_room) plan.rooms[first].role = RoomRole::Fight;
    give(RoomRole::Fight, plan.count() / 4, [&](int room) { return worth_of_fight(plan, room); });
    for (int room = 0; room < plan.count(); ++room) {
        if (plan.is_ordinary(room)) plan.rooms[room].role = RoomRole::Crossing;
    }
    return plan.with_role(RoomRole::Puzzle);
}

int hide_secrets(Dungeon& dungeon, Rng rng) {
    Plan plan{dungeon};
    int secret = no_room;
    for (int hidden = 0; hidden < FloorDesign::secret_rooms; ++hidden) {
        secret = plan.dig([&](int host, Point cell) {
            const Room& room = plan.rooms[host];
            const bool suits = host == 0 || room.role == RoomRole::Fight ||
                               room.role == RoomRole::Crossing || room.role == RoomRole::Shrine;
            if (!suits || std::ranges::count(room.doors, DoorKind::Hidden, &Doorway::kind) > 0) {
                return -1;
            }
            if (room.role == RoomRole::Shrine) return 0;
            // A gap in the map is the first tell.
            return 6 * plan.rooms_touching(cell) + rng.below(host == 0 ? 1 : 8);
        });
        if (secret == no_room) return no_room;
        plan.rooms[secret].role = RoomRole::Secret;
        plan.rooms[secret].treasure = hidden == 0;
        plan.door_of(secret).second.kind = DoorKind::Hidden;
    }
    return secret;
}

} // namespace burrowbound::shaping
