#include "drawn_room.hpp"

#include <burrowbound/error.hpp>

namespace burrowbound::dungeon::scene {

TEST_CASE("a second of standing still is harmless at every entrance of every room") {
    std::uint64_t seed = 0;
    for_every_room([&](const Layout& layout, Furnishing furnishing) {
        Crossing crossing{++seed};
        crossing.stage = 1 + static_cast<int>(seed % dungeon_stages);
        if (layout.role == RoomRole::Boss)
            furnishing.enemies.push_back(kind(Pack{}.floor(crossing.stage).encounter->boss.text));
        for (std::uint64_t post = 0; post < 6; ++post) {
            furnishing.enemies.push_back(lesser_kind(seed + post));
        }
        crossing.middle = furnish(layout, crossing.rooms[0], furnishing);
        const World world = start(crossing);
        INFO(layout.name);
        CHECK(std::ranges::all_of(
            all_sides, [&](Side door) { return harmless_to_stand(entered_by(world, door)); }));
    });
}

TEST_CASE("coming back is harmless, even with enemies left crowding the door") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        World world = world_from({"", "....s.b", "....k", "S@..h.t", "....s", "....b"},
                                 Puzzle::InTheOpen, {}, Crossing{seed});
        world.set_invulnerable(true);
        play(world, {{Button::Left, 10}, wait(100 + 7 * static_cast<int>(seed))});
        while (world.room_index() == 0 && world.ticks() < 5000) {
            walk_to(world, entrance_position(Side::Left));
            play(world, {{Button::Left, 16}});
        }
        play(world, {wait(2 * tuning.blink_ticks)});
        go_through(world, Side::Right);
        INFO("seed " << seed);
        CHECK(harmless_to_stand(world));
    }
}

TEST_CASE("the safe point is the entrance, and is safe whatever was going on") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        World world =
            generated({.seed = seed, .stage = 1 + static_cast<int>(seed % 3), .rooms = 1});
        Masher masher{seed};
        bool safe = true;
        for (int tick = 1; tick <= 2000 && world.status() == Status::Playing; ++tick) {
            world.step(masher.next());
            if (tick % 97 != 0) continue;
            const World rewound = world.at_safe_point();
            safe &= rewound.hero().position == entrance_position(Side::Down) &&
                    harmless_to_stand(rewound);
        }
        INFO("seed " << seed);
        CHECK(safe);
    }
}

TEST_CASE("the hash follows the state, and a copy does not disturb its original") {
    World world = world_from({"", "", "", "..S@......k", "...p"});
    go_through(world, Side::Left);
    play(world, {wait(60)});
    const World before = world;
    const std::uint64_t hash = before.hash();
    go_through(world, Side::Right);
    play(world, {wait(60), {Button::Right, 20}, {Button::Jump}});
    go_through(world, Side::Left);
    CHECK(before.hash() == hash);
    CHECK(world.hash() != hash);

    World::State state = before.state();
    state.rooms[0].pots.clear();
    world.restore(state);
    CHECK(world.hash() != hash);
    world.restore(before.state());
    CHECK(world.hash() == hash);
    world.set_invulnerable(true);
    CHECK(world.hash() != hash);
}

TEST_CASE("a state that does not fit is refused, and changes nothing") {
    World world = world_from({"", "", "", "..S@..#...k", "...p"});
    const std::uint64_t hash = world.hash();
    const std::vector<void (*)(Live&)> damage{
        [](Live& live) { live.room.index = 5; },
        [](Live& live) { live.room.index = -1; },
        [](Live& live) { live.previous_room = 2; },
        [](Live& live) { live.scrolling = 3; },
        [](Live& live) { live.inventory.health = 9; },
        [](Live& live) { live.inventory.health = 0; },
        [](Live& live) { live.hero.position = centre_of({7, 4}); },
        [](Live& live) { live.hero.position.x = -2'000'000'000; },
        [](Live& live) { live.hero.pose = Pose::Swing; },
        [](Live& live) { live.room.pots[0].tile = {40, 40}; },
        [](Live& live) { live.room.block.tile = {0, 99}; },
        [](Live& live) { live.room.enemies[0].kind = kind("mole_king"); },
        [](Live& live) { live.room.enemies[0].duration = 0; },
        [](Live& live) { live.room.enemies[0].velocity.x = 2'000'000'000; },
        [](Live& live) { live.room.pickups.push_back({items::key, {}, 64}); },
        [](Live& live) { live.room.enemies[0].kind = nullptr; },
        [](Live& live) { live.room.enemies[0].move = Move::named("leap"); },
        [](Live& live) { live.room.enemies[0].mode = Mode::Hidden; },
        [](Live& live) { live.room.pickups.push_back({}); },
        [](Live& live) { live.shots.push_back({}); },
    };
    for (std::size_t i = 0; i < damage.size(); ++i) {
        INFO("case " << i);
        CHECK_THROWS_AS(arrange(world, damage[i]), InputError);
    }
    CHECK(world.hash() == hash);
}

TEST_CASE("an impossible start is refused") {
    CHECK_THROWS_AS(World{std::make_shared<const Dungeon>()}, InputError);
    CHECK_THROWS_AS(generated({}, {.health = 0}), InputError);
    CHECK_THROWS_AS(generated({}, {.max_health = 22}), InputError);
}

TEST_CASE("the room store keeps any room of the largest dungeon, and copies share it") {
    RoomStore store;
    RoomStore reversed;
    const std::array indices{0, 15, 16, 4097, DungeonOptions::max_rooms - 1};
    for (std::size_t i = 0; i < indices.size(); ++i) {
        store.store({.index = indices[i]});
        reversed.store({.index = indices[indices.size() - 1 - i]});
    }
    CHECK(store.hash() == reversed.hash());
    CHECK(store.all().back().index == indices.back());
    CHECK(store.find(17) == nullptr);

    RoomStore copy = store;
    copy.store({.index = 16, .solved = true});
    CHECK(copy.size() == 5);
    CHECK_FALSE(store.find(16)->solved);
    CHECK(copy.find(16)->solved);
    CHECK(copy.find(4097) == store.find(4097));
}

} // namespace burrowbound::dungeon::scene
