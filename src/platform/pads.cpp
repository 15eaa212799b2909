#include "platform/pads.hpp"

namespace burrowbound {
namespace {

static_assert(index_of(PadButton::A) == SDL_CONTROLLER_BUTTON_A);
static_assert(index_of(PadButton::Start) == SDL_CONTROLLER_BUTTON_START);
static_assert(index_of(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

// A stick presses further out than it releases, so that it cannot chatter at the edge.
constexpr int press_deflection = SDL_JOYSTICK_AXIS_MAX * 40 / 100;
constexpr int release_deflection = SDL_JOYSTICK_AXIS_MAX * 30 / 100;

PadMake make_of(SDL_GameController* pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_XBOX360: return PadMake::Xbox360;
    case SDL_CONTROLLER_TYPE_XBOXONE: return PadMake::XboxOne;
    case SDL_CONTROLLER_TYPE_PS3: return PadMake::Ps3;
    case SDL_CONTROLLER_TYPE_PS4: return PadMake::Ps4;
    case SDL_CONTROLLER_TYPE_PS5: return PadMake::Ps5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadMake::Nintendo;
    default: break;
    }
    // SDL does not know every model, and sdl2-compat gives no virtual pad a type.
    constexpr Uint16 microsoft = 0x045e;
    constexpr Uint16 sony = 0x054c;
    constexpr Uint16 nintendo = 0x057e;
    switch (SDL_GameControllerGetVendor(pad)) {
    case microsoft: return PadMake::XboxOne;
    case sony: return PadMake::Ps4;
    case nintendo: return PadMake::Nintendo;
    default: return PadMake::Xbox360;
    }
}

} // namespace

Pads::Pads() {
    // By position and not by letter, so that A is south on a Nintendo pad too.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::move_axis(Pad& pad, const SDL_ControllerAxisEvent& motion) {
    const auto deflect = [&](PadButton button, int amount) {
        auto pressed = pad.axes[index_of(button)];
        pressed = amount > (pressed ? release_deflection : press_deflection);
    };
    switch (motion.axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        deflect(PadButton::Left, -motion.value);
        deflect(PadButton::Right, motion.value);
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        deflect(PadButton::Up, -motion.value);
        deflect(PadButton::Down, motion.value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: deflect(PadButton::LeftTrigger, motion.value); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: deflect(PadButton::RightTrigger, motion.value); break;
    default: break;
    }
}

void Pads::translate(const SDL_Event& event, std::vector<device::Event>& events) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        // This event carries a device index. All the others carry an instance id.
        if (SDL_GameController* const opened = SDL_GameControllerOpen(event.cdevice.which)) {
            pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].handle.reset(opened);
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_.erase(event.cdevice.which) > 0) events.emplace_back(device::Interrupted{});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (pads_.contains(event.cbutton.which) &&
            event.cbutton.button <= index_of(PadButton::Right)) {
            pads_[event.cbutton.which].buttons[event.cbutton.button] =
                event.cbutton.state == SDL_PRESSED;
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (pads_.contains(event.caxis.which)) move_axis(pads_[event.caxis.which], event.caxis);
        break;
    default: return;
    }

    Buttons held;
    PadMake make = PadMake::Xbox360;
    for (const auto& [id, pad] : pads_) {
        held |= pad.buttons | pad.axes;
        if (id == event.cdevice.which) make = make_of(pad.handle.get());
    }
    for (std::size_t button = 0; button < held.size(); ++button) {
        if (held[button] == reported_[button]) continue;
        events.emplace_back(device::PadChanged{static_cast<PadButton>(button), held[button], make});
    }
    reported_ = held;
}

} // namespace burrowbound
