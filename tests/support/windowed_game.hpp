#pragma once

#include "app/window_loop.hpp"
#include "states/play/play_state.hpp"
#include "support/game_driver.hpp"

namespace burrowbound::testing {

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
    int frames(int count, TickClock::Time apart = TickClock::Time{16'666'667}) {
        int shown = 0;
        for (; count > 0; --count) shown += int{loop->frame(now += apart)};
        return shown;
    }
    const Run& run() const { return game.screen_as<PlayState>()->run(); }
    int hero_x() const { return std::get<platformer::World>(run().world()).hero().position.x; }

    void push_key(SDL_Scancode position, SDL_Keycode letter, bool down, Uint16 modifiers = 0) {
        SDL_Event event{};
        event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                     .state = down,
                     .keysym = {position, letter, modifiers}};
        SDL_PushEvent(&event);
        frames(1);
    }
    void tap(SDL_Scancode position) {
        push_key(position, SDLK_UNKNOWN, true);
        push_key(position, SDLK_UNKNOWN, false);
    }

    /// The buttons that the next tick would get.
    Input held() const {
        Controls controls = game.context.controls;
        return controls.take_frame(game.context.settings.bindings, false).buttons;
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
    TickClock::Time now = std::chrono::seconds{5};
};

} // namespace burrowbound::testing
