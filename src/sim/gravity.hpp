#pragma once

#include "sim/fields.hpp"

#include <algorithm>
#include <cstdint>

namespace burrowbound {

/// All the physics of a flight, for the hero and for enemies. Lengths are in 1/32 pixel.
///
/// Gravity is given by a jump, not as an acceleration, which no whole number could express for both
/// a slow hop and a sudden leap. So a vertical speed is counted in time: in eighths of a tick since
/// the top of the arc, and negative before it. Each height is then read off the parabola, so that
/// no rounding adds up. A vertical speed is NOT a distance: only step() and the like give those.
struct Gravity {
    /// What a tick adds to a vertical speed.
    static constexpr int per_tick = 8;

    /// A jump of this height takes so long to go up, and so long to come down.
    int height = 0;
    int rise_ticks = 1;
    int fall_ticks = 1;
    int max_fall_speed = 0;

    /// How far something that goes up at `speed` has yet to rise.
    constexpr int rise_from(int speed) const { return below_top(speed, rise_ticks); }
    /// The least speed that rises so far.
    constexpr int speed_to_rise(int distance) const {
        int speed = 0;
        while (rise_from(speed) < distance) ++speed;
        return speed;
    }
    constexpr int ticks_to_top(int speed) const { return (speed + per_tick - 1) / per_tick; }

    /// One tick of flight. Returns how far it goes down: perhaps nothing, perhaps several tiles.
    /// Every arc has a tick that ends at its top with a speed of exactly 0, and every long fall
    /// reaches exactly max_fall_speed.
    constexpr int step(int& speed) const {
        const int before = speed;
        if (before < 0) {
            speed = std::min(before + per_tick, 0);
            return rise_from(speed) - rise_from(before);
        }
        if (before >= max_fall_speed) {
            return (below_top(before + per_tick, fall_ticks) -
                    below_top(before - per_tick, fall_ticks)) /
                   2;
        }
        speed = std::min(before + per_tick, max_fall_speed);
        return below_top(before + per_tick, fall_ticks) - below_top(before, fall_ticks);
    }

    /// How far down a flight at this vertical speed gets in so many ticks.
    constexpr int drop_after(int speed, int ticks) const {
        int distance = 0;
        for (; ticks > 0; --ticks) distance += step(speed);
        return distance;
    }

    /// From rest, until it has come down at least this far.
    constexpr int ticks_to_fall(int distance) const {
        int ticks = 0;
        for (int speed = 0; distance > 0; ++ticks) distance -= step(speed);
        return ticks;
    }

    /// The last tick at whose end a flight that went up at `speed` is still at least `rise` above
    /// where it began. 0 if it never gets so high.
    constexpr int air_ticks(int speed, int rise = 0) const {
        const int spare = rise_from(speed) - rise;
        return spare < 0 ? 0 : ticks_to_top(speed) + ticks_to_fall(spare + 1) - 1;
    }

    friend bool operator==(Gravity, Gravity) = default;
    BURROWBOUND_FIELDS(height, rise_ticks, fall_ticks, max_fall_speed)

private:
    constexpr int below_top(std::int64_t speed, std::int64_t ticks) const {
        return static_cast<int>(height * speed * speed / (ticks * ticks * per_tick * per_tick));
    }
};

} // namespace burrowbound
