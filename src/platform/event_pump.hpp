#pragma once

#include "platform/pads.hpp"
#include "platform/window.hpp"

namespace burrowbound {

/// Turns SDL's events into the game's.
class EventPump {
public:
    explicit EventPump(Window& window) : window_{window} {}

    std::vector<device::Event> poll();
    /// Off outside text fields, or an input method would swallow the keys.
    static void set_text_input(bool on);

private:
    Window& window_;
    Pads pads_;
};

} // namespace burrowbound
