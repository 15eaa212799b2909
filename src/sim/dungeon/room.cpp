#include "sim/dungeon/tick.hpp"

namespace burrowbound::dungeon {
namespace {

bool occupied(const Tick& tick, Point tile) {
    return covers(tick.hero.position, tuning.hero_radius, tile) ||
           std::ranges::any_of(tick.room.enemies, [&](const Enemy& enemy) {
               return !enemy.kind->flies && covers(enemy.position, enemy.kind->radius, tile);
           });
}

void play_block(const Tick& tick, PushBlock& block, Point home) {
    if (block.sliding > 0) {
        if (--block.sliding > 0) return;
        free_wedged_block(tick, block.tile - offset(block.heading));
        tick.refresh_obstacles();
    } else if (!block.wedged) {
        if (block.sunk > 0) --block.sunk;
    } else if (block.sunk < PushBlock::sink_ticks) {
        ++block.sunk;
    } else if (!occupied(tick, home)) {
        block = {.tile = home, .sunk = PushBlock::sink_ticks};
        tick.refresh_obstacles();
        tick.emit(Event::BlockPushed, centre_of(home));
    }
}

bool block_on_switch(const Tick& tick) {
    const Interior& interior = tick.terrain.interior;
    const PushBlock& block = tick.room.block;
    return interior.block_tile && block.tile == interior.switch_tile && block.sliding == 0;
}

void play_switch(const Tick& tick, Point tile) {
    RoomState& room = tick.room;
    const Puzzle puzzle = tick.terrain.interior.puzzle;
    const Point at = centre_of(tile);
    if (room.floor_switch == SwitchState::Hidden) {
        if (puzzle == Puzzle::UnderPot ? tick.obstacles.hero.has(tile) : !room.enemies.empty())
            return;
        room.floor_switch = SwitchState::Up;
        return tick.emit(Event::SwitchRevealed, at);
    }
    // The block's switch opens the doors for the hero too, but springs back: that is the hint.
    const bool trodden = gap(tick.hero.position, at) < tuning.switch_reach;
    room.solved = puzzle == Puzzle::PushBlock ? block_on_switch(tick) : trodden;
    const bool down = room.solved || trodden;
    if (down == (room.floor_switch == SwitchState::Down)) return;
    room.floor_switch = down ? SwitchState::Down : SwitchState::Up;
    if (down) tick.emit(Event::SwitchPressed, at);
    tick.emit(down ? Event::DoorsOpened : Event::DoorsClosed, at);
}

bool holds_hero(const RoomState& room, Puzzle puzzle) {
    return shuts_in(puzzle) && !room.solved && room.floor_switch != SwitchState::Down;
}

void end_fight(const Tick& tick) {
    if (!tick.room.enemies.empty()) return;
    tick.room.solved = true;
    tick.emit(Event::DoorsOpened, room_span / 2);
    if (const auto chest = tick.terrain.interior.chest_tile) {
        tick.emit(Event::SwitchRevealed, centre_of(*chest));
    }
}

PushBlock* block_on(const Tick& tick, Point tile) {
    PushBlock* found = nullptr;
    for_each_block(tick.terrain.interior, tick.room, [&](PushBlock& block, Point) {
        const bool leaving = block.sliding > 0 && tile == block.tile - offset(block.heading);
        if (tile == block.tile || leaving) found = &block;
    });
    return found;
}

void slide_doors(const Tick& tick) {
    RoomState& room = tick.room;
    const Puzzle puzzle = tick.terrain.interior.puzzle;
    if (holds_hero(room, puzzle) && room.doors == std::array<int, 4>{}) return;
    for (const Side side : all_sides) {
        int& open = room.doors[index_of(side)];
        const int before = open;
        open = std::clamp(open + (door_released(tick.live, puzzle, tick.plan(), side) ? 1 : -1), 0,
                          door_ticks);
        if ((before == door_ticks) != (open == door_ticks)) tick.refresh_obstacles();
    }
}

void play_spikes(const Tick& tick) {
    const int clock = ++tick.live.room_clock;
    if (spikes_at(clock) != Spikes::Up) return;
    const TileSet& spikes = tick.terrain.spikes;
    if (spikes_at(clock - 1) != Spikes::Up && !spikes.empty()) {
        tick.emit(Event::SpikesRose, room_span / 2);
    }
    const Body& hero = tick.hero;
    if (spikes.has(tile_of(hero.position))) {
        hurt_hero(tick, tuning.hazard_damage, hero.position + offset(hero.facing));
    }
}

void offer_way_down(const Tick& tick) {
    Body& hero = tick.hero;
    const Point at = centre_of(way_down_tile);
    if (hero.pose != Pose::Walk || gap(hero.position, at) >= tuning.switch_reach) return;
    // Not while the prize is still landing: the hero may have won on this very spot.
    if (std::ranges::any_of(tick.room.pickups,
                            [](const Pickup& pickup) { return pickup.bounce > 0; })) {
        return;
    }
    claim_prize(tick);
    hero = {.position = at, .facing = Side::Down};
    strike_pose(hero, Pose::Win, tuning.win_ticks);
    tick.emit(Event::StageWon, at);
}

} // namespace

Spikes spikes_at(int room_clock) {
    constexpr int rising = tuning.spikes_down + tuning.spikes_warning;
    const int phase = room_clock % (rising + tuning.spikes_up);
    return phase < tuning.spikes_down ? Spikes::Down
           : phase < rising           ? Spikes::Warning
                                      : Spikes::Up;
}

bool door_released(const Live& live, Puzzle puzzle, const Room& plan, Side side) {
    const Doorway& door = plan.door(side);
    if (holds_hero(live.room, puzzle) || !passable(door, live.opened_locks)) return false;
    return door.kind == DoorKind::Plain || live.room.opened[index_of(side)] ||
           (door.kind == DoorKind::Sealed && live.room.solved);
}

void try_lock(const Tick& tick, Side side) {
    const Doorway& door = tick.plan().door(side);
    if (!door || passable(door, tick.live.opened_locks)) return;
    const std::uint64_t key = tick.live.keys & key_bit(door.lock);
    tick.live.opened_locks |= key;
    tick.emit(key != 0 ? Event::LockOpened : Event::LockRefused, door_position(side));
}

bool block_at(const Tick& tick, Point tile) {
    return !tick.room.solved && block_on(tick, tile) != nullptr;
}

void push_block(const Tick& tick, Side heading) {
    const Interior& interior = tick.terrain.interior;
    PushBlock* const pushed =
        block_on(tick, tile_of(tick.hero.position + offset(heading) * tuning.arm_reach));
    if (pushed == nullptr || !blocks_are_still(interior, tick.room)) return;
    PushBlock& block = *pushed;
    const Point next = block.tile + offset(heading);
    if (needs_thought(interior.puzzle) && !tick.terrain.track.has(next)) return;
    if (tick.obstacles.walkers.has(next) || tick.terrain.spikes.has(next) || occupied(tick, next))
        return;
    block = {.tile = next, .heading = heading, .sliding = PushBlock::slide_ticks};
    tick.live.leaning = 0;
    tick.refresh_obstacles();
    tick.emit(Event::BlockPushed, block.position());
}

void free_wedged_block(const Tick& tick, Point hero_tile) {
    const Interior& interior = tick.terrain.interior;
    if (needs_thought(interior.puzzle)) return rescue_puzzle(tick, hero_tile);
    PushBlock& block = tick.room.block;
    if (!interior.block_tile || block.tile == interior.switch_tile || block.sliding > 0) return;
    if (next_push(tick.terrain, tick.room.pots, block.tile, hero_tile)) return;
    block.wedged = true;
    tick.refresh_obstacles();
}

void remove_pot(const Tick& tick, Point tile) {
    Pots& pots = tick.room.pots;
    const Item* const contents = std::ranges::find(pots, tile, &Stash::tile)->item;
    pots.erase_if([&](const Stash& pot) { return pot.tile == tile; });
    tick.refresh_obstacles();
    if (contents) drop(tick, contents, centre_of(tile));
}

void play_room(const Tick& tick) {
    const Interior& interior = tick.terrain.interior;
    if (!tick.room.solved) {
        for_each_block(interior, tick.room,
                       [&](PushBlock& block, Point home) { play_block(tick, block, home); });
        if (needs_thought(interior.puzzle)) {
            play_puzzle(tick);
        } else if (interior.puzzle == Puzzle::Fight) {
            end_fight(tick);
        } else if (interior.switch_tile) {
            play_switch(tick, *interior.switch_tile);
        }
    } else if (interior.puzzle == Puzzle::Boss) {
        offer_way_down(tick);
    }
    slide_doors(tick);
    play_spikes(tick);
}

} // namespace burrowbound::dungeon
