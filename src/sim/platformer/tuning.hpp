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
    /// For a hero with hearts: how long a fall takes, and the half hearts that it and a hit cost.
    int falling_ticks = 32;
    int fall_cost = 1;
    int blow_cost = 1;
    /// From this act on, a hit costs twice that.
    int fierce_act = 3;
    /// For this long after bursting out of soil, it is the hero's touch that does harm.
    int burst_ticks = 10;
    int burst_damage = 3;
    int plunge_damage = 2;
    int parry_damage = 3;
    int star_ticks = 480;
    int star_warning_ticks = 120;
    /// After a stomp, the victim's neighbours cannot hurt the hero on the way back up.
    int stomp_grace = 6;
    Point spikes_size{12 * pixel, 6 * pixel};
    Point item_size{14 * pixel, 16 * pixel};
    int emerge_ticks = 16;
    /// Where prizes fade, no more than this many are out at once.
    std::size_t prize_limit = 8;
    /// Under a level's old limits, a cannon holds its fire while this many shots are in the air.
    std::size_t shot_limit = 12;

    /// Enemies wake when their home is this many columns from the middle of the screen.
    int wake_columns = 15;
    int half_screen_columns = 10;
    /// Where more than so many are in those columns, only the ones within these rows of the hero.
    std::size_t crowd_limit = 64;
    int wake_rows = 14;
    /// How far an enemy strays from home.
    int leash_columns = 5;
    int defeated_ticks = 24;
    /// One that flies is back this long after its defeat.
    int return_ticks = 120;

    Point snail_size{12 * pixel, 10 * pixel};
    Point walker_size{12 * pixel, 12 * pixel};
    /// By the free rows over its haunt: one, two, and three or more.
    std::array<int, 3> hop_speeds{40, 96, 120};
    Point shot_size{10 * pixel, 10 * pixel};
    int shot_speed = 32;
    int parried_speedup = 4;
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
