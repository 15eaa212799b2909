#include "drawn_room.hpp"

#include "support/adventure_floors.hpp"

namespace burrowbound::dungeon::scene {
namespace {

/// The middle of a crossing, in the marks of tiles, with `@` the hero, `S` the switch and `B` a
/// block on paving. The door to the right is of this kind.
World puzzle_room(const std::vector<std::string>& rows, Puzzle puzzle,
                  DoorKind right = DoorKind::Sealed, Inventory inventory = {}) {
    Dungeon dungeon{.grid = 3, .rooms = {{.cell = {1, 1}}}};
    for (const Side side : {Side::Down, Side::Right}) {
        dungeon.rooms[0].door(side).leads_to = static_cast<int>(dungeon.rooms.size());
        dungeon.rooms.push_back({.cell = Point{1, 1} + offset(side)});
        dungeon.rooms.back().door(opposite(side)).leads_to = 0;
    }
    dungeon.rooms[0].door(Side::Right).kind = right;
    Written written;
    for (const Room& room : dungeon.rooms) {
        written.interiors.emplace_back(bare_interior(room))->puzzle = Puzzle::Open;
    }
    Interior& inside = *written.interiors[0];
    inside.puzzle = puzzle;
    inside.fuse_ticks = 80;
    Point hero;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const Point tile = room_floor.corner() + Point{x, y};
            const char mark = rows[y][x];
            inside.set(tile, mark == 'B' ? Tile::Paving : tile_drawn_as(mark));
            if (mark == '@') hero = centre_of(tile);
            if (mark == 'S') inside.switch_tile = tile;
            if (mark == 'B')
                (inside.block_tile ? inside.second_block_tile : inside.block_tile) = tile;
            if (mark == ':') inside.buried.push_back({tile, items::coin});
        }
    }
    dungeon.written = std::make_shared<const Written>(std::move(written));
    World world = burrowing_in(dungeon, inventory);
    arrange(world, [&](Live& live) { live.hero = {.position = hero, .facing = Side::Right}; });
    return world;
}

Point hero_tile(const World& world) { return tile_of(world.hero().position) - room_floor.corner(); }
bool is_open(const World& world, Side side) {
    return room_of(world).doors[index_of(side)] == door_ticks;
}

} // namespace

TEST_CASE("ice carries the hero until something is in the way, and melts once the switch is down") {
    World world = puzzle_room({"@____#", "....__", "....S."}, Puzzle::Ice);
    CHECK(is_open(world, Side::Down));
    const Log slid =
        play(world, {{Button::Right, 8}, {Button::Down | Button::Burrow, 6}, wait(40)});
    CHECK(hero_tile(world) == Point{4, 0});
    CHECK(slid.count(Event::GlideStopped) == 1);
    CHECK(slid.count(Event::Dived) == 0);
    CHECK_FALSE(is_open(world, Side::Right));
    CHECK(play(world, {{Button::Down}, wait(40)}).count(Event::PuzzleSolved) == 1);
    CHECK(is_open(world, Side::Right));
    play(world, {{Button::Up, 10}, wait(20)});
    CHECK(hero_tile(world) == Point{4, 1});
}

TEST_CASE("two blocks stay on the paving, and open the room from their plates") {
    World world = puzzle_room({"", "", "..@Bo.", "...Bo."}, Puzzle::TwoBlocks);
    CHECK(play(world, {{Button::Right, 90}}).count(Event::PlatePressed) == 1);
    CHECK(room_of(world).block.tile == room_floor.corner() + Point{4, 2});
    CHECK_FALSE(room_of(world).solved);
    walk_to(world, centre_of({3, 4}));
    play(world, {{Button::Right, 50}});
    CHECK(room_of(world).solved);
}

TEST_CASE("blocks that can no longer reach their plates go back to where they began") {
    World world = puzzle_room({"", "", "..@B,#", "...o#", "...Bo"}, Puzzle::TwoBlocks);
    CHECK(play(world, {{Button::Right, 30}, {Button::Left, 20}, wait(70)})
              .count(Event::PuzzleReset) == 2);
    CHECK(room_of(world).block.tile == world.terrain().interior.block_tile);
    CHECK_FALSE(room_of(world).second_block.wedged);
}

TEST_CASE("lamps go out together, last longer at each try, and stay lit once all burn") {
    World world = puzzle_room({"", "t@.t"}, Puzzle::Torches);
    const Hold strike_left{Button::Left | Button::Sword};
    play(world, {strike_left, wait(12)});
    const int first_try = room_of(world).fuse;
    CHECK(play(world, {wait(80)}).count(Event::LampsOut) == 1);
    play(world, {strike_left, wait(12)});
    CHECK(room_of(world).fuse > first_try);
    play(world, {{Button::Right, 16}, {Button::Sword}, wait(200)});
    CHECK(room_of(world).solved);
    CHECK(room_of(world).changed == world.terrain().lamps);
}

TEST_CASE("a crystal swaps the walls, but raises none under the hero") {
    World world = puzzle_room({"", "*@rS", "b.##"}, Puzzle::Crystals);
    play(world, {{Button::Right, 30}});
    CHECK(hero_tile(world) == Point{1, 1});
    walk_to(world, centre_of({2, 3}));
    walk_to(world, centre_of({1, 3}));
    CHECK(play(world, {{Button::Up | Button::Sword}, wait(30)}).count(Event::CrystalStruck) == 0);
    walk_to(world, centre_of({2, 2}));
    CHECK(play(world, {{Button::Left | Button::Sword}, wait(30)}).count(Event::CrystalStruck) == 1);
    play(world, {{Button::Right, 30}});
    CHECK(room_of(world).solved);
}

TEST_CASE("a hero who is shut in with no move left is put back at the entrance") {
    World world = puzzle_room({"@#.S*", "##"}, Puzzle::Crystals);
    CHECK(play(world, {wait(40)}).count(Event::PuzzleReset) == 1);
    CHECK(world.hero().position == entrance_position(Side::Down));
}

TEST_CASE("burrowing turns up loose earth once, and finds a hidden door at its foot") {
    World world = puzzle_room({"", "", "", "@:"}, Puzzle::Open, DoorKind::Hidden);
    CHECK(play(world, {{Button::Burrow}, wait(40), {Button::Left | Button::Burrow}, wait(40)})
              .count(Event::Unearthed) == 1);
    walk_to(world, entrance_position(Side::Right));
    CHECK(world.inventory().count("coin") == 1);
    play(world, {{Button::Right, 30}, {Button::Sword}, wait(30)});
    CHECK(world.door_kind(0, Side::Right) == DoorKind::Hidden);
    CHECK(play(world, {{Button::Burrow}, wait(30)}).count(Event::SecretFound) == 1);
    go_through(world, Side::Right);
}

TEST_CASE("a barred door stays shut from its lower side") {
    World world = puzzle_room({"", "", "", "@"}, Puzzle::Open, DoorKind::Barred);
    walk_to(world, entrance_position(Side::Right));
    play(world, {{Button::Right, 30}, {Button::Right | Button::Burrow}, {Button::Right, 40}});
    CHECK(world.room_index() == 0);
}

TEST_CASE("a shrine that has had its offering is not opened again") {
    for (const int offerings : {0, 1}) {
        World world = puzzle_room({"@&"}, Puzzle::Open, DoorKind::Plain,
                                  Inventory{}.with("offering", offerings));
        CHECK(play(world, {{Button::Jump}, wait(10)}).count(Event::ShrineUsed) == 1 - offerings);
    }
}

TEST_CASE("a bomb breaks cracked rock, and a cage frees one sibling") {
    World world = puzzle_room({"####", "@%.K", "####"}, Puzzle::Open, DoorKind::Plain,
                              Inventory{}.with("bomb"));
    CHECK(play(world, {{Button::Sword}, wait(20), {Button::Tool}, wait(90)})
              .count(Event::RockBroken) == 1);
    const Log log =
        play(world, {{Button::Right, 30}, {Button::Jump}, wait(10), {Button::Jump}, wait(10)});
    CHECK(log.count(Event::SiblingFreed) == 1);
    CHECK(world.inventory().count("coin") == 4);
    CHECK(world.inventory().count("sibling") == 1);
}

TEST_CASE("the sword opens a cage too, and only once") {
    World world = puzzle_room({"@K"}, Puzzle::Open, DoorKind::Plain, {});
    const Log log =
        play(world, {{Button::Right, 5}, {Button::Sword}, wait(20), {Button::Sword}, wait(20)});
    CHECK(log.count(Event::SiblingFreed) == 1);
}

} // namespace burrowbound::dungeon::scene
