#pragma once

#include "view/sheet.hpp"

namespace burrowbound {

/// The rows of the rabbit's sheet.
enum class RabbitPose : std::uint8_t {
    Idle,
    Walk,
    Run,
    Skid,
    Jump,
    Fall,
    /// Lasts rabbit_landing_ticks.
    Land,
    Climb,
    Hurt,
    Win,
};

inline constexpr int rabbit_landing_ticks = 8;

/// The rabbit seen from the side, facing right.
inline constexpr SheetSpec rabbit_sheet{"rabbit.png", 28, 28, 4, 10};

/// Within a cell, mirrored or not, the middle of the bottom edge of the collision box.
inline constexpr Point rabbit_feet{14, 28};

/// The frame for a pose that has been held for `ticks`.
Sprite rabbit_frame(const Sheet& sheet, RabbitPose pose, int ticks);

} // namespace burrowbound
