#pragma once

#include "platform/pads.hpp"
#include "platform/window.hpp"

#include <set>

namespace burrowbound {

/// Turns SDL's events into the game's.
class EventPump {
public:
    explicit EventPump(Window& window) : window_{window} {}

    std::vector<device::Event> poll();
    /// Off outside text fields, or an input method would swallow the keys.
    static void set_text_input(bool on);

private:
    void translate_key(const SDL_KeyboardEvent& event, std::vector<device::Event>& events);

    Window& window_;
    Pads pads_;
    /// The two Shifts are one Key, as are the two Enters, which is up only when both are.
    std::set<SDL_Scancode> held_;
};

} // namespace burrowbound
