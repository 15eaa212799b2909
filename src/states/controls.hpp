#pragma once

#include "host/bindings.hpp"
#include "host/device_event.hpp"
#include "states/frame.hpp"

#include <deque>

namespace burrowbound {

/// Turns device events into one Frame a tick. Events wait in a queue, so that none is lost however
/// many arrive between two ticks.
class Controls {
public:
    void add(device::Event event) { waiting_.push_back(std::move(event)); }
    /// While `typing`, letters are text and give no commands.
    Frame take_frame(const Bindings& bindings, bool typing);
    /// Keeps the press that closed a menu from also jumping: what is held now counts as released.
    /// Directions stay held.
    void forget_held_actions(const Bindings& bindings);
    void stop_repeating();

    bool using_pad() const { return using_pad_; }
    /// Of the pad last pressed.
    PadMake pad_make() const { return pad_make_; }

private:
    struct Held {
        std::bitset<key_count> keys;
        /// With a place for None, which is never held.
        std::bitset<pad_button_count + 1> pad_buttons;
    };

    bool asks_for_fullscreen(const device::Event& event, const Bindings& bindings) const;
    /// False if the event has to wait for the next frame.
    bool take(const device::Event& event, Frame& frame, Held& changed);
    void repeat(Frame& frame);
    /// In menus, a stick pushed a little askew counts only along the way it went first.
    void straighten_stick(Frame& frame) const;

    std::deque<device::Event> waiting_;
    Held held_;
    std::string composing_;
    bool using_pad_ = false;
    PadMake pad_make_ = PadMake::Xbox360;
    Key latest_key_ = Key::None;
    PadButton latest_pad_button_ = PadButton::None;
    int ticks_held_ = 0;
};

} // namespace burrowbound
