#pragma once

#include "host/bindings.hpp"
#include "sim/fields.hpp"

#include <string>

namespace burrowbound {

struct Settings {
    int music_volume = 9;
    int effects_volume = 9;
    bool fullscreen = false;
    int window_scale = 4;
    bool shake = true;
    bool flash = true;
    bool slow_game = false;
    bool no_damage = false;
    /// A built-in language's name, such as "zh". Anything else follows the system.
    std::string language;
    /// In the lab, as the course's Lua does.
    bool count_from_one = false;
    Bindings bindings;
    /// The pad's bindings were chosen by the letters on its buttons, as in 0.1. Where those lie is
    /// known only once a pad is pressed.
    bool pad_by_letter = false;

    BURROWBOUND_FIELDS(music_volume, effects_volume, fullscreen, window_scale, shake, flash,
                       slow_game, no_damage, count_from_one, language, bindings, pad_by_letter)
    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace burrowbound
