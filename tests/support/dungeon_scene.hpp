#pragma once

#include "sim/dungeon/enemies.hpp"
#include "sim/dungeon/layout.hpp"
#include "sim/dungeon/world.hpp"

#include <burrowbound/dungeon_generator.hpp>

#include <string>

/// Small dungeons for tests of the simulation and of its bot.
namespace burrowbound::dungeon::scene {

inline const EnemyKind* kind(std::string_view name) { return EnemyKind::named(name); }

/// Any number stands for some kind that is no boss.
inline const EnemyKind* lesser_kind(std::uint64_t number) {
    std::vector<const EnemyKind*> kinds;
    for (const EnemyKind* each : enemy_kinds()) {
        if (!each->boss()) kinds.push_back(each);
    }
    return kinds[number % kinds.size()];
}

/// A room with a plain neighbour on every side. Play starts in the middle one, room 0.
struct Crossing : Dungeon {
    Interior middle;

    explicit Crossing(std::uint64_t seed_value = 1) : Dungeon{.seed = seed_value, .grid = 3} {
        rooms.push_back({.cell = {1, 1}});
        for (const Side side : all_sides) {
            rooms[0].door(side).leads_to = static_cast<int>(rooms.size());
            rooms.push_back({.cell = Point{1, 1} + offset(side)});
            rooms.back().door(opposite(side)).leads_to = 0;
        }
    }

    static int room_toward(Side side) { return 1 + static_cast<int>(index_of(side)); }

    void set_lock(Side side, KeyNumber lock) {
        rooms[0].door(side).lock = rooms[room_toward(side)].door(opposite(side)).lock = lock;
    }
};

inline Interior plain_neighbour(const Dungeon& dungeon, int index) {
    Interior interior = bare_interior(dungeon.rooms[index]);
    // Under the hero's feet on arrival, so that the way back opens at once.
    const auto& doors = dungeon.rooms[index].doors;
    const auto way_in =
        static_cast<Side>(std::ranges::find(doors, 0, &Doorway::leads_to) - doors.begin());
    interior.switch_tile = tile_of(entrance_position(way_in));
    return interior;
}

inline World start(const Crossing& crossing, Inventory inventory = {}) {
    Written written{.interiors = {crossing.middle}};
    for (int index = 1; index < std::ssize(crossing.rooms); ++index) {
        written.interiors.emplace_back();
        if (!crossing.rooms[index].boss)
            written.interiors.back() = plain_neighbour(crossing, index);
    }
    auto dungeon = std::make_shared<Crossing>(crossing);
    dungeon->written = std::make_shared<const Written>(std::move(written));
    return World{dungeon, inventory};
}

/// A copy whose hero has just come in by this door.
inline World entered_by(World world, Side door) {
    World::State state = world.state();
    state.live.entrance = door;
    world.restore(state);
    return world.at_safe_point();
}

inline World generated(const DungeonOptions& options, Inventory inventory = {}) {
    return World{std::make_shared<const Dungeon>(DungeonGenerator::generate(options)), inventory};
}

/// Calls `visit(layout, furnishing)` for every layout, mirror and puzzle that the game can deal.
template <class Visit>
void for_every_room(Visit visit) {
    for (const Pack classic; const Layout& layout : classic.layouts()) {
        if (layout.role != RoomRole::Room) {
            const bool boss = layout.role == RoomRole::Boss;
            visit(layout,
                  Furnishing{.puzzle = boss ? Puzzle::Boss : Puzzle::InTheOpen, .chest = !boss});
            continue;
        }
        for (const Mirror mirror : {Mirror{}, {true, false}, {false, true}, {true, true}}) {
            for (const Puzzle puzzle :
                 {Puzzle::InTheOpen, Puzzle::UnderPot, Puzzle::ClearRoom, Puzzle::PushBlock}) {
                visit(layout, Furnishing{.mirror = mirror, .puzzle = puzzle, .chest = true});
            }
        }
    }
}

/// Random buttons, each set held for a few ticks as a person would.
class Masher {
public:
    explicit Masher(std::uint64_t seed) : rng_{seed} {}

    Input next() {
        if (--ticks_left_ > 0) return input_;
        ticks_left_ = rng_.between(1, 40);
        input_ = button_toward(all_sides[rng_.below(4)]);
        for (int button = 0; button < button_count; ++button) {
            if (rng_.below(6) == 0) input_ = input_ | static_cast<Button>(button);
        }
        return input_;
    }

private:
    Rng rng_;
    Input input_;
    int ticks_left_ = 0;
};

/// Whether the hero is unhurt after the scroll, if any, and a second of standing still.
inline bool harmless_to_stand(World world) {
    const int damage = world.live().damage_taken;
    world.set_invulnerable(false);
    for (int tick = -world.live().scrolling; tick < ticks_per_second; ++tick) world.step({});
    return world.live().damage_taken == damage;
}

} // namespace burrowbound::dungeon::scene
