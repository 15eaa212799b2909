#pragma once

#include "host/keys.hpp"
#include "sim/fields.hpp"

#include <array>

namespace burrowbound {

/// What can be rebound: each Button, in its order, and two more.
enum class Action : std::uint8_t { Up, Down, Left, Right, Jump, Run, Use, Map, Regenerate };
inline constexpr std::size_t action_count = index_of(Action::Regenerate) + 1;

struct Binding {
    /// The first is the one that prompts show, and is never None.
    std::array<Key, 2> keys{};
    PadButton pad = PadButton::None;

    BURROWBOUND_FIELDS(keys, pad)
    friend bool operator==(Binding, Binding) = default;
};

using Bindings = std::array<Binding, action_count>;

inline constexpr Bindings default_bindings{{
    {{Key::Up, Key::W}, PadButton::Up},
    {{Key::Down, Key::S}, PadButton::Down},
    {{Key::Left, Key::A}, PadButton::Left},
    {{Key::Right, Key::D}, PadButton::Right},
    {{Key::Space, Key::Z}, PadButton::A},
    {{Key::X, Key::LeftShift}, PadButton::X},
    {{Key::E, Key::Enter}, PadButton::B},
    {{Key::M, Key::None}, PadButton::Back},
    {{Key::R, Key::None}, PadButton::RightStick},
}};

struct Settings {
    int music_volume = 9;
    int effects_volume = 9;
    bool fullscreen = false;
    int window_scale = 4;
    bool shake = true;
    bool flash = true;
    bool slow_game = false;
    bool no_damage = false;
    Bindings bindings = default_bindings;

    BURROWBOUND_FIELDS(music_volume, effects_volume, fullscreen, window_scale, shake, flash,
                       slow_game, no_damage, bindings)
    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace burrowbound
