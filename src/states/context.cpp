#include "states/context.hpp"

#include <algorithm>

namespace burrowbound {

void Context::notify(std::string text) {
    if (std::ranges::find(notices, text) == notices.end()) notices.push_back(std::move(text));
}

Keycap keycap_of(PadButton button) {
    constexpr std::array<const char*, pad_button_count> labels{
        "A",  "B",  "X",  "Y",    "Back", "Home",  "Start", "L3", "R3",
        "LB", "RB", "Up", "Down", "Left", "Right", "LT",    "RT"};
    return {labels[index_of(button)], true};
}

Keycap Context::keycap(Key key, PadButton button) const {
    if (controls.using_pad() && button != PadButton::None) return keycap_of(button);
    return {host.key_label(key), false};
}

Keycap Context::keycap(Action action) const {
    const Binding& binding = settings.bindings[index_of(action)];
    return keycap(binding.keys[0], binding.pad);
}

Keycap Context::keycap(Command command) const {
    switch (command) {
    case Command::Confirm: return keycap(Key::Enter, PadButton::A);
    case Command::Back: return keycap(Key::Escape, PadButton::B);
    case Command::Pause: return keycap(Key::Escape, PadButton::Start);
    case Command::Map: return keycap(Action::Map);
    case Command::Regenerate: return keycap(Action::Regenerate);
    case Command::Copy: return {"Ctrl+C", false};
    case Command::Paste: return {"Ctrl+V", false};
    default: break;
    }
    const Binding& direction = default_bindings[index_of(command)];
    return keycap(direction.keys[0], direction.pad);
}

SceneOptions Context::scene_options() const {
    SceneOptions options{.shake = settings.shake, .flash = settings.flash};
    for (std::size_t button = 0; button < options.keycaps.size(); ++button) {
        options.keycaps[button] = keycap(static_cast<Action>(button));
    }
    options.map_keycap = keycap(Action::Map);
    return options;
}

} // namespace burrowbound
