#pragma once

#include "view/dungeon/art.hpp"

namespace burrowbound::adventure {

/// Columns of the sheet of bosses. He treads from Standing to Stepping and back.
enum class KingPose : std::uint8_t { Standing, Stepping, Gloating, Roaring };

/// The Mole King as the story shows him.
inline Sprite king_frame(const DungeonArt& art, KingPose pose, bool enraged = false) {
    constexpr int first_row = 4;
    return art.bosses.cell(static_cast<int>(pose), first_row + int{enraged});
}

} // namespace burrowbound::adventure
