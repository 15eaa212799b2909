#pragma once

#include "platform/pads.hpp"
#include "platform/window.hpp"

#include <optional>
#include <set>

namespace burrowbound {

/// Turns SDL's events into the game's.
class EventPump {
public:
    explicit EventPump(Window& window) : window_{window} {}

    std::vector<device::Event> poll();
    /// Until this is first called, pads are not heard.
    void look_for_pads() {
        if (!pads_) pads_.emplace();
    }
    /// An input method lists its candidates beside the field. With no field it is turned off, or it
    /// would swallow the keys.
    void set_text_field(std::optional<Rect> field);

private:
    void translate_key(const SDL_KeyboardEvent& event, std::vector<device::Event>& events);

    Window& window_;
    std::optional<Pads> pads_;
    /// In the window.
    Rect text_field_;
    /// The two Shifts are one Key, as are the two Enters, which is up only when both are.
    std::set<SDL_Scancode> held_;
};

} // namespace burrowbound
