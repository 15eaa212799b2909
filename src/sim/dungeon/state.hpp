#pragma once

#include "base/fixed_vector.hpp"
#include "sim/dungeon/hazard.hpp"
#include "sim/dungeon/interior.hpp"
#include "sim/inventory.hpp"
#include "sim/relics/magic.hpp"
#include "sim/status.hpp"

namespace burrowbound::dungeon {

enum class SwitchState : std::uint8_t { Hidden, Up, Down };

struct PushBlock {
    /// Ticks to slide one tile, at a pixel a tick.
    static constexpr int slide_ticks = tile_size;
    static constexpr int sink_ticks = 24;

    /// The tile it is on, or sliding to.
    Point tile;
    Side heading = Side::Up;
    /// Ticks left of the slide.
    int sliding = 0;
    /// A wedged block sinks into the floor, counting up to sink_ticks, and rises where it began,
    /// counting down.
    int sunk = 0;
    bool wedged = false;

    Point position() const { return centre_of(tile) - offset(heading) * px(sliding); }

    BURROWBOUND_FIELDS(tile, heading, sliding, sunk, wedged)
};

inline constexpr int door_ticks = 12;

/// Twice what a room may start with: every enemy can split, and there is space for what is dropped.
using Enemies = FixedVector<Enemy, 2 * Posts::max_size()>;
using Pickups = FixedVector<Pickup, 2 * Lying::max_size()>;

/// What can change in a room. It stays as it is while the hero is elsewhere.
struct RoomState {
    int index = 0;
    /// The switch is down or the boss has fallen, so the doors open. In a boss's room, the way
    /// down is then at way_down_tile.
    bool solved = false;
    SwitchState floor_switch = SwitchState::Hidden;
    bool chest_open = false;
    /// By side: from 0, shut, to door_ticks, open.
    std::array<int, 4> doors{};
    /// Means something only where Interior::block_tile is set.
    PushBlock block;
    Pots pots;
    Enemies enemies;
    Pickups pickups;

    PushBlock second_block;
    /// By side: a hidden door has been found, or the hero has come in this way.
    std::array<bool, 4> opened{};
    /// Rocks that are broken, earth that is dug, lamps that are lit and a cage that is open.
    TileSet changed;
    /// The blue walls are up instead of the red.
    bool swapped = false;
    /// Ticks left until the lamps go out, or until a crystal can be struck again.
    int fuse = 0;
    /// How often the lamps have gone out. Each time they last a little longer.
    int burnouts = 0;
    /// The kinds that were first met here.
    Foes strangers;

    BURROWBOUND_FIELDS(index, solved, floor_switch, chest_open, doors, block, pots, enemies,
                       pickups, second_block, opened, changed, swapped, fuse, burnouts, strangers)
};

/// A puzzle's or a fight's chest is its reward.
inline bool chest_is_barred(const Interior& interior, const RoomState& room) {
    return interior.puzzle >= Puzzle::Fight && !room.solved;
}

/// How long the lamps burn at this try.
inline int fuse_length(const Interior& interior, const RoomState& room) {
    return interior.fuse_ticks * (8 + room.burnouts) / 8;
}

/// Calls `visit(block, home)` for each block that the room has.
template <class State, class Visit>
void for_each_block(const Interior& interior, State& room, Visit visit) {
    if (interior.block_tile) visit(room.block, *interior.block_tile);
    if (interior.second_block_tile) visit(room.second_block, *interior.second_block_tile);
}

/// None is sliding, sinking or rising.
inline bool blocks_are_still(const Interior& interior, const RoomState& room) {
    bool still = true;
    for_each_block(interior, room, [&](const PushBlock& block, Point) {
        still = still && block.sliding == 0 && block.sunk == 0 && !block.wedged;
    });
    return still;
}

RoomState first_state(const Interior& interior, int room_index);

using Shots = FixedVector<Shot, 16>;

/// The last places are kept for what the hero throws.
inline bool has_room_for_enemy_shot(const Shots& shots) {
    return shots.size() + 2 < Shots::max_size();
}

inline bool boomerang_is_away(const Shots& shots) {
    return std::ranges::find(shots, ShotKind::Boomerang, &Shot::kind) != shots.end();
}

/// All that a tick reads or changes.
struct Live {
    int ticks = 0;
    Status status = Status::Playing;
    Inventory inventory;
    Body hero;
    RoomState room;
    Shots shots;
    Hazards hazards;
    /// Bit n stands for key n and lock n.
    std::uint64_t keys = 0;
    std::uint64_t opened_locks = 0;
    int treasures_found = 0;
    /// Half hearts lost on this floor.
    int damage_taken = 0;
    bool invulnerable = false;

    /// The door that the hero came in by, and the room behind it.
    Side entrance = Side::Down;
    int previous_room = no_room;
    /// Ticks left of the scroll into this room.
    int scrolling = 0;
    /// Ticks of play since the scroll ended.
    int room_clock = 0;

    Input held;
    /// A press made while the hero was busy, and the ticks for which it still counts.
    Input buffered;
    int buffer_ticks = 0;
    /// Ticks spent walking into the block or a locked door.
    int leaning = 0;
    /// Ticks for which Burrow has been held with no direction.
    int digging = 0;
    /// The way that ice is carrying the hero, if it is.
    Point glide;
    /// Behind the enemies' choices and what they drop.
    Rng luck;
    relics::Magic magic;

    BURROWBOUND_FIELDS(ticks, status, inventory, hero, room, shots, hazards, keys, opened_locks,
                       treasures_found, damage_taken, invulnerable, entrance, previous_room,
                       scrolling, room_clock, held, buffered, buffer_ticks, leaning, digging, glide,
                       luck, magic)
};

/// The hero as relics see it.
relics::Bearer bearer_of(const Body& hero);

inline bool is_ready(const Live& live, Tool tool) {
    const Gear& gear = live.hero.gear;
    return live.inventory.has(possession_of(tool)) && gear.recharge[index_of(tool)] == 0 &&
           (tool != Tool::Boomerang || !boomerang_is_away(live.shots));
}

/// A bomb has landed, and Tool would set it off.
inline bool can_detonate(const Live& live) {
    const Bomb& bomb = live.hero.gear.bomb;
    return bomb.fuse > 0 && bomb.flight == 0 && tool_in_hand(live.inventory) == Tool::Bomb;
}

constexpr std::uint64_t key_bit(int number) { return std::uint64_t{1} << number; }

/// Whether one who has these keys can go through.
inline bool passable(const Doorway& door, std::uint64_t keys) {
    return door && (door.lock == 0 || (keys & key_bit(door.lock)) != 0);
}

} // namespace burrowbound::dungeon
