#include "states/context.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace burrowbound {
namespace {

/// By position, with a space for a key that types nothing or that a US keyboard lacks.
constexpr std::string_view us_legends =
    "    ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890     -=[]\\ ;'`,./";

std::string us_legend(std::size_t position) {
    if (position >= us_legends.size() || us_legends[position] == ' ') return {};
    return {us_legends[position]};
}

/// What the layout calls the key, if that can be drawn. Keyboards for other scripts print the US
/// legend as well, but it is no use where it is some other key's name, and then a number has to do.
std::string legend_of(const Context& context, Key key) {
    std::string label = context.host.key_label(key);
    const std::string us = us_legend(index_of(key));
    if (label.empty() || !context.ui.has_legend(label)) label = us;
    for (std::size_t other = 0; other < us_legends.size() && label == us; ++other) {
        const bool rival = other != index_of(key) && us_legends[other] != ' ';
        if (rival && context.host.key_label(static_cast<Key>(other)) == us) label.clear();
    }
    if (!label.empty()) return label;
    return context.say("key.numbered", {{"number", static_cast<int>(key)}});
}

/// A host names keys in English. Most of that is what any keyboard has printed on it.
std::string translated(const Context& context, const std::string& legend) {
    const std::size_t space = legend.find(' ');
    const std::string key = "key." + lower_case(legend.substr(0, space));
    if (space == std::string::npos) return key == "key.backspace" ? context.say(key) : legend;
    const bool known = key == "key.left" || key == "key.right" || key == "key.keypad";
    return known ? context.say(key, {{"key", legend.substr(space + 1)}}) : legend;
}

Colour ink_of(PadButton button, PadMake make) {
    constexpr std::array xbox{palette::leaf[1], palette::fire[1], palette::water[1],
                              palette::earth[2]};
    constexpr std::array playstation{palette::water[1], palette::fire[1], palette::candy[1],
                                     palette::leaf[1]};
    if (button > PadButton::Y || make == PadMake::Nintendo) return palette::ink[1];
    return (make <= PadMake::XboxOne ? xbox : playstation)[index_of(button)];
}

} // namespace

Keycap Context::keycap(Key key) const {
    switch (key) {
    case Key::Up: return {std::string{arrow(Side::Up)}};
    case Key::Down: return {std::string{arrow(Side::Down)}};
    case Key::Left: return {std::string{arrow(Side::Left)}};
    case Key::Right: return {std::string{arrow(Side::Right)}};
    case Key::Enter: return {say("key.enter")};
    case Key::Escape: return {say("key.escape")};
    case Key::Space: return {say("key.space")};
    case Key::LeftShift: return {say("key.shift")};
    default: return {translated(*this, legend_of(*this, key))};
    }
}

Keycap Context::keycap(PadButton button, PadMake make) const {
    constexpr std::array lines{"pad.xbox_360", "pad.xbox_one", "pad.ps3",
                               "pad.ps4",      "pad.ps5",      "pad.nintendo"};
    std::istringstream names{say(lines.at(index_of(make)))};
    Keycap cap{.pad = true, .ink = ink_of(button, make)};
    for (std::size_t count = 0; count <= index_of(button); ++count) names >> cap.label;
    return cap;
}

Keycap Context::keycap(Key key, PadButton button) const {
    return controls.using_pad() && button != PadButton::None ? keycap(button) : keycap(key);
}

Keycap Context::keycap(Button button) const {
    const Binding& binding = settings.bindings.of(button);
    return keycap(binding.keys[0], binding.pad);
}

Keycap Context::keycap(Command command) const {
    switch (command) {
    case Command::Confirm: return keycap(Key::Enter, PadButton::A);
    case Command::Back: return keycap(Key::Escape, PadButton::B);
    case Command::Pause: return keycap(Key::Escape, PadButton::Start);
    case Command::Fullscreen: return keycap(Key::F11);
    case Command::Copy: return {say("key.copy")};
    case Command::Paste: return {say("key.paste")};
    default: break;
    }
    const Binding& binding = command <= Command::Right
                                 ? default_bindings.of(static_cast<Button>(command))
                                 : settings.bindings.of(command);
    return keycap(binding.keys[0], binding.pad);
}

} // namespace burrowbound
