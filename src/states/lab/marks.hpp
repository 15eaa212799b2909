#pragma once

#include "view/ui/ui_art.hpp"

namespace burrowbound::lab {

enum class CellLook : std::uint8_t { Empty, Current, Room, Queued, NeverBuilt };

/// What stands for each look where there is no room for its mark.
constexpr Colour colour_of(CellLook look) {
    return std::array{palette::ink[1], palette::fire[2], palette::leaf[2], palette::fire[4],
                      palette::ink[3]}[index_of(look)];
}

inline constexpr int smallest_cell_mark = 5;

/// `size` is 11, 7 or 5.
inline Sprite cell_mark(const UiArt& ui, CellLook look, int size) {
    const int row = int{size < 11} + int{size < 7};
    return ui.lab.cell(static_cast<int>(look), row).part({0, 0, size, size});
}

enum class Badge : std::uint8_t { Repair, Stuck, Column, Next };

inline Sprite badge(const UiArt& ui, Badge which) {
    return ui.lab.cell(static_cast<int>(which), 3);
}

} // namespace burrowbound::lab
