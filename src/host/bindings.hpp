#pragma once

#include "host/keys.hpp"
#include "sim/fields.hpp"
#include "sim/input.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <variant>

namespace burrowbound {

/// What a press means outside the worlds.
enum class Command : std::uint8_t {
    /// Arrows, the movement keys, the d-pad and the stick. They repeat while held.
    Up,
    Down,
    Left,
    Right,
    /// Enter, Space, the jump key, or A.
    Confirm,
    /// Esc, a right click, or B.
    Back,
    /// Esc, a right click, or Start.
    Pause,
    Map,
    Regenerate,
    /// F11 and Alt+Enter.
    Fullscreen,
    /// Ctrl+C and Ctrl+V.
    Copy,
    Paste,
};
inline constexpr std::size_t command_count = index_of(Command::Paste) + 1;

constexpr Command command_toward(Side side) { return static_cast<Command>(side); }

/// What a player can put on other keys: every Button, and some Commands.
using Bindable = std::variant<Button, Command>;

struct Binding {
    /// The first is the one that prompts show, and is never None.
    std::array<Key, 2> keys{};
    /// None only if the pad has no button to spare.
    PadButton pad = PadButton::None;

    bool has(Key key) const { return key != Key::None && (key == keys[0] || key == keys[1]); }
    bool has(PadButton button) const { return button != PadButton::None && button == pad; }

    BURROWBOUND_FIELDS(keys, pad)
    friend bool operator==(Binding, Binding) = default;
};

/// Which games an action belongs to. Two actions can share a key if no game has both.
enum class Scope : std::uint8_t { Everywhere, Classic, Adventure };

constexpr bool overlap(Scope a, Scope b) {
    return a == b || a == Scope::Everywhere || b == Scope::Everywhere;
}

struct BindableRow {
    Bindable meaning;
    /// In settings.json.
    std::string_view name;
    /// Its line in the catalogue.
    std::string_view label;
    Binding defaults;
    Scope scope = Scope::Everywhere;
};

/// In the order of the Controls screen.
inline constexpr auto bindables = std::to_array<BindableRow>({
    {Button::Up, "up", "controls.up", {{Key::Up, Key::W}, PadButton::Up}},
    {Button::Down, "down", "controls.down", {{Key::Down, Key::S}, PadButton::Down}},
    {Button::Left, "left", "controls.left", {{Key::Left, Key::A}, PadButton::Left}},
    {Button::Right, "right", "controls.right", {{Key::Right, Key::D}, PadButton::Right}},
    {Button::Jump, "jump", "controls.jump", {{Key::Space, Key::Z}, PadButton::A}},
    {Button::Sword, "sword", "controls.sword", {{Key::X, Key::J}, PadButton::X}, Scope::Adventure},
    {Button::Burrow,
     "burrow",
     "controls.burrow",
     {{Key::C, Key::LeftShift}, PadButton::B},
     Scope::Adventure},
    {Button::Tool, "tool", "controls.tool", {{Key::V, Key::E}, PadButton::Y}, Scope::Adventure},
    {Button::Swap,
     "swap",
     "controls.swap",
     {{Key::B, Key::Q}, PadButton::RightShoulder},
     Scope::Adventure},
    {Button::Run, "run", "controls.run", {{Key::X, Key::LeftShift}, PadButton::X}, Scope::Classic},
    {Button::Use, "use", "controls.use", {{Key::E, Key::Enter}, PadButton::B}, Scope::Classic},
    {Command::Map, "map", "controls.map", {{Key::M}, PadButton::Back}},
    {Command::Regenerate, "new_seed", "controls.new_seed", {{Key::R}, PadButton::RightStick}},
});
static_assert(std::ranges::count_if(bindables,
                                    [](const BindableRow& row) {
                                        return std::holds_alternative<Button>(row.meaning);
                                    }) == button_count,
              "every Button needs a row");

constexpr std::size_t row_of(Bindable meaning) {
    return std::ranges::find(bindables, meaning, &BindableRow::meaning) - bindables.begin();
}

/// One for each row of the table. They begin as its defaults.
struct Bindings : std::array<Binding, bindables.size()> {
    static constexpr const auto& table = bindables;

    constexpr Bindings() : array{} {
        std::ranges::transform(table, begin(), &BindableRow::defaults);
    }

    Binding& of(Bindable meaning) { return at(row_of(meaning)); }
    const Binding& of(Bindable meaning) const { return at(row_of(meaning)); }
    /// The most actions that have this key or pad button in any one game of the scope.
    int uses(auto source, Scope scope = Scope::Everywhere) const {
        if (scope == Scope::Everywhere) {
            return std::max(uses(source, Scope::Classic), uses(source, Scope::Adventure));
        }
        return static_cast<int>(std::ranges::count_if(table, [&](const BindableRow& row) {
            return overlap(row.scope, scope) && of(row.meaning).has(source);
        }));
    }
};

inline constexpr Bindings default_bindings;

} // namespace burrowbound
