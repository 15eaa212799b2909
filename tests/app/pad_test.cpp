#include "states/rebinding.hpp"
#include "support/catch.hpp"
#include "support/windowed_game.hpp"

#include <fmt/format.h>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

struct UsbId {
    Uint16 vendor;
    Uint16 product;
};
constexpr UsbId unknown_pad{0x1209, 0x0001};
constexpr UsbId xbox_series_pad{0x045e, 0x0b12};
constexpr UsbId dualshock_4{0x054c, 0x09cc};
constexpr UsbId dualsense{0x054c, 0x0ce6};
constexpr UsbId switch_pro_pad{0x057e, 0x2009};

/// Its buttons 0 to 3 are south, east, west and north.
class VirtualPad {
public:
    VirtualPad(WindowedGame& windowed, UsbId id) : windowed_{windowed} {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = 2,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .vendor_id = id.vendor,
                                                  .product_id = id.product};
        stick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(stick_);
        if (id.vendor == switch_pro_pad.vendor) map_as_nintendo();
        windowed.frames(2);
    }

    void set(int button, bool down) {
        SDL_JoystickSetVirtualButton(stick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        windowed_.frames(2);
    }
    void push_right(Sint16 amount) {
        SDL_JoystickSetVirtualAxis(stick_, SDL_CONTROLLER_AXIS_LEFTX, amount);
        windowed_.frames(2);
    }
    Input meaning_of(int button) {
        set(button, true);
        const Input held = windowed_.held();
        set(button, false);
        return held;
    }

private:
    /// SDL's own list has two lines for such a pad, and a hint chooses between them.
    void map_as_nintendo() {
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(stick_), guid.data(), guid.size());
        for (const char* mapping : {"a:b0,b:b1,x:b2,y:b3,hint:!", "a:b1,b:b0,x:b3,y:b2,hint:"}) {
            const std::string line = fmt::format("{},Pro Controller,{}{}:=1,", guid.data(), mapping,
                                                 SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS);
            REQUIRE(SDL_GameControllerAddMapping(line.c_str()) >= 0);
        }
    }

    WindowedGame& windowed_;
    SDL_Joystick* stick_;
};

} // namespace

TEST_CASE("a drifting stick does nothing, unplugging pauses, and a replugged pad works") {
    WindowedGame windowed;
    for (int plugging = 0; plugging < 2; ++plugging) {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* const stick = SDL_JoystickOpen(index);
        REQUIRE(stick);
        windowed.frames(2);
        if (plugging > 0) {
            SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
            windowed.frames(20);
        }
        REQUIRE_FALSE(windowed.game.dialog_open());

        const int start = windowed.hero_x();
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX / 5);
        windowed.frames(8);
        CHECK(windowed.hero_x() == start);
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
        windowed.frames(8);
        CHECK(windowed.hero_x() > start);
        CHECK(windowed.game.context.keycap(Button::Jump).label == "A");

        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(index);
        windowed.frames(2);
        CHECK(windowed.game.dialog_open());
    }
}

TEST_CASE("jump is south on every pad, and prompts name the buttons of the one last pressed") {
    WindowedGame windowed;
    const Context& context = windowed.game.context;
    for (const auto& [id, names] : {std::pair{unknown_pad, "A B X Start"},
                                    {dualshock_4, "✕ ○ □ Options"},
                                    {switch_pro_pad, "B A Y +"},
                                    {xbox_series_pad, "A B X Menu"},
                                    {dualsense, "✕ ○ □ Options"}}) {
        VirtualPad pad{windowed, id};
        CHECK(pad.meaning_of(0) == Input{Button::Jump});
        CHECK(pad.meaning_of(2) == (Button::Run | Button::Sword));
        CHECK(fmt::format("{} {} {} {}", context.keycap(Button::Jump).label,
                          context.keycap(Button::Use).label, context.keycap(Button::Run).label,
                          context.keycap(Command::Pause).label) == names);
    }
}

TEST_CASE("a jump that 0.1 put on the button lettered B stays on that button") {
    const auto [id, lettered_b] = GENERATE(std::pair{switch_pro_pad, 0}, std::pair{unknown_pad, 1});
    WindowedGame windowed;
    Settings& settings = windowed.game.context.settings;
    rebind(settings.bindings, Button::Jump, PadButton::B);
    settings.pad_by_letter = true;
    VirtualPad pad{windowed, id};
    CHECK(pad.meaning_of(lettered_b) == Input{Button::Jump});
    CHECK(pad.meaning_of(1 - lettered_b) == (Button::Use | Button::Burrow));
    CHECK(windowed.game.context.keycap(Button::Jump).label == "B");
    CHECK(pad.meaning_of(2) == (Button::Run | Button::Sword));
}

TEST_CASE("a direction held on two pads, or on stick and d-pad, lasts until all let go") {
    WindowedGame windowed;
    VirtualPad first{windowed, unknown_pad};
    VirtualPad second{windowed, dualsense};
    first.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    second.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    first.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    CHECK(windowed.held() == Input{Button::Right});
    second.push_right(SDL_JOYSTICK_AXIS_MAX);
    second.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    CHECK(windowed.held() == Input{Button::Right});
    second.push_right(0);
    CHECK(windowed.held() == Input{});
}
