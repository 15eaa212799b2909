#include "sim/hero.hpp"

#include "base/limits.hpp"
#include "sim/platformer/units.hpp"

#include <numeric>

namespace burrowbound {

int Hero::widest_gap(bool running, int rise) const {
    int ticks = gravity.air_ticks(jump_speed(running), rise);
    if (ticks == 0) return -1;
    for (int late = 1; late <= ledge_grace; ++late) {
        const int sunk = gravity.drop_after(0, late - 1);
        const int flown = gravity.air_ticks(jump_speed(running), rise + sunk);
        if (flown > 0) ticks = std::max(ticks, late + flown);
    }
    // The heel leaves from one unit of floor, and the toe needs one to land on.
    return size.x + ticks * top_speed(running) - 2;
}

int Hero::height_step() const {
    int step = std::gcd(std::gcd(platformer::pixel, size.y), climb_speed);
    for (int speed :
         {-jump_speed(), -run_jump_speed, -released_jump_speed, -spring_speed, -bounce_speed}) {
        while (step > 1 && speed < gravity.max_fall_speed)
            step = std::gcd(step, gravity.step(speed));
    }
    int fastest = gravity.max_fall_speed;
    return std::gcd(step, gravity.step(fastest));
}

void Hero::validate() const {
    using platformer::pixel;
    using platformer::tile;
    constexpr int fastest = 30'000;
    require_within("the hero's width", size.x, 4 * pixel, 4 * tile);
    require_within("the hero's height", size.y, 4 * pixel, 4 * tile);
    require_within("the hero's walk_speed", walk_speed, 1, tile - 1);
    require_within("the hero's run_speed", run_speed, walk_speed, tile - 1);
    for (const int rate :
         {ground_acceleration, air_acceleration, run_acceleration, skid_deceleration}) {
        require_within("the hero's acceleration", rate, 1, 2 * tile * acceleration_parts);
    }
    require_within("the hero's jump height", gravity.height, 4 * pixel, 32 * tile);
    require_within("the hero's rise_ticks", gravity.rise_ticks, 2, 240);
    require_within("the hero's fall_ticks", gravity.fall_ticks, 2, 240);
    require_within("the hero's max_fall_speed", gravity.max_fall_speed, 1, fastest);
    require_within("the hero's run_jump_speed", run_jump_speed, jump_speed(), fastest);
    require_within("the hero's released_jump_speed", released_jump_speed, 0, run_jump_speed);
    require_within("the hero's spring_speed", spring_speed, 0, fastest);
    require_within("the hero's bounce_speed", bounce_speed, 0, fastest);
    require_within("the hero's ledge_grace", ledge_grace, 0, 30);
    require_within("the hero's jump_buffer", jump_buffer, 0, 30);
    require_within("the hero's corner_nudge", corner_nudge, 0, tile / 2);
    require_within("the hero's climb_speed", climb_speed, 0, tile / 2);
}

const Hero& classic_hero() {
    static const Hero rabbit{.name = "rabbit",
                             .size = {8 * platformer::pixel, 14 * platformer::pixel},
                             .walk_speed = 32,
                             .run_speed = 64,
                             .ground_acceleration = 8 * Hero::acceleration_parts,
                             .air_acceleration = 6 * Hero::acceleration_parts,
                             .run_acceleration = 2 * Hero::acceleration_parts,
                             .skid_deceleration = 4 * Hero::acceleration_parts,
                             .gravity = {50 * platformer::pixel, 20, 20, 224},
                             .run_jump_speed = 200,
                             .released_jump_speed = 64,
                             .spring_speed = 240,
                             .bounce_speed = 104,
                             .bounce_jump = true,
                             .drop_through = true,
                             .ledge_grace = 5,
                             .jump_buffer = 6,
                             .corner_nudge = 4 * platformer::pixel,
                             .climb_speed = 32};
    return rabbit;
}

} // namespace burrowbound
