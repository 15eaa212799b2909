#include "states/title/start_state.hpp"
#include "support/catch.hpp"
#include "support/windowed_game.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;
using namespace std::chrono_literals;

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
    windowed.game.choose(4);
    windowed.game.choose(2);
    windowed.frames(1);
    CHECK(SDL_IsTextInputActive());
    windowed.tap(SDL_SCANCODE_ESCAPE);
    CHECK_FALSE(SDL_IsTextInputActive());
}
