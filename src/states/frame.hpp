#pragma once

#include "host/bindings.hpp"
#include "sim/input.hpp"

#include <bitset>
#include <optional>
#include <string>

namespace burrowbound {

/// Everything the player did during one tick. Each press reaches exactly one frame.
struct Frame {
    /// The worlds' buttons. A tap shorter than a tick is held for one.
    Input buttons;
    std::bitset<command_count> commands;
    std::bitset<key_count> keys;
    std::bitset<pad_button_count> pad_buttons;
    /// The latest key or pad button, when it has been held long enough to repeat on this tick.
    Key repeated_key = Key::None;
    PadButton repeated_pad_button = PadButton::None;
    /// Only while the state wants text.
    std::string text;
    /// An input method's unfinished text. While there is any, the keys are the input method's.
    std::string composing;
    /// Set when the mouse moved or clicked.
    std::optional<Point> pointer;
    bool clicked = false;
    int scrolled_up = 0;
    /// The window lost focus, or a pad was unplugged.
    bool interrupted = false;

    bool pressed(Command command) const { return commands[index_of(command)]; }
    bool pressed(Key key) const { return keys[index_of(key)]; }
    bool pressed(PadButton button) const { return pad_buttons[index_of(button)]; }
    bool pressed(Key key, PadButton button) const { return pressed(key) || pressed(button); }
    /// 1, -1, or 0 for neither or both.
    int way(auto forward, auto backward) const {
        return int{pressed(forward)} - int{pressed(backward)};
    }
    bool backs_out() const { return pressed(Command::Back) || pressed(Command::Pause); }
    bool pressed_or_repeated(Key key) const { return pressed(key) || repeated_key == key; }
    bool pressed_or_repeated(PadButton button) const {
        return pressed(button) || repeated_pad_button == button;
    }
    bool clicked_in(Rect area) const { return clicked && area.contains(*pointer); }
    bool any_press() const { return keys.any() || pad_buttons.any() || clicked; }
};

} // namespace burrowbound
