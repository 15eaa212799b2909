#pragma once

#include <cstdint>

namespace burrowbound {

/// A position on the keyboard, named as on a US layout. The numbers are USB usage IDs, which are
/// also SDL's scancodes, and any below key_count may occur.
// clang-format off
enum class Key : std::uint16_t { // NOLINT(performance-enum-size): unnamed keys go past 255
    None = 0,
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Enter = 40, Escape, Backspace, Tab, Space, Minus, Equals, LeftBracket, RightBracket,
    F1 = 58, F11 = 68,
    Home = 74, PageUp, Delete, End, PageDown, Right, Left, Down, Up,
    LeftCtrl = 224, LeftShift, LeftAlt, RightAlt = 230,
};
inline constexpr int key_count = 512;

/// A position on the pad, named as on an Xbox's: A is south on every make, B east, X west and Y north.
/// The left stick presses Up, Down, Left and Right too.
enum class PadButton : std::uint8_t {
    A, B, X, Y, Back, Guide, Start, LeftStick, RightStick, LeftShoulder, RightShoulder,
    Up, Down, Left, Right, LeftTrigger, RightTrigger, None,
};
// clang-format on
inline constexpr int pad_button_count = static_cast<int>(PadButton::None);

/// Whose names the buttons have. A pad of unknown make is taken for the first.
enum class PadMake : std::uint8_t { Xbox360, XboxOne, Ps3, Ps4, Ps5, Nintendo };

} // namespace burrowbound
