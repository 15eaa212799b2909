#pragma once

#include <cstdint>

/// All that keeps time in a level follows one clock, so that any of it is a function of the tick.
namespace burrowbound::platformer {

inline constexpr int clock_period = 240;
constexpr int clock_at(std::int64_t ticks) { return static_cast<int>(ticks % clock_period); }

/// Gusts blow from the start of the period, and are announced at its end.
inline constexpr int gust_ticks = 150;
inline constexpr int gust_warning_ticks = 30;
constexpr bool gusts_blow(std::int64_t ticks) { return clock_at(ticks) < gust_ticks; }

/// Sunblocks are solid in the first half of the period, and moonblocks in the second. Three beats
/// lead up to each swap.
inline constexpr int swap_ticks = clock_period / 2;
inline constexpr int beat_ticks = 20;
inline constexpr int warning_beats = 3;
constexpr bool is_suns_turn(std::int64_t ticks) { return clock_at(ticks) < swap_ticks; }
constexpr int ticks_to_swap(std::int64_t ticks) {
    return swap_ticks - clock_at(ticks) % swap_ticks;
}

} // namespace burrowbound::platformer
