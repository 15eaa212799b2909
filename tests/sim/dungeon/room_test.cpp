#include "drawn_room.hpp"

namespace burrowbound::dungeon::scene {

using enum Button;

TEST_CASE("the hero walks eight ways at one speed, and slower through water") {
    const auto travel = [](const std::string& row, Input input) {
        World world = world_from({"", row});
        const Point from = world.hero().position;
        const Log log = play(world, {{input, 40}});
        CHECK(log.count(Event::Splashed) == int{row.size() > 2});
        return length(world.hero().position - from);
    };
    CHECK(travel(".@", Right) == px(60));
    CHECK(magnitude(travel(".@", Right | Down) - px(60)) < px(6));
    CHECK(travel(".@~~~~~", Right) < px(45));
}

TEST_CASE("a block stops the hero, but a clipped corner is steered round") {
    World world = world_from({"", ".@.#"});
    const int face = 4 * tile_span - tuning.hero_radius;
    play(world, {{Right, 40}});
    CHECK(world.hero().position.x == face);
    play(world, {{Down, 5}, {Right, 30}});
    CHECK(world.hero().position.x > face + tile_span);
}

TEST_CASE("the switch opens the doors, which shut behind the hero in a new room") {
    World world = world_from({"", "", "", "..@.S"});
    walk_to(world, entrance_position(Side::Left));
    play(world, {{Left, 40}});
    REQUIRE(world.room_index() == 0);

    const Log log = walk_to(world, centre_of({5, 4}));
    CHECK(log.count(Event::SwitchPressed) == 1);
    CHECK(log.count(Event::DoorsOpened) == 1);
    CHECK(go_through(world, Side::Left).count(Event::RoomEntered) == 1);
    CHECK(world.room_index() == Crossing::room_toward(Side::Left));
    REQUIRE(world.scroll());
    CHECK(world.scroll()->toward == Side::Left);
    CHECK(world.scroll()->leaving.state.index == 0);
    CHECK(play(world, {wait(tuning.scroll_ticks)}).count(Event::DoorsClosed) == 1);
    CHECK(world.hero().position == entrance_position(Side::Right));
    CHECK(world.rooms_entered() == 2);
}

TEST_CASE("a hero who misses a doorway by a little is nudged into it") {
    World world = world_from({"", "", ".S@"});
    play(world, {{Left, 10}, {Down, 1}, {Left, 60}});
    CHECK(world.room_index() == Crossing::room_toward(Side::Left));
}

TEST_CASE("a switch under a pot shows when the pot is lifted or smashed") {
    World world = world_from({"", ".@p"}, Puzzle::UnderPot);
    CHECK(play(world, {{Right, 20}}).count(Event::SwitchRevealed) == 0);
    CHECK(world.interaction() == Interaction::Lift);
    CHECK(play(world, {{GENERATE(Use, Jump)}, wait(20)}).count(Event::SwitchRevealed) == 1);
    CHECK(play(world, {{Right, 20}}).count(Event::DoorsOpened) == 1);
}

TEST_CASE("a hidden switch appears once the room is cleared") {
    World world = world_from({"", ".S@b"}, Puzzle::ClearRoom);
    CHECK(play(world, {{Left, 10}, {Right, 10}}).count(Event::DoorsOpened) == 0);
    CHECK(play(world, {{Jump}, wait(20)}).count(Event::SwitchRevealed) == 1);
    CHECK(play(world, {{Left, 10}}).count(Event::DoorsOpened) == 1);
}

TEST_CASE("the block's switch springs back under the hero and stays down under the block") {
    World world = world_from({"", "", ".@B.S"}, Puzzle::PushBlock);
    World on_foot = world;
    play(on_foot, {{Down, 11}});
    CHECK(walk_to(on_foot, centre_of({5, 3})).count(Event::DoorsOpened) == 1);
    CHECK(play(on_foot, {{Right, 20}}).count(Event::DoorsClosed) == 1);
    CHECK_FALSE(room_of(on_foot).solved);

    const Log log = play(world, {{Right, 200}, {Left, 30}});
    CHECK(log.count(Event::BlockPushed) == 2);
    CHECK(log.count(Event::DoorsOpened) == 1);
    CHECK(log.count(Event::DoorsClosed) == 0);
    CHECK(world.room().doors[0].open == door_ticks);
}

TEST_CASE("a wedged block goes home, once the hero is out of its way") {
    World world = world_from({"", "..B.S", "..@"}, Puzzle::PushBlock);
    const Point home = room_of(world).block.tile;
    play_until(world, Up, [&] { return room_of(world).block.wedged; });
    walk_to(world, centre_of(home));
    play(world, {wait(90)});
    CHECK(room_of(world).block.wedged);

    play(world, {{Left, 11}, wait(40)});
    CHECK(room_of(world).block.tile == home);
    play_until(world, Right, [&] { return room_of(world).solved; });
}

TEST_CASE("a pit costs half a heart and returns the hero to the entrance") {
    World world = world_from({"", ".@O"});
    const Log log = play(world, {{Right, 10}, wait(tuning.fall_ticks)});
    CHECK(log.count(Event::HeroFell) == 1);
    CHECK(world.inventory().health == Inventory{}.health - 1);
    CHECK(world.hero().position == entrance_position(Side::Down));
    CHECK(world.hero().blink > ticks_per_second);
}

TEST_CASE("spikes give warning, and hurt only while they are up") {
    World world = world_from({"", ".@^"});
    play(world, {{Right, 11}});
    int warning = 0;
    const Log before = play_until(world, {}, [&] {
        warning += int{world.room().spikes == Spikes::Warning};
        return world.room().spikes == Spikes::Up;
    });
    CHECK(warning >= 20);
    CHECK(before.count(Event::SpikesRose) == 1);
    CHECK(before.count(Event::HeroHurt) == 1);
    CHECK(world.hero().blink == tuning.blink_ticks);
}

TEST_CASE("a pot is lifted, carried and thrown four tiles") {
    World world = world_from({"", ".@p"});
    CHECK(play(world, {{Use}, wait(20)}).count(Event::PotLifted) == 1);
    play(world, {{Down, 10}, {Right, 1}});
    REQUIRE(world.interaction() == Interaction::Throw);
    CHECK(play(world, {{Use}}).count(Event::PotThrown) == 1);
    CHECK(world.shots()[0].landing() == world.hero().position + Point{4 * tile_span, 0});
    CHECK(play(world, {wait(30)}).count(Event::PotBroken) == 1);
    CHECK(world.shots().empty());
}

TEST_CASE("a heart heals a whole heart, and a gem scores") {
    World world = world_from({"", ".@..g"}, Puzzle::InTheOpen, {.health = 3});
    arrange(world,
            [](Live& live) { live.room.pickups.push_back({items::heart, centre_of({3, 2})}); });
    const Log log = play(world, {{Right, 40}});
    CHECK(log.count(Event::HeartTaken) == 1);
    CHECK(log.count(Event::GemTaken) == 1);
    CHECK(world.inventory() == Inventory{.health = 5, .score = tuning.large_gem});
}

TEST_CASE("a lock refuses the hero until its key is taken from the chest, and the key is kept") {
    Crossing crossing;
    crossing.rooms[0].key = 2;
    crossing.set_lock(Side::Left, 2);
    crossing.set_lock(Side::Right, 1);
    World world = world_from({"", "", "", ".S@C"}, Puzzle::InTheOpen, {}, crossing);
    CHECK(play(world, {{Left, 80}}).count(Event::LockRefused) == 1);
    CHECK(world.room().doors[index_of(Side::Left)].lock == 2);

    play(world, {{Right, 40}});
    CHECK(world.interaction() == Interaction::Open);
    CHECK(play(world, {{Use}, wait(60), {Right}, {Use}}).count(Event::KeyTaken) == 1);
    CHECK(go_through(world, Side::Left).count(Event::LockOpened) == 1);
    CHECK(world.has_key(2));
    CHECK_FALSE(world.lock_opened(1));
}

TEST_CASE("treasure chests give the boomerang first, then gems, then one heart container") {
    Crossing crossing;
    crossing.rooms[0].treasure = true;
    const auto opened = [&](Inventory inventory, int found_before) {
        World world = world_from({"", ".@C"}, Puzzle::InTheOpen, inventory, crossing);
        arrange(world, [&](Live& live) { live.treasures_found = found_before; });
        CHECK(play(world, {{Use}, wait(2)}).count(Event::ChestOpened) == 1);
        CHECK(world.hero().pose == Pose::Cheer);
        play(world, {wait(2 * ticks_per_second)});
        return world.inventory();
    };
    const Inventory hurt = Inventory{.health = 1}.with("boomerang");
    CHECK(opened({}, 0) == with_boomerang);
    CHECK(opened(hurt, 0) == Inventory{3, 8, tuning.huge_gem}.with("boomerang"));
    CHECK(opened(hurt, 1) == Inventory{10, 10}.with("boomerang"));
    CHECK(opened(hurt, 2).max_health == 8);
}

TEST_CASE("the boomerang fetches a gem from across a pit and comes back") {
    World empty_handed = world_from({"", ".@OOg"});
    CHECK(play(empty_handed, {{Run}, wait(60)}).count(Event::BoomerangThrown) == 0);

    World world = world_from({"", ".@OOg"}, Puzzle::InTheOpen, with_boomerang);
    const Log log = play(world, {{Run}, wait(10), {Run}, wait(60)});
    CHECK(log.count(Event::BoomerangThrown) == 1);
    CHECK(log.count(Event::BoomerangCaught) == 1);
    CHECK(log.count(Event::GemTaken) == 1);
}

TEST_CASE("a room stays as it was left") {
    World world = world_from({"", "", "", "..S@k", "...p......p"});
    play(world, {{Jump}, wait(20), {Down | Use}, wait(20), {Use}, wait(20)});
    go_through(world, Side::Left);
    const RoomState left = *world.room_state(0);
    play(world, {wait(200)});
    go_through(world, Side::Right);
    CHECK(room_of(world).solved);
    CHECK(room_of(world).pots.size() == 1);
    CHECK(foe_of(world).health == left.enemies[0].health);
    CHECK(foe_of(world).health < kind("skeleton")->health);
    CHECK(play(world, {wait(50)}).count(Event::DoorsClosed) == 0);
}

TEST_CASE("the spikes that stop a block are shown while it is pushed against them") {
    World world = world_from({"", "", "", "..@B.^..S"}, Puzzle::PushBlock);
    play_until(world, Button::Right, [&] { return world.room().snag.has_value(); });
    CHECK(world.room().snag == Point{6, 4});
    CHECK((room_of(world).block.tile == Point{5, 4} && room_of(world).block.sliding == 0));
    world.step({});
    CHECK_FALSE(world.room().snag);
}

} // namespace burrowbound::dungeon::scene
