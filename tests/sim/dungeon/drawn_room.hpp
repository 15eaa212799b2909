#pragma once

#include "support/catch.hpp"
#include "support/dungeon_scene.hpp"

namespace burrowbound::dungeon::scene {

/// The middle of a crossing, from the top left of its floor. Besides a layout's marks: `@` the
/// hero, facing right, and `s` slime, `l` slimelet, `b` bat, `k` skeleton, `h` ghost, `t` beetle.
inline World world_from(const std::vector<std::string>& drawing, Puzzle puzzle = Puzzle::InTheOpen,
                        Inventory inventory = {}, Crossing crossing = Crossing{},
                        const EnemyKind* in_the_middle = nullptr) {
    std::array<std::string, room_floor.height> rows;
    std::ranges::copy(drawing, rows.begin());
    Layout layout;
    std::array<std::string, room_floor.height> ground;
    for (int y = 0; y < room_floor.height; ++y) {
        ground[y] = rows[y].append(room_floor.width, '.');
        // Here these are enemies, not tiles.
        std::ranges::replace_if(
            ground[y], [](char mark) { return mark == 'b' || mark == 't'; }, '.');
        layout.rows[y] = ground[y];
    }
    crossing.middle = furnish(layout, crossing.rooms[0], {.puzzle = puzzle, .chest = true});
    for (Stash& pot : crossing.middle.pots) pot.item = nullptr;

    Point hero = entrance_position(Side::Down);
    for (int y = 0; y < room_floor.height; ++y) {
        for (int x = 0; x < room_floor.width; ++x) {
            const Point at = centre_of(room_floor.corner() + Point{x, y});
            if (rows[y][x] == '@') hero = at;
            constexpr std::array names{"slime", "slimelet", "bat", "skeleton", "ghost", "beetle"};
            const auto mark = std::string_view{"slbkht"}.find(rows[y][x]);
            if (mark < names.size()) crossing.middle.enemies.push_back({kind(names[mark]), at});
        }
    }
    if (in_the_middle) crossing.middle.enemies.push_back({in_the_middle, room_span / 2});
    World world = start(crossing, inventory);
    World::State state = world.state();
    state.live.hero = {.position = hero, .facing = Side::Right};
    world.restore(state);
    return world;
}

/// Sets up a situation that would take long to reach by play.
template <class Change>
void arrange(World& world, Change change) {
    World::State state = world.state();
    change(state.live);
    world.restore(state);
}

struct Hold {
    Input input;
    int ticks = 1;
};

inline Hold wait(int ticks) { return {Input{}, ticks}; }

struct Log {
    std::array<int, event_count> counts{};

    void add(const Events& events) {
        for (const PlacedEvent& placed : events) ++counts[index_of(placed.event)];
    }
    int count(Event event) const { return counts[index_of(event)]; }
};

inline Log play(World& world, std::initializer_list<Hold> holds) {
    Log log;
    for (const Hold& hold : holds) {
        for (int tick = 0; tick < hold.ticks; ++tick) log.add(world.step(hold.input));
    }
    return log;
}

/// Holds `input` until `done()`, and fails the test if that takes half a minute.
template <class Done>
Log play_until(World& world, Input input, Done done) {
    Log log;
    for (int tick = 0; tick < 30 * ticks_per_second && !done(); ++tick) log.add(world.step(input));
    REQUIRE(done());
    return log;
}

/// Walks across, then up or down, to within a step of a place.
inline Log walk_to(World& world, Point place) {
    Log log;
    for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
        const Point way = place - world.hero().position;
        const bool level = magnitude(way.x) < tuning.walk_speed;
        if (gap(way, {}) < tuning.walk_speed || world.status() != Status::Playing) break;
        log.add(world.step(button_toward(side_toward(level ? Point{0, way.y} : Point{way.x, 0}))));
    }
    return log;
}

inline Log go_through(World& world, Side door) {
    const int room = world.room_index();
    walk_to(world, entrance_position(door));
    return play_until(world, button_toward(door), [&] { return world.room_index() != room; });
}

inline const RoomState& room_of(const World& world) { return world.live().room; }
inline const Enemy& foe_of(const World& world) { return room_of(world).enemies[0]; }
inline constexpr Inventory with_boomerang = Inventory{}.with("boomerang");

} // namespace burrowbound::dungeon::scene
