#pragma once

#include "sheets/palette.hpp"
#include "sim/input.hpp"

#include <array>
#include <string>

namespace burrowbound {

/// A key cap or a gamepad button, as a prompt shows it.
struct Keycap {
    /// Such as "Space", "Z" or "←".
    std::string label;
    bool pad = false;
    Colour ink = palette::ink[1];
};

/// The player's choices that change how a world is shown, and never what happens in it.
struct SceneOptions {
    bool shake = true;
    bool flash = true;
    bool hud = true;
    bool map = false;
    /// Off when something else lies over the HUD's row, where a floor's title would be cut in two.
    bool floor_title = true;
    /// What to press for each Button, on the device in use.
    std::array<Keycap, button_count> keycaps{};
    Keycap map_keycap;
};

} // namespace burrowbound
