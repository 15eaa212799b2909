#pragma once

#include "host/keys.hpp"

#include <burrowbound/grid.hpp>

#include <filesystem>
#include <string>
#include <variant>

/// What the player's devices and the desktop report.
namespace burrowbound::device {

struct KeyChanged {
    Key key;
    bool down;
};
struct PadChanged {
    PadButton button;
    bool down;
    PadMake make = PadMake::Xbox360;
};
/// Positions are in the game's pixels.
struct PointerMoved {
    Point at;
};
struct Clicked {
    Point at;
    /// A touch screen shows a pad, whose buttons the prompts then name.
    bool by_finger = false;
};
struct RightClicked {};
struct Scrolled {
    int notches_up;
};
struct Typed {
    std::string text;
};
/// An input method's unfinished text, whole. Typed or an empty text ends it.
struct Composing {
    std::string text;
};
/// These follow the press of their key, which a screen with no use for the clipboard takes instead.
struct CopyAsked {};
struct PasteAsked {};
/// The window lost focus, or a pad was unplugged.
struct Interrupted {};
struct FileDropped {
    std::filesystem::path path;
};
struct QuitAsked {};

using Event =
    std::variant<KeyChanged, PadChanged, PointerMoved, Clicked, RightClicked, Scrolled, Typed,
                 Composing, CopyAsked, PasteAsked, Interrupted, FileDropped, QuitAsked>;

} // namespace burrowbound::device
