#pragma once

#include "view/ui/ui_art.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::lab {

constexpr Rect dot_at(Point at) { return {at.x, at.y, 1, 1}; }

/// Between two points of one row or one column.
inline Rect line_between(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1,
            std::abs(a.y - b.y) + 1};
}

enum class CellLook : std::uint8_t { Empty, Room, NeverBuilt, Current, Queued };

/// What stands for each look where there is no room for its mark.
constexpr Colour colour_of(CellLook look) {
    return std::array{palette::earth[0], palette::leaf[2], palette::ink[3], palette::fire[2],
                      palette::fire[4]}[index_of(look)];
}

inline constexpr Colour twice_colour = palette::candy[2];
inline constexpr Colour picked_colour = palette::water[3];

/// By row of the sheet. Current and Queued are drawn up to 11.
inline constexpr std::array cell_mark_sizes{5, 7, 11, 13, 15, 19, 23};

inline Sprite cell_mark(const UiArt& ui, CellLook look, int size) {
    const auto row = std::ranges::find(cell_mark_sizes, size) - cell_mark_sizes.begin();
    return ui.lab.cell(static_cast<int>(look), static_cast<int>(row)).part({0, 0, size, size});
}

enum class Badge : std::uint8_t { Repair, Stuck, Column, Next, PushUp, PushLeft };

inline Sprite badge(const UiArt& ui, Badge which) {
    return ui.lab.cell(static_cast<int>(which), cell_mark_sizes.size()).part({0, 0, 11, 11});
}

} // namespace burrowbound::lab
