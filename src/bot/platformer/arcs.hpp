#pragma once

#include "bot/platformer/fit.hpp"

#include <array>
#include <cstdint>

namespace burrowbound::platformer::piloting {

/// How a kind of leap goes, in whole rows above the take-off.
struct Arc {
    /// A longer or higher leap is cut down to this, and the search is left to find the rest.
    static constexpr int most_columns = 63;
    static constexpr int most_rows = 15;
    static constexpr int lowest_row = -16;
    static constexpr int longest_fall = 64;

    int rows = 0;
    /// The hero may still be rising this many columns on.
    int rising_columns = 0;
    int columns = 0;
    /// By the rows that the ceiling lets it rise, then by the columns crossed: the highest row at
    /// which it can enter a column at all, and with room for error.
    std::array<std::array<std::int16_t, most_columns + 1>, most_rows + 1> limit{};
    std::array<std::array<std::int16_t, most_columns + 1>, most_rows + 1> easy{};
    /// Ticks in the air, by the rows from its peak down to the landing.
    std::array<int, longest_fall> fall_ticks{};
    int rise_ticks = 0;
};

struct Arcs {
    Arcs(const Hero& hero, bool plain_jumps);

    Arc jump;
    Arc spring;
    Arc low_bounce;
    Arc high_bounce;
    int ticks_per_column;
};

} // namespace burrowbound::platformer::piloting
