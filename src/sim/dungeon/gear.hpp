#pragma once

#include "sim/dungeon/enemy_kind.hpp"
#include "sim/sword.hpp"
#include "sim/tools.hpp"

/// What the adventure's hero has besides a body: the sword, Burrow and the tools. Times are in
/// ticks, distances in subpixels and speeds in subpixels a tick.
namespace burrowbound::dungeon {

struct GearTuning {
    int run_speed = 27;
    /// While swinging, and while holding the sword for a spin.
    int swing_speed = 10;
    int charge_speed = 22;

    // Burrow.
    int dive_speed = 46;
    /// A dive lasts this many fifths of Hero::burrow_ticks, which is the dash seen from the side.
    int dive_fifths = 7;
    /// From then on, Sword brings the hero up at once.
    int shortest_dive = 5;
    /// How much longer a dive goes on rather than end under something that it cannot flip.
    int overtime = 8;
    int dive_rest = 22;
    /// A dive stops this short of a pit.
    int brink = px(3);
    int flip_reach = px(11);
    int flip_ticks = 75;
    /// Held for this long in a quiet room, it tunnels on to the next errand.
    int tunnelling_hold = 40;

    // The sword.
    /// The first two swings leave an enemy within reach of the next.
    int light_knockback = 24;
    int lunge = px(2);
    int finisher_reach = px(30);
    int spin_reach = px(27);
    int parried_speed = px(4);
    int parried_damage = 2;

    // The tools.
    /// By Tool. The boomerang and the vine need theirs only after catching an enemy.
    std::array<int, all_tools.size()> recharge{150, 180, 120};
    int kindling_reach = px(10);
    int flame_damage = 2;
    int bomb_speed = px(2);
    int batted_bomb_speed = px(4);
    int bomb_flight = 16;
    int bomb_radius = px(4);
    int fuse = 60;
    int blast_reach = px(26);
    int blast_damage = 4;
    int vine_speed = px(8);
    int vine_reach = 7 * tile_span + tile_span / 2;
    int vine_radius = px(5);
    int pull_speed = px(5);
    /// An enemy is let go this far from the hero's skin.
    int hauled_to = px(12);
    int hauled_ticks = 80;
};
inline constexpr GearTuning gear_tuning;

constexpr Blow blow_of(Tool tool) {
    return tool == Tool::Boomerang ? Blow::Boomerang : tool == Tool::Bomb ? Blow::Bomb : Blow::Vine;
}

constexpr Blow blow_of(Swing swing) {
    return swing == Swing::Spin ? Blow::Spin : swing == Swing::Third ? Blow::Finisher : Blow::Sword;
}

/// A straight way over or under things that the hero cannot stop on.
struct Passage {
    Point from;
    Point to;

    BURROWBOUND_FIELDS(from, to)
};

struct Dive {
    /// One of eight, with -1, 0 or 1 on each axis.
    Point heading;
    bool under_fence = false;
    /// Ticks until the next may begin.
    int rest = 0;

    BURROWBOUND_FIELDS(heading, under_fence, rest)
};

struct Bomb {
    /// Ticks until the blast. At 0 there is no bomb.
    int fuse = 0;
    /// Ticks until it lands.
    int flight = 0;
    Point position;
    Point velocity;

    BURROWBOUND_FIELDS(fuse, flight, position, velocity)
};

enum class VineState : std::uint8_t { Reaching, Hauling, Returning };

/// It is out while the hero's pose is Lash or Pulled.
struct Vine {
    VineState state = VineState::Reaching;
    Point tip;

    BURROWBOUND_FIELDS(state, tip)
};

struct Gear {
    Sword sword;
    Dive dive;
    /// Under a fence, or on the vine.
    Passage passage;
    /// By Tool: ticks until it can be used again.
    std::array<int, all_tools.size()> recharge{};
    Bomb bomb;
    Vine vine;
    /// The boomerang has passed a fire, and burns what it strikes.
    bool flame = false;

    BURROWBOUND_FIELDS(sword, dive, passage, recharge, bomb, vine, flame)
};

} // namespace burrowbound::dungeon
