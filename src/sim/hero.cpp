#include "sim/hero.hpp"

#include "base/limits.hpp"
#include "sim/platformer/units.hpp"

#include <numeric>

namespace burrowbound {

int Hero::widest_gap(bool running, int rise) const {
    int ticks = gravity.air_ticks(jump_speed(running), rise);
    if (ticks == 0) return -1;
    for (int late = 1; running && late <= ledge_grace; ++late) {
        const int sunk = gravity.drop_after(0, late - 1);
        const int flown = gravity.air_ticks(jump_speed(running), rise + sunk);
        if (flown > 0) ticks = std::max(ticks, late + flown);
    }
    // The heel leaves from one unit of floor, and the toe needs one to land on.
    return size.x + ticks * top_speed(running) - 2;
}

int Hero::height_step() const {
    if (has_adventure_moves()) return 1;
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
    require_within("the hero's width", size.x, 4 * pixel, 4 * tile);
    if (size.x % 2 != 0) throw InputError{"the hero's width must be even"};
    require_within("the hero's height", size.y, 4 * pixel, 4 * tile);
    require_within("the hero's walk_speed", walk_speed, 1, tile - 1);
    require_within("the hero's run_speed", run_speed, walk_speed, tile - 1);
    for (const int rate :
         {ground_acceleration, air_acceleration, run_acceleration, skid_deceleration}) {
        require_within("the hero's acceleration", rate, 1, at_once);
    }
    require_within("the hero's jump height", gravity.height, 4 * pixel, 20 * tile);
    require_within("the hero's rise_ticks", gravity.rise_ticks, 2, 240);
    require_within("the hero's fall_ticks", gravity.fall_ticks, 2, 240);
    int fall = gravity.max_fall_speed;
    require_within("the hero's max_fall_speed", fall, 1,
                   fastest_ratio * gravity.fall_ticks * Gravity::per_tick);
    require_within("the hero's longest fall in a tick", gravity.step(fall), 1, 32 * tile);
    for (const int speed :
         {run_jump_speed, spring_speed, bounce_speed, burst_speed, wall_kick_speed}) {
        require_within("the hero's upward speed", speed, 0, fastest_ratio * jump_speed());
        require_within("the hero's highest rise", gravity.rise_from(speed), 0, 32 * tile);
    }
    require_within("the hero's run_jump_speed", run_jump_speed, jump_speed(),
                   fastest_ratio * jump_speed());
    require_within("the hero's released_jump_speed", released_jump_speed, 0, run_jump_speed);
    require_within("the hero's ledge_grace", ledge_grace, 0, 30);
    require_within("the hero's jump_buffer", jump_buffer, 0, 30);
    require_within("the hero's corner_nudge", corner_nudge, 0, tile / 2);
    require_within("the hero's climb_speed", climb_speed, 0, tile / 2);
    require_within("the hero's burrow_ticks", burrow_ticks, 0, 30);
    require_within("the hero's burrow_speed", burrow_speed, burrow_ticks > 0 ? pixel : 0, tile / 2);
}

} // namespace burrowbound
