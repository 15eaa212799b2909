#pragma once

#include "sim/input.hpp"

#include <chrono>

namespace burrowbound {

/// Says how many ticks are due, so that the game's speed follows the clock and not the monitor.
class TickClock {
public:
    using Time = std::chrono::nanoseconds;
    /// After a longer stall the game goes on from where it was, instead of racing ahead.
    static constexpr int most_ticks_a_frame = 6;

    explicit TickClock(Time now) : began_{now} {}

    Time next_due() const { return began_ + Time{std::chrono::seconds{taken_}} / ticks_per_second; }

    int take_due(Time now) {
        // A display close to 60 Hz would hover between one tick and two, so a second tick waits
        // until it is half a tick overdue.
        constexpr Time slack = Time{std::chrono::seconds{1}} / ticks_per_second / 2;
        int count = 0;
        for (; next_due() <= (count == 0 ? now : now - slack); ++count, ++taken_) {
            if (count == most_ticks_a_frame) {
                began_ = now;
                taken_ = 1;
                break;
            }
        }
        return count;
    }

private:
    Time began_;
    std::int64_t taken_ = 0;
};

} // namespace burrowbound
