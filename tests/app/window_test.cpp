#include "app/window_loop.hpp"
#include "platform/desktop.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;
using namespace std::chrono_literals;

namespace {

/// The real loop in a window on SDL's dummy display, with a clock that the test moves.
struct WindowedGame {
    explicit WindowedGame(bool bot = false) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        game.context.settings.window_scale = 1;
        game.start<PlayState>(Run{LevelOptions{.seed = 7}}, PlayOptions{.bot = bot});
        window.emplace(1, false, shipped_art().ui.app_icon());
        loop.emplace(*game.machine, *window, game.context.settings);
        loop->frame(now);
        for (Uint32 id = 1; !handle; ++id) handle = SDL_GetWindowFromID(id);
    }

    /// Returns how many were shown.
    int frames(int count, TickClock::Time apart = 16'666'667ns) {
        int shown = 0;
        for (; count > 0; --count) shown += int{loop->frame(now += apart)};
        return shown;
    }
    const Run& run() const { return game.screen_as<PlayState>()->run(); }
    int hero_x() const { return std::get<platformer::World>(run().world()).hero().position.x; }

    void push_key(SDL_Scancode position, SDL_Keycode letter, bool down) {
        SDL_Event event{};
        event.key = {
            .type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {position, letter}};
        SDL_PushEvent(&event);
        frames(1);
    }
    void tap(SDL_Scancode position) {
        push_key(position, SDLK_UNKNOWN, true);
        push_key(position, SDLK_UNKNOWN, false);
    }

    /// Whether each game pixel is a uniform block of the window, with black around the picture.
    bool shows_whole_pixels() {
        const SDL_Surface& surface = *SDL_GetWindowSurface(handle);
        const Image& picture = game.machine->draw();
        const Rect area = picture_area({surface.w, surface.h});
        const int scale = area.width / screen.width;
        for (int y = 0; y < surface.h; ++y) {
            const Colour* row = static_cast<const Colour*>(surface.pixels) + y * surface.pitch / 4;
            for (int x = 0; x < surface.w; ++x) {
                const Colour expected =
                    area.contains({x, y}) ? picture.at((Point{x, y} - area.corner()) / scale) : 0;
                if (((row[x] ^ expected) & 0xffffffU) != 0) return false;
            }
        }
        return true;
    }

    GameDriver game;
    std::optional<Window> window;
    std::optional<WindowLoop> loop;
    SDL_Window* handle = nullptr;
    TickClock::Time now = 5s;
};

} // namespace

TEST_CASE("the game runs the same on a display of 30, 60 or 144 Hz, or uncapped") {
    std::vector<std::uint64_t> hashes;
    for (const int hertz : {30, 60, 144, 5'000}) {
        WindowedGame windowed{true};
        windowed.frames(2 * hertz, TickClock::Time{1s} / hertz);
        windowed.frames(2, 2ms);
        CHECK(windowed.run().tally().ticks == 121);
        hashes.push_back(windowed.run().hash());
    }
    CHECK(std::ranges::count(hashes, hashes[0]) == 4);
}

TEST_CASE("after a stall the game goes on instead of racing ahead") {
    TickClock clock{0s};
    CHECK(clock.take_due(10s) == TickClock::most_ticks_a_frame);
    CHECK(clock.take_due(10s + 17ms) == 1);
}

TEST_CASE("every game pixel is a uniform block at any window size, also while scrolling") {
    WindowedGame windowed{true};
    windowed.frames(30, 100ms);
    for (const Point size : {Point{400, 225}, Point{801, 451}, Point{1023, 600}}) {
        SDL_SetWindowSize(windowed.handle, size.x, size.y);
        windowed.frames(2);
        CHECK(windowed.shows_whole_pixels());
    }
    CHECK(picture_area({1600, 900}) == Rect{0, 0, 1600, 900});
    CHECK(picture_area({1366, 768}) == Rect{43, 24, 1280, 720});
}

TEST_CASE("the picture survives a reset of the render targets or the device") {
    WindowedGame windowed;
    for (const Uint32 reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        SDL_FillRect(SDL_GetWindowSurface(windowed.handle), nullptr, 0);
        SDL_Event event{.type = reset};
        SDL_PushEvent(&event);
        windowed.frames(1);
        CHECK(windowed.shows_whole_pixels());
    }
}

TEST_CASE("losing focus pauses, and a paused or hidden game draws little or nothing") {
    WindowedGame windowed;
    CHECK(windowed.frames(60) == 60);
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    SDL_PushEvent(&event);
    windowed.frames(60);
    CHECK(windowed.game.dialog_open());
    CHECK(windowed.frames(60) == 6);
    SDL_HideWindow(windowed.handle);
    CHECK(windowed.frames(60) == 0);
}

TEST_CASE("text input is on only in a text field") {
    WindowedGame windowed;
    CHECK_FALSE(SDL_IsTextInputActive());
    windowed.game.start<StartState>();
    windowed.game.choose(3);
    windowed.game.choose(2);
    windowed.frames(1);
    CHECK(SDL_IsTextInputActive());
    windowed.tap(SDL_SCANCODE_ESCAPE);
    CHECK_FALSE(SDL_IsTextInputActive());
}

TEST_CASE("keys are bound by position, whatever letter they type") {
    WindowedGame windowed;
    windowed.push_key(SDL_SCANCODE_Z, SDLK_w, true);
    CHECK(windowed.game.speaker.events[index_of(Event::Jumped)]);
}

TEST_CASE("keys are labelled by the layout", "[.azerty]") {
    const Desktop desktop;
    const Window window{1, false, shipped_art().ui.app_icon()};
    CHECK(desktop.key_label(Key::Z) == "W");
    CHECK(desktop.key_label(Key::A) == "Q");
}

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
        CHECK(windowed.game.context.keycap(Action::Jump).label == "A");

        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(index);
        windowed.frames(2);
        CHECK(windowed.game.dialog_open());
    }
}
