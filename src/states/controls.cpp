#include "states/controls.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int ticks_before_repeat = 22;
constexpr int ticks_between_repeats = 5;

bool pressed_action(const Frame& frame, const Binding& binding, bool with_repeats) {
    const auto hit = [&](auto source) {
        return with_repeats ? frame.pressed_or_repeated(source) : frame.pressed(source);
    };
    return (binding.pad != PadButton::None && hit(binding.pad)) ||
           std::ranges::any_of(binding.keys, [&](Key key) { return key != Key::None && hit(key); });
}

/// The arrows, Enter, Esc and their pad buttons work in menus whatever is bound, so that no binding
/// can lock a player out of the screen that undoes it.
void add_commands(Frame& frame, const Bindings& bindings, bool typing) {
    const auto give = [&](Command command, bool when) {
        if (when) frame.commands.set(index_of(command));
    };
    for (const Side side : all_sides) {
        const Binding& fixed = default_bindings.of(button_toward(side));
        give(command_toward(side), pressed_action(frame, {{fixed.keys[0]}, fixed.pad}, true));
    }
    give(Command::Confirm, frame.pressed(Key::Enter, PadButton::A));
    give(Command::Back, frame.pressed(Key::Escape, PadButton::B));
    give(Command::Pause, frame.pressed(Key::Escape, PadButton::Start));
    if (typing) return;

    const bool fixed_meaning = frame.commands.any();
    for (const BindableRow& row : bindables) {
        if (const auto* command = std::get_if<Command>(&row.meaning))
            give(*command, pressed_action(frame, bindings.of(*command), false));
    }
    if (fixed_meaning) return;
    for (const Side side : all_sides) {
        give(command_toward(side), pressed_action(frame, bindings.of(button_toward(side)), true));
    }
    const bool jumped = pressed_action(frame, bindings.of(Button::Jump), false);
    give(Command::Confirm, frame.commands.none() && (frame.pressed(Key::Space) || jumped));
}

/// Such a press may change the screen, and later ones are meant for the new screen.
bool ends_frame(const Frame& frame) {
    return frame.pressed(Key::Enter) || frame.pressed(Key::Escape) ||
           frame.pressed(Key::Backspace) || frame.pressed(PadButton::Start) || frame.clicked ||
           frame.pressed(Command::Paste) || !frame.text.empty();
}

bool change(std::size_t index, bool down, auto& held, auto& changed, auto& pressed) {
    if (down && changed[index]) return false;
    changed[index] = true;
    held[index] = down;
    if (down) pressed[index] = true;
    return true;
}

} // namespace

/// An Alt that the player has bound is held in play, and Enter then means what it always does.
bool Controls::asks_for_fullscreen(const device::Event& event, const Bindings& bindings) const {
    const auto* key = std::get_if<device::KeyChanged>(&event);
    const auto free_and_held = [&](Key alt) {
        return held_.keys[index_of(alt)] && bindings.uses(alt) == 0;
    };
    if (key == nullptr || !key->down) return false;
    return key->key == Key::F11 || (key->key == Key::Enter &&
                                    (free_and_held(Key::LeftAlt) || free_and_held(Key::RightAlt)));
}

bool Controls::take(const device::Event& event, Frame& frame, Held& changed) {
    if (const auto* key = std::get_if<device::KeyChanged>(&event)) {
        if (key->down && !composing_.empty()) return true;
        if (!change(index_of(key->key), key->down, held_.keys, changed.keys, frame.keys))
            return false;
        if (!key->down) return true;
        using_pad_ = false;
        latest_key_ = key->key;
        ticks_held_ = 0;
    } else if (const auto* pad = std::get_if<device::PadChanged>(&event)) {
        if (!change(index_of(pad->button), pad->down, held_.pad_buttons, changed.pad_buttons,
                    frame.pad_buttons)) {
            return false;
        }
        if (!pad->down) return true;
        using_pad_ = true;
        pad_make_ = pad->make;
        latest_pad_button_ = pad->button;
        ticks_held_ = 0;
    } else if (const auto* move = std::get_if<device::PointerMoved>(&event)) {
        frame.pointer = move->at;
    } else if (const auto* click = std::get_if<device::Clicked>(&event)) {
        frame.pointer = click->at;
        frame.clicked = true;
        using_pad_ = click->by_finger;
        if (using_pad_) pad_make_ = PadMake::XboxOne;
    } else if (const auto* scroll = std::get_if<device::Scrolled>(&event)) {
        frame.scrolled_up += scroll->notches_up;
    } else if (const auto* typed = std::get_if<device::Typed>(&event)) {
        frame.text += typed->text;
        composing_.clear();
    } else if (const auto* composing = std::get_if<device::Composing>(&event)) {
        composing_ = composing->text;
        if (!composing_.empty()) stop_repeating();
    } else if (std::holds_alternative<device::RightClicked>(event)) {
        frame.commands.set(index_of(Command::Back)).set(index_of(Command::Pause));
    } else if (std::holds_alternative<device::CopyAsked>(event)) {
        frame.commands.set(index_of(Command::Copy));
    } else if (std::holds_alternative<device::PasteAsked>(event)) {
        frame.commands.set(index_of(Command::Paste));
    } else if (std::holds_alternative<device::Interrupted>(event)) {
        held_ = {};
        composing_.clear();
        frame.interrupted = true;
    }
    return true;
}

void Controls::repeat(Frame& frame) {
    const int overdue = ticks_held_++ - ticks_before_repeat;
    if (overdue < 0 || overdue % ticks_between_repeats != 0) return;
    if (using_pad_) {
        if (held_.pad_buttons[index_of(latest_pad_button_)])
            frame.repeated_pad_button = latest_pad_button_;
    } else if (held_.keys[index_of(latest_key_)]) {
        frame.repeated_key = latest_key_;
    }
}

void Controls::straighten_stick(Frame& frame) const {
    const auto held = [&](PadButton button) { return held_.pad_buttons[index_of(button)]; };
    const auto held_before = [&](PadButton button) {
        return held(button) && !frame.pressed(button);
    };
    if (held(PadButton::Up) || held(PadButton::Down)) {
        frame.commands.reset(index_of(Command::Left)).reset(index_of(Command::Right));
    }
    if (held_before(PadButton::Left) || held_before(PadButton::Right)) {
        frame.commands.reset(index_of(Command::Up)).reset(index_of(Command::Down));
    }
}

Frame Controls::take_frame(const Bindings& bindings, bool typing) {
    Frame frame;
    Held changed;
    if (!typing) composing_.clear();
    for (; !waiting_.empty() && !ends_frame(frame); waiting_.pop_front()) {
        if (asks_for_fullscreen(waiting_.front(), bindings)) {
            frame.commands.flip(index_of(Command::Fullscreen));
        } else if (!take(waiting_.front(), frame, changed)) {
            break;
        }
        if (!typing) composing_.clear();
    }
    frame.composing = composing_;
    repeat(frame);
    for (int index = 0; index < button_count; ++index) {
        const auto button = static_cast<Button>(index);
        const Binding& binding = bindings.of(button);
        const bool held = held_.pad_buttons[index_of(binding.pad)] ||
                          held_.keys[index_of(binding.keys[0])] ||
                          held_.keys[index_of(binding.keys[1])];
        if (held || pressed_action(frame, binding, false)) frame.buttons = frame.buttons | button;
    }
    add_commands(frame, bindings, typing);
    if (using_pad_) straighten_stick(frame);
    return frame;
}

void Controls::forget_held_actions(const Bindings& bindings) {
    for (const Button button : {Button::Jump, Button::Use, Button::Burrow}) {
        const Binding& binding = bindings.of(button);
        for (const Key key : binding.keys) held_.keys.reset(index_of(key));
        held_.pad_buttons.reset(index_of(binding.pad));
    }
    stop_repeating();
}

void Controls::stop_repeating() {
    latest_key_ = Key::None;
    latest_pad_button_ = PadButton::None;
}

} // namespace burrowbound
