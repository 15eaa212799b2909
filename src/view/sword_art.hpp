#pragma once

#include "sheets/sheet_spec.hpp"
#include "sim/sword.hpp"

/// The sword's pictures, which both views share. Rows and columns that face a way are by Side.
namespace burrowbound {

inline constexpr SheetSpec sword_sheet{"dungeon_sword.png", 56, 56, 4, 4};
inline constexpr SheetSpec blade_sheet{"dungeon_blade.png", 72, 72, 4, 7};
/// The rows of the blade's sheet after the third swing's.
inline constexpr int blade_spin_row = 4, blade_ready_row = 5;

constexpr int swing_frame(const Sword& sword) {
    const int blade = stroke_of(sword.swing).blade_ticks;
    return int{sword.timer >= blade / 4 + 1} + int{sword.timer >= blade * 2 / 3} +
           int{sword.timer >= blade + 1};
}

} // namespace burrowbound
