#include "gen/shaping/shaping.hpp"

#include "gen/shaping/plan.hpp"

#include <cstdlib>
#include <optional>

namespace burrowbound::shaping {
namespace {

constexpr int trees_compared = 10;
constexpr int most_trees_drawn = 400;

Rng rng_for(const Dungeon& dungeon, Phase phase) {
    return Rng::stream(dungeon.seed.value(), Stream::Shape, dungeon.stage).branch(index_of(phase));
}

/// One of those after Phase::Ways.
int take_later_step(Phase phase, Dungeon& dungeon, int locks) {
    const Rng rng = rng_for(dungeon, phase);
    switch (phase) {
    case Phase::Tool: return place_tool(dungeon, rng);
    case Phase::Shrine: return place_shrine(dungeon, rng);
    case Phase::Locks: return place_lock(dungeon, locks);
    case Phase::Shortcut: return open_shortcut(dungeon);
    case Phase::Roles: return give_roles(dungeon, rng);
    case Phase::Secrets: return hide_secrets(dungeon, rng);
    default: return 0;
    }
}

/// How much there is to explore in a finished floor, and how well it spares the walk back.
int merit_of(Dungeon& dungeon) {
    const Plan plan{dungeon};
    const RoomTree& tree = plan.tree;
    const int gate = plan.gate();
    int merit = -4 * std::abs(tree.depth(tree.boss()) - (plan.count() + 2) / 3);
    merit += tree.depth(gate) > 1 ? 10 : 0;
    merit -= 3 * std::abs(tree.beyond(gate) - (plan.count() + 2) / 3);
    merit += 3 * std::min(tree.distance(plan.with_role(RoomRole::Miniboss), gate), 4);
    for (int room = 0; room < plan.count(); ++room) {
        const Room& here = plan.rooms[room];
        if (tree.beyond(room) == 0) merit += here.key != 0 ? 10 : 2;
        // A key that lies on the way to its own lock is no errand.
        if (here.key != 0 && room != gate && tree.on_main_way(room)) merit -= 16;
        for (const Doorway& door : here.doors) {
            if (door.lock != 0) merit += 4;
            if (door.kind != DoorKind::Barred) continue;
            merit += 2 * std::min(tree.distance(room, door.leads_to), 7);
            merit += plan.rooms[door.leads_to].role == RoomRole::Miniboss ? 6 : 0;
        }
    }
    return merit;
}

/// Draws a few trees of doors, finishes a copy of each, and keeps the tree whose floor is best.
int choose_ways(Dungeon& dungeon, int locks) {
    const Rng rng = rng_for(dungeon, Phase::Ways);
    std::optional<int> best;
    int best_merit = 0;
    Dungeon draft = dungeon;
    for (int tree = 0, finished = 0; finished < trees_compared && tree < most_trees_drawn; ++tree) {
        draft.rooms = dungeon.rooms;
        bool fits = keep_doors(draft, rng.branch(tree)) != no_room;
        for (Phase phase = Phase::Tool; fits && phase != Phase::Done;
             phase = phase_after(phase, draft, locks)) {
            fits = take_later_step(phase, draft, locks) != no_room;
        }
        if (!fits) continue;
        ++finished;
        if (const int merit = merit_of(draft); !best || merit > best_merit) {
            best = tree;
            best_merit = merit;
        }
    }
    if (!best) throw InputError{"the grid leaves no space to shape this floor: make it larger"};
    return keep_doors(dungeon, rng.branch(*best));
}

} // namespace

Phase phase_after(Phase phase, const Dungeon& dungeon, int locks) {
    const auto is_unlocked_boss = [](const Room& room) {
        return room.boss && std::ranges::max(room.doors, {}, &Doorway::lock).lock == 0;
    };
    if (phase == Phase::Locks && locks > 0 && std::ranges::any_of(dungeon.rooms, is_unlocked_boss))
        return phase;
    return static_cast<Phase>(index_of(phase) + 1);
}

// DungeonGenerator::generate inlines all that it calls, and most floors are not shaped.
[[gnu::noinline]] int take_step(Phase phase, Dungeon& dungeon, int locks) {
    if (phase == Phase::Loop) return close_loop(dungeon, rng_for(dungeon, phase));
    if (phase == Phase::Ways) return choose_ways(dungeon, locks);
    return take_later_step(phase, dungeon, locks);
}

} // namespace burrowbound::shaping
