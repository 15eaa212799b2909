#include "platform/desktop.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/rebinding.hpp"
#include "support/catch.hpp"
#include "support/windowed_game.hpp"

#include <map>
#include <set>

using namespace burrowbound;
using namespace burrowbound::testing;

TEST_CASE("keys are bound by position, whatever letter they type") {
    WindowedGame windowed;
    windowed.push_key(SDL_SCANCODE_Z, SDLK_w, true);
    CHECK(windowed.game.speaker.events[index_of(Event::Jumped)]);
}

TEST_CASE("with Run on Ctrl, C and V still do what they are bound to") {
    WindowedGame windowed;
    Bindings& bindings = windowed.game.context.settings.bindings;
    rebind(bindings, Button::Run, 0, Key::LeftCtrl);
    rebind(bindings, Button::Jump, 0, Key::C);
    rebind(bindings, Button::Right, 0, Key::V);
    const int start = windowed.hero_x();
    windowed.push_key(SDL_SCANCODE_LCTRL, SDLK_LCTRL, true, KMOD_LCTRL);
    windowed.push_key(SDL_SCANCODE_C, SDLK_c, true, KMOD_LCTRL);
    windowed.push_key(SDL_SCANCODE_V, SDLK_v, true, KMOD_LCTRL);
    windowed.frames(5);
    CHECK(windowed.game.speaker.events[index_of(Event::Jumped)]);
    CHECK(windowed.hero_x() > start);
}

TEST_CASE("in the lab Ctrl+C and Ctrl+V copy and paste, and do nothing else") {
    WindowedGame windowed;
    GameDriver& game = windowed.game;
    rebind(game.context.settings.bindings, Button::Run, 0, Key::LeftCtrl);
    rebind(game.context.settings.bindings, Command::Regenerate, 0, Key::V);
    game.start<LevelGenState>(LevelOptions{.seed = 7}, false);
    game.host.clipboard_text = "carrot";
    windowed.push_key(SDL_SCANCODE_V, SDLK_v, true, KMOD_LCTRL);
    windowed.push_key(SDL_SCANCODE_C, SDLK_c, true, KMOD_LCTRL);
    CHECK(game.host.clipboard_text.find("--seed carrot") != std::string::npos);
}

TEST_CASE("Alt+Enter fills the screen, unless that Alt is held to play") {
    WindowedGame windowed;
    Settings& settings = windowed.game.context.settings;
    rebind(settings.bindings, Button::Run, 0, Key::LeftAlt);
    rebind(settings.bindings, Button::Jump, 0, Key::Enter);
    const auto [alt, playing] =
        GENERATE(std::pair{SDL_SCANCODE_LALT, true}, std::pair{SDL_SCANCODE_RALT, false});
    windowed.push_key(alt, SDLK_UNKNOWN, true, KMOD_ALT);
    windowed.push_key(SDL_SCANCODE_RETURN, SDLK_RETURN, true, KMOD_ALT);
    CHECK(settings.fullscreen == !playing);
    CHECK(windowed.game.speaker.events[index_of(Event::Jumped)] == playing);
    windowed.tap(SDL_SCANCODE_F11);
    CHECK(settings.fullscreen == playing);
}

TEST_CASE("an action held on two keys lasts until both are let go") {
    auto [first, second] = GENERATE(std::pair{SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
                                    std::pair{SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER},
                                    std::pair{SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL},
                                    std::pair{SDL_SCANCODE_LALT, SDL_SCANCODE_RALT});
    WindowedGame windowed;
    windowed.game.context.settings.bindings.of(Button::Run).keys = {static_cast<Key>(first),
                                                                    static_cast<Key>(second)};
    if (GENERATE(false, true)) std::swap(first, second);
    windowed.push_key(first, SDLK_UNKNOWN, true);
    windowed.push_key(second, SDLK_UNKNOWN, true);
    windowed.push_key(first, SDLK_UNKNOWN, false);
    CHECK(windowed.held().holds(Button::Run));
    windowed.push_key(second, SDLK_UNKNOWN, false);
    CHECK(windowed.held() == Input{});
}

// tests/program/real_window.sh runs this under each layout.
TEST_CASE("keys are labelled by the layout, and no two alike", "[.layout]") {
    const std::map<std::string, std::map<Key, std::string>> expected{
        {"us", {{Key::E, "E"}, {Key::Equals, "="}}},
        {"fr", {{Key::Z, "W"}, {Key::A, "Q"}}},
        {"tr(f)", {{Key::E, "ğ"}, {Key::D, "E"}, {Key::R, "ı"}, {Key::S, "İ"}}},
        {"ru", {{Key::E, "у"}, {Key::Z, "я"}}},
        {"gr", {{Key::W, "ς"}, {Key::S, "σ"}}},
        {"pl(qwertz)", {{Key::LeftBracket, "ż"}, {Key::RightBracket, "ś"}}},
        // The key in Equals' place is a dead accent.
        {"cz", {{Key::Minus, "="}, {Key::Equals, "#46"}, {Key::Z, "Y"}}},
        // The fonts have no Hebrew, and its keyboards print Latin letters too.
        {"il", {{Key::E, "E"}, {Key::Q, "/"}}},
    };
    const char* const layout = SDL_getenv("LAYOUT");
    REQUIRE(layout);
    const auto& labels = expected.at(layout);
    DiskFiles files;
    Desktop desktop{files};
    const Window window{1, false, shipped_art().ui.app_icon()};
    GameDriver game{desktop};
    for (const auto& [key, label] : labels) CHECK(game.context.keycap(key).label == label);

    std::set<std::string> seen;
    for (int position = SDL_SCANCODE_A; position <= SDL_SCANCODE_SLASH; ++position) {
        if (position == SDL_SCANCODE_NONUSHASH) continue;
        const std::string label = game.context.keycap(static_cast<Key>(position)).label;
        CAPTURE(label);
        CHECK(seen.insert(label).second);
        CHECK(game.context.ui.has_legend(label));
    }
}
