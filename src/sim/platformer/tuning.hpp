#pragma once

#include <burrowbound/grid.hpp>

namespace burrowbound::platformer {

/// Positions are in units of 1/32 pixel, speeds in units per tick, and times in ticks.
inline constexpr int pixel = 32;
inline constexpr int tile = pixel * tile_size;

/// These round down, also above the level, where y is negative.
constexpr int to_pixels(int units) { return units >> 5; }
constexpr int to_cell(int units) { return units >> 9; }
static_assert(to_pixels(pixel) == 1 && to_cell(tile) == 1);

constexpr Point to_pixels(Point units) { return {to_pixels(units.x), to_pixels(units.y)}; }
constexpr Point to_cell(Point units) { return {to_cell(units.x), to_cell(units.y)}; }

/// Whatever moves is placed by its feet: the middle of the bottom edge of its box.
constexpr Point feet_in(Point cell) { return {cell.x * tile + tile / 2, (cell.y + 1) * tile}; }
constexpr Point cell_of(Point feet) { return to_cell(Point{feet.x, feet.y - 1}); }
constexpr Rect box_at(Point feet, Point size) {
    return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}
constexpr Rect box_of(Point cell) { return {cell.x * tile, cell.y * tile, tile, tile}; }

/// Every number that shapes play. Changing one changes what recorded replays do.
struct Tuning {
    Point hero_size{8 * pixel, 14 * pixel};
    int walk_speed = 32;
    int run_speed = 64;
    int ground_acceleration = 8;
    int air_acceleration = 6;
    /// Between walking and running speed, gaining it and shedding it are both slower.
    int run_acceleration = 2;
    int skid_deceleration = 4;

    /// Vertical speeds are multiples of gravity, so that every arc has a tick at rest at its top.
    int gravity = 8;
    int jump_speed = 160;
    /// With Run held. It rises 78 px: over four rows, but not five.
    int run_jump_speed = 200;
    /// Letting go of Jump slows the rise to this.
    int released_jump_speed = 64;
    int max_fall_speed = 224;
    int ledge_grace = 5;
    int jump_buffer = 6;
    int corner_nudge = 4 * pixel;
    int climb_speed = 32;
    /// How far Down and Jump push the hero into a one-way platform.
    int drop_depth = pixel;
    int spring_height = 8 * pixel;
    /// Clears a wall of seven rows.
    int spring_speed = 240;
    /// Off an enemy. With Jump held, a bounce is as strong as a jump.
    int bounce_speed = 104;

    int dying_ticks = 45;
    /// A hero who has not moved since arriving is safe for this long.
    int arrival_ticks = 90;
    int mercy_ticks = 90;
    int star_ticks = 480;
    int star_warning_ticks = 120;
    /// After a stomp, the victim's neighbours cannot hurt the hero on the way back up.
    int stomp_grace = 6;
    Point spikes_size{12 * pixel, 6 * pixel};
    Point item_size{14 * pixel, 16 * pixel};
    int emerge_ticks = 16;

    /// Enemies wake when their home is this many columns from the middle of the screen.
    int wake_columns = 15;
    int half_screen_columns = 10;
    /// How far an enemy strays from home.
    int leash_columns = 5;
    int defeated_ticks = 24;

    Point snail_size{12 * pixel, 10 * pixel};
    int snail_speed = 10;
    int snail_chase_speed = 22;
    int snail_rest_ticks = 60;
    int snail_patrol_ticks = 150;
    int snail_alert_ticks = 24;
    Point snail_sight{4 * tile, 3 * tile / 2};
    /// It gives up further off than it notices, so that a jump does not shake it.
    Point snail_pursuit{6 * tile, 4 * tile};
    /// It runs this far past the hero before it turns.
    int snail_overshoot = tile;

    Point walker_size{12 * pixel, 12 * pixel};
    int spiky_speed = 12;
    int hopper_speed = 20;
    int hopper_rest_ticks = 40;
    int hopper_crouch_ticks = 24;
    /// By the free rows over its beat: one, two, and three or more.
    std::array<int, 3> hop_speeds{40, 96, 120};

    Point plant_size{10 * pixel, 20 * pixel};
    int plant_speed = 32;
    int plant_rest_ticks = 90;
    int plant_warning_ticks = 36;
    int plant_bite_ticks = 60;
    /// It stays in while the hero is this near to either side of its pipe.
    int plant_shyness = tile;

    int cannon_rest_ticks = 150;
    int cannon_warning_ticks = 40;
    /// It holds its fire while the hero is nearer than this.
    int cannon_shyness = 5 * tile / 2;
    int cannon_range_columns = 11;
    Point shot_size{10 * pixel, 10 * pixel};
    int shot_speed = 32;
    int shot_lift = 3 * pixel;

    int coin_score = 10;
    int enemy_score = 100;
    int gem_score = 100;
    int power_up_score = 50;
    int key_score = 200;
    int lock_score = 200;
    int flag_score = 1000;
};

inline constexpr Tuning tuning;

/// How far something that leaves the ground at `speed` rises.
constexpr int rise_from(int speed) { return speed * speed / (2 * tuning.gravity); }

/// One tick of flight, integrated at the midpoint. Returns how far it goes down.
constexpr int fall_step(int& speed) {
    if (speed >= tuning.max_fall_speed) return speed;
    speed += tuning.gravity;
    return speed - tuning.gravity / 2;
}

} // namespace burrowbound::platformer
