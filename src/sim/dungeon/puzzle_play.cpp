#include "sim/dungeon/solver.hpp"
#include "sim/dungeon/tick.hpp"

/// The puzzles that need a thought, as they are played.
namespace burrowbound::dungeon {
namespace {

/// How often to make sure that the hero has not got somewhere hopeless by other means than a push.
constexpr int watch_ticks = 32;

bool blocks_are_home(const Tick& tick) {
    int waiting = tick.terrain.plates.size();
    for_each_block(tick.terrain.interior, tick.room, [&](const PushBlock& block, Point) {
        if (block.sliding == 0 && !block.wedged && tick.terrain.plates.has(block.tile)) --waiting;
    });
    return waiting == 0;
}

bool is_solved(const Tick& tick) {
    const Terrain& terrain = tick.terrain;
    if (const auto tile = terrain.interior.switch_tile) {
        return gap(tick.hero.position, centre_of(*tile)) < tuning.switch_reach;
    }
    return terrain.lamps.empty() ? blocks_are_home(tick)
                                 : (terrain.lamps - tick.room.changed).empty();
}

void burn_down(const Tick& tick) {
    RoomState& room = tick.room;
    if (room.fuse == 0) return;
    --room.fuse;
    if (room.fuse > 0 || tick.terrain.lamps.empty()) return;
    (tick.terrain.lamps & room.changed).for_each([&](Point tile) {
        tick.emit(Event::LampsOut, centre_of(tile));
    });
    room.changed = room.changed - tick.terrain.lamps;
    room.burnouts = std::min(room.burnouts + 1, tuning.most_burnouts);
}

void finish_puzzle(const Tick& tick) {
    RoomState& room = tick.room;
    room.solved = true;
    room.floor_switch = SwitchState::Down;
    room.fuse = 0;
    tick.refresh_obstacles();
    tick.emit(Event::PuzzleSolved, tick.hero.position);
    tick.emit(Event::DoorsOpened, room_span / 2);
}

Board board_of(const Tick& tick) {
    return {tick.terrain, tick.room, kit_of(tick.live.inventory, tick.hero_spec)};
}

bool is_cut_off(const Tick& tick, Point hero_tile) {
    const Board board = board_of(tick);
    return !board.region(board.position_of(hero_tile)).has(entrance_tile(tick.live.entrance));
}

bool has_solution(const Tick& tick, Point hero_tile) {
    const Board board = board_of(tick);
    return board.solve(board.position_of(hero_tile)).has_value();
}

void return_to_entrance(const Tick& tick) {
    tick.emit(Event::PuzzleReset, tick.hero.position);
    reset_puzzle(tick.terrain, tick.room);
    tick.hero.position = entrance_position(tick.live.entrance);
    tick.hero.knockback = tick.live.glide = {};
    tick.refresh_obstacles();
    tick.emit(Event::Respawned, tick.hero.position);
}

} // namespace

void play_puzzle(const Tick& tick) {
    if (is_solved(tick)) return finish_puzzle(tick);
    burn_down(tick);
    const Point tile = tile_of(tick.hero.position);
    // Only a hero who stands squarely on the floor is where the solver thinks.
    const bool settled = tick.hero.pose <= Pose::Walk && tick.live.glide == Point{} &&
                         !tick.obstacles.walkers.has(tile);
    if (tick.live.room_clock % watch_ticks != 0 || !settled ||
        !blocks_are_still(tick.terrain.interior, tick.room))
        return;
    if (is_cut_off(tick, tile) && !has_solution(tick, tile)) return_to_entrance(tick);
}

void reset_puzzle(const Terrain& terrain, RoomState& room) {
    if (room.solved || !needs_thought(terrain.interior.puzzle)) return;
    for_each_block(terrain.interior, room,
                   [](PushBlock& block, Point home) { block = {.tile = home}; });
    room.changed = room.changed - terrain.lamps;
    room.swapped = false;
    room.fuse = 0;
}

void rescue_puzzle(const Tick& tick, Point hero_tile) {
    const Interior& interior = tick.terrain.interior;
    if (tick.room.solved) return;
    for_each_block(interior, tick.room, [&](const PushBlock& block, Point) {
        const bool just_moved = block.tile - offset(block.heading) == hero_tile;
        if (just_moved && tick.terrain.plates.has(block.tile)) {
            tick.emit(Event::PlatePressed, block.position());
        }
    });
    if (has_solution(tick, hero_tile)) return;
    if (!interior.block_tile) reset_puzzle(tick.terrain, tick.room);
    for_each_block(interior, tick.room, [&](PushBlock& block, Point) {
        block.wedged = true;
        tick.emit(Event::PuzzleReset, block.position());
    });
    tick.refresh_obstacles();
}

} // namespace burrowbound::dungeon
