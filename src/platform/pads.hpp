#pragma once

#include "host/device_event.hpp"
#include "platform/sdl_handle.hpp"

#include <SDL.h>

#include <bitset>
#include <map>
#include <vector>

namespace burrowbound {

/// Opens gamepads as they are plugged in, and reports them all as one.
class Pads {
public:
    /// If SDL cannot drive pads here, the game goes on with the keyboard.
    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    void translate(const SDL_Event& event, std::vector<device::Event>& events);

private:
    using Buttons = std::bitset<pad_button_count>;

    struct Pad {
        SdlHandle<SDL_GameController, SDL_GameControllerClose> handle;
        Buttons buttons;
        /// What the stick and the triggers press.
        Buttons axes;
    };

    static void move_axis(Pad& pad, const SDL_ControllerAxisEvent& motion);

    std::map<SDL_JoystickID, Pad> pads_;
    Buttons reported_;
};

} // namespace burrowbound
