// What the page can call: Program and Game in page/game.d.ts.

#include "base/enum_names.hpp"
#include "base/utf8_path.hpp"
#include "options/options.hpp"
#include "web/page_game.hpp"

#include <emscripten/bind.h>

namespace burrowbound::web {
namespace {

std::unique_ptr<PageGame> start(const emscripten::val& page, const emscripten::val& given) {
    const auto words = emscripten::vecFromJSArray<std::string>(given);
    std::vector<const char*> arguments{"burrowbound"};
    for (const std::string& word : words) {
        if (word.find('\0') != std::string::npos) {
            report_error("burrowbound", "an address cannot hold the character %00");
            return nullptr;
        }
        arguments.push_back(word.c_str());
    }
    std::unique_ptr<PageGame> game;
    run_command_line(
        static_cast<int>(arguments.size()), arguments.data(),
        [&](const Launch& launch) { game = std::make_unique<PageGame>(page, launch); });
    return game;
}

template <class Enum>
Enum named(const std::string& name) {
    return static_cast<Enum>(place_among(enum_names<Enum>(), name));
}

/// Makes the event from what the page passes.
template <class Event, class... Members>
constexpr auto report =
    +[](PageGame& game, const Members&... members) { game.handle(Event{members...}); };

void key_changed(PageGame& game, int usage, bool down) {
    game.handle(device::KeyChanged{static_cast<Key>(usage), down});
}

void pad_changed(PageGame& game, const std::string& button, bool down, const std::string& make) {
    game.handle(device::PadChanged{named<PadButton>(button), down, named<PadMake>(make)});
}

void pointed(PageGame& game, int x, int y) { game.handle(device::PointerMoved{{x, y}}); }

void clicked(PageGame& game, int x, int y, bool by_finger) {
    game.handle(device::Clicked{{x, y}, by_finger});
}

void dropped(PageGame& game, const std::string& file) {
    game.handle(device::FileDropped{path_from_utf8(file)});
}

/// The pad on a touch screen is labelled as the prompts name it.
std::string touch_label(const PageGame& game, const std::string& button) {
    return game.context().keycap(named<PadButton>(button), PadMake::XboxOne).label;
}

} // namespace

EMSCRIPTEN_BINDINGS(burrowbound) {
    emscripten::function("start", &start);
    emscripten::class_<PageGame>("Game")
        .function("frame", &PageGame::frame)
        .function("key", &key_changed)
        .function("pad", &pad_changed)
        .function("point", &pointed)
        .function("click", &clicked)
        .function("rightClick", report<device::RightClicked>)
        .function("scroll", report<device::Scrolled, int>)
        .function("type", report<device::Typed, std::string>)
        .function("compose", report<device::Composing, std::string>)
        .function("copy", report<device::CopyAsked>)
        .function("paste", report<device::PasteAsked>)
        .function("interrupt", report<device::Interrupted>)
        .function("open", &dropped)
        .function("setFullscreen", &PageGame::set_fullscreen)
        .function("secure", &PageGame::secure)
        .function("savesFile", &PageGame::saves_file)
        .function("say", &PageGame::say)
        .function("padLabel", &touch_label);
}

} // namespace burrowbound::web
