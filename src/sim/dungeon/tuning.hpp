#pragma once

#include "sim/dungeon/actors.hpp"

/// Times are in ticks, distances in subpixels, speeds in subpixels a tick and health in half
/// hearts.
namespace burrowbound::dungeon {

struct Tuning {
    // The hero.
    int hero_radius = px(5);
    int walk_speed = 24;
    int carry_speed = 20;
    int wade_speed = 14;
    /// How far off a gap or doorway the hero may be and still be steered into it.
    int nudge = px(7);
    int door_nudge = px(14);
    int press_buffer = 8;
    int lean_ticks = 10;
    /// How far ahead of the hero's centre a pot, chest, block or lock can be handled.
    int arm_reach = px(12);
    int pickup_reach = px(11);
    int switch_reach = px(9);
    /// The hero falls once this far over a pit's edge.
    int toehold = px(2);
    int lift_ticks = 12;
    int throw_ticks = 8;
    int cheer_ticks = 48;
    int fall_ticks = 36;
    int death_ticks = 100;
    int win_ticks = 60;

    // Combat.
    int swing_ticks = 14;
    int blade_ticks = 8;
    int sword_reach = px(24);
    int sword_half_width = px(18);
    int sword_damage = 1;
    int hurt_ticks = 12;
    int blink_ticks = 80;
    int hero_knockback = px(4);
    int recoil = px(2);
    int enemy_knockback = px(5);
    /// Longer than the blade is out, so that a swing hits once.
    int flash_ticks = 12;
    int boss_flash_ticks = 26;
    int stagger_ticks = 20;

    // Pots and the boomerang.
    int pot_speed = px(4);
    int pot_flight_ticks = 16;
    int pot_radius = px(7);
    int pot_damage = 3;
    int boomerang_speed = px(4);
    int boomerang_ticks = 24;
    int boomerang_radius = px(6);
    int stun_ticks = 130;

    // Enemies.
    /// Waking and the shortest wind-up add up to more than a second.
    int waking_ticks = 42;
    int waking_spread = 24;
    /// No enemy is nearer than this to the hero who comes in by a door.
    int entrance_clearance = px(40);
    int aim_error = px(12);
    int bone_speed = px(2);
    int bone_radius = px(3);
    int bone_damage = 1;
    int enemy_fall_ticks = 24;

    // Bosses.
    int roar_ticks = 60;
    int dying_ticks = 96;
    /// The shorter announcement given between the attacks of an enraged boss's flurry.
    int flurry_wind_up = 32;
    int slam_reach = px(24);
    int rock_reach = px(13);
    int rock_damage = 2;

    // Rooms.
    int scroll_ticks = 32;
    int spikes_down = 90;
    int spikes_warning = 26;
    int spikes_up = 40;
    int glide_speed = 40;
    /// A crystal rings for this long, and cannot be struck meanwhile.
    int ringing_ticks = 16;
    /// Each time that the lamps go out they last an eighth longer, up to this many times.
    int most_burnouts = 16;
    /// How far the solver and the bot count on the boomerang and the vine, in tiles.
    int boomerang_tiles = 5;
    int vine_tiles = 6;
    int hazard_damage = 1;
    int drop_bounce = 16;
    int prize_bounce = 48;
    int heart_health = 2;
    int small_gem = 10;
    int large_gem = 50;
    int huge_gem = 250;
    int gem_drop_percent = 40;
    int pot_heart_percent = 15;
    int pot_gem_percent = 30;
    /// Which of a floor's treasure chests, in the order opened, holds its heart container.
    int container_chest = 2;
};
inline constexpr Tuning tuning;
inline constexpr std::array gem_sizes{tuning.small_gem, tuning.large_gem, tuning.huge_gem};

/// Beyond this, the hero has passed through a door.
inline constexpr Rect hero_range = Rect{0, 0, room_span.x, room_span.y}.grown(-tuning.hero_radius);

} // namespace burrowbound::dungeon
