#pragma once

#include "sim/gravity.hpp"
#include "sim/platformer/units.hpp"

namespace burrowbound::platformer {

/// The numbers that shape play, whoever the hero is. Changing one changes what recorded replays do.
struct Tuning {
    /// For enemies. Under it, a vertical speed is also a distance a tick.
    Gravity gravity{
        .height = 50 * pixel, .rise_ticks = 20, .fall_ticks = 20, .max_fall_speed = 224};
    /// How far Down and Jump push the hero into a one-way platform.
    int drop_depth = pixel;
    int spring_height = 8 * pixel;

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
    /// By the free rows over its haunt: one, two, and three or more.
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

} // namespace burrowbound::platformer
