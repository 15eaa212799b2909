#pragma once

#include "sheets/palette.hpp"
#include "sim/adventure/siblings.hpp"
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
    /// Of a floor's map, while play waits for it to be read.
    bool legend = false;
    /// These two are off while something else lies where they would.
    bool stage_title = true;
    bool hints = true;
    /// What to press for each Button, on the device in use.
    std::array<Keycap, button_count> keycaps{};
    Keycap map_keycap;
    Keycap pause_keycap;
    /// Whom the last boss keeps in his sack, which depends on who is home.
    std::optional<Sibling> captive;

    const Keycap& keycap(Button button) const { return keycaps[index_of(button)]; }
};

} // namespace burrowbound
