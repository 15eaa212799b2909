#include "bot/dungeon/tactics.hpp"

#include "sim/dungeon/tuning.hpp"

namespace burrowbound::dungeon::piloting {
namespace {

/// After this long in one room, only what the way on depends on is still worth doing.
constexpr int dawdling_ticks = 40 * ticks_per_second;

bool worth_taking(const World& world, const Pickup& pickup) {
    const Inventory& inventory = world.inventory();
    return pickup.item != items::heart || inventory.health < inventory.max_health;
}

} // namespace

bool has_fight_on(const World& world) {
    const RoomState& room = world.live().room;
    const Puzzle puzzle = world.terrain().interior.puzzle;
    const bool must = puzzle == Puzzle::Boss ||
                      (!room.solved && (puzzle == Puzzle::ClearRoom || puzzle == Puzzle::Fight));
    // By turns, since an enemy that it has given up on may be what bars the way.
    const bool worth_it = (world.live().room_clock - 1) / dawdling_ticks % 2 == 0;
    return !room.enemies.empty() && (must || worth_it);
}

bool boomerang_ready(const World& world) {
    return world.inventory().has("boomerang") && !boomerang_is_away(world.shots());
}

Input Tactics::choose(const World& world, std::optional<Side> exit) {
    const Live& live = world.live();
    if (live.scrolling > 0) return {};
    // The adventure's hero steers a swing, and ends a dive.
    const bool duels = world.hero_spec().sword && !live.room.enemies.empty();
    const bool busy = live.hero.pose >= Pose::Swing && live.hero.timer + 1 < live.hero.duration;
    if (busy && !duels) return {};
    if (has_fight_on(world)) return fight(world).value_or(Input{});
    if (busy) return {};
    if (live.hero.carrying) return tap(world, lifting_button(world.hero_spec()));

    const RoomState& room = live.room;
    const Puzzle puzzle = world.terrain().interior.puzzle;
    const bool puzzling = needs_thought(puzzle) && !room.solved;
    Choice choice;
    if (puzzling) choice = ponder(world);
    if (!choice) choice = loot(world);
    if (!choice && !room.solved && !puzzling) choice = work_switch(world);
    if (!choice && room.solved && puzzle == Puzzle::Boss) {
        // Only walking takes the hero down, so keep moving even when on the very spot.
        choice = walker_.toward(world, centre_of(way_down_tile));
        if (choice == Input{}) choice = Button::Up;
    }
    if (!choice && (room.solved || puzzling) && exit) choice = leave(world, *exit);
    // Taking over from a player, the hero may be shut in by pots that a fall or a blow got past.
    if (!choice && (exit || !room.solved)) choice = lift_any_pot(world);
    return choice.value_or(Input{});
}

Tactics::Choice Tactics::loot(const World& world) {
    const RoomState& room = world.live().room;
    const Interior& interior = world.terrain().interior;
    const bool dawdling = world.live().room_clock > dawdling_ticks;
    const bool boss_room = interior.puzzle == Puzzle::Boss;
    const bool key_lies = std::ranges::count(room.pickups, items::key, &Pickup::item) > 0;
    Choice choice;
    if (!dawdling || boss_room || key_lies) choice = gather(world);
    if (!choice && interior.chest_tile && !room.chest_open && !chest_is_barred(interior, room))
        choice = handle(world, *interior.chest_tile);
    if (choice || curiosity_ == bot::Curiosity::Hurried) return choice;
    (interior.all(Tile::Cage) - room.changed).for_each([&](Point cage) {
        if (!choice) choice = handle(world, cage);
    });
    return !choice && !dawdling && room.solved && !boss_room ? rummage(world) : choice;
}

Tactics::Choice Tactics::lift_any_pot(const World& world) {
    for (const Stash& pot : world.live().room.pots) {
        if (const Choice choice = handle(world, pot.tile)) return choice;
    }
    return std::nullopt;
}

Tactics::Choice Tactics::gather(const World& world) {
    const TileSet& blocked = world.obstacles().walkers;
    const Point hero = world.hero().position;
    TileSet goals;
    for (const Pickup& pickup : world.live().room.pickups) {
        if (pickup.fetched) return Input{};
        if (!worth_taking(world, pickup)) continue;
        const Point tile = tile_of(pickup.position);
        if (tile == tile_of(hero)) return steer(pickup.position - hero, px(4));
        if (!blocked.has(tile)) goals.add(tile);
    }
    if (goals.empty()) return std::nullopt;
    if (const Choice walk = walker_.toward(world, goals, blocked)) return walk;
    if (!world.inventory().has("boomerang")) return std::nullopt;
    for (const Pickup& pickup : world.live().room.pickups) {
        if (!worth_taking(world, pickup)) continue;
        if (const Choice choice = fetch(world, pickup.position)) return choice;
    }
    return std::nullopt;
}

Tactics::Choice Tactics::fetch(const World& world, Point position) {
    const Obstacles& obstacles = world.obstacles();
    TileSet stands;
    for (const Side side : all_sides) {
        Point tile = tile_of(position) + offset(side);
        for (int i = 0; i < tuning.boomerang_tiles && !obstacles.hero.has(tile);
             ++i, tile += offset(side)) {
            if (!obstacles.walkers.has(tile) && room_floor.contains(tile)) stands.add(tile);
        }
    }
    const Point hero = world.hero().position;
    if (!stands.has(tile_of(hero))) return walker_.toward(world, stands, obstacles.walkers);
    const Side facing = side_toward(tile_of(position) - tile_of(hero));
    if (const Choice shift = line_up(world, facing, px(2))) return shift;
    if (world.hero_spec().sword) return wield(world, Tool::Boomerang, button_toward(facing));
    if (!boomerang_ready(world) || world.live().held.holds(Button::Run)) return Input{};
    return button_toward(facing) | Button::Run;
}

Tactics::Choice Tactics::handle(const World& world, Point tile, std::optional<Button> button) {
    const TileSet& blocked = world.obstacles().walkers;
    const Body& hero = world.hero();
    const TileSet beside = tiles_beside(tile) - blocked;
    const Point here = tile_of(hero.position);
    if (!beside.has(here)) return walker_.toward(world, beside, blocked);
    const Side facing = side_toward(tile - here);
    const Point hand = hero.position + offset(facing) * tuning.arm_reach;
    if (tile_of(hand) != tile) return steer(centre_of(tile) - hero.position, px(3));
    return button_toward(facing) | tap(world, button.value_or(lifting_button(world.hero_spec())));
}

Tactics::Choice Tactics::work_switch(const World& world) {
    const Interior& interior = world.terrain().interior;
    if (interior.block_tile) return push(world);
    if (!interior.switch_tile) return std::nullopt;
    const Point tile = *interior.switch_tile;
    return world.obstacles().hero.has(tile) ? handle(world, tile)
                                            : walker_.toward(world, centre_of(tile));
}

Tactics::Choice Tactics::push(const World& world) {
    const RoomState& room = world.live().room;
    const PushBlock& block = room.block;
    const TileSet& blocked = world.obstacles().walkers;
    const Point hero = world.hero().position;
    const Point here = tile_of(hero);
    if (block.wedged) {
        // It cannot come home while the hero stands there.
        const Point home = centre_of(*world.terrain().interior.block_tile);
        if (gap(hero, home) > tile_span) return Input{};
        return walker_.toward(world, entrance_position(world.live().entrance));
    }
    if (block.sliding > 0) return Input{button_toward(block.heading)};

    if (push_question_.room != room.index || push_question_.block != block.tile ||
        push_question_.pots != room.pots.size() || !push_question_.reach.has(here)) {
        push_question_ = {room.index, block.tile, room.pots.size(), reachable_from(here, blocked)};
        push_answer_ = next_push(world.terrain(), room.pots, block.tile, here);
    }
    if (!push_answer_) return std::nullopt;
    const Point stand = block.tile - offset(*push_answer_);
    if (here != stand) return walker_.toward(world, centre_of(stand));
    return line_up(world, *push_answer_, px(3)).value_or(button_toward(*push_answer_));
}

Tactics::Choice Tactics::leave(const World& world, Side door) {
    const Point hero = world.hero().position;
    const Point way = door_position(door) - hero;
    const Point aside = across(offset(door));
    const int off_line = dot(way, aside);
    if (dot(way, offset(door)) < px(24) && magnitude(off_line) < tile_span) {
        const Input onward = button_toward(door) | steer(aside * off_line, px(8));
        const bool hidden = world.door_kind(world.room_index(), door) == DoorKind::Hidden;
        return hidden ? dive(world, onward) : onward;
    }
    TileSet goals;
    for (const Point tile : entrance_tiles(door)) goals.add(tile);
    if (goals.has(tile_of(hero))) return steer(way, 0);
    return walker_.toward(world, goals, world.obstacles().walkers);
}

} // namespace burrowbound::dungeon::piloting
