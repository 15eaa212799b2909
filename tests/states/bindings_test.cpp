#include "states/menus/dialog.hpp"
#include "states/menus/options.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include <fmt/format.h>

#include <set>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

Bindings bindings_from(std::string_view json, std::size_t expected_notices = 0) {
    MemoryStore store;
    store.blobs["settings.json"] = fmt::format(R"({{"version":2,"data":{{"bindings":{}}}}})", json);
    Storage storage{store};
    const Bindings bindings = storage.load_settings().bindings;
    CHECK(storage.take_notices().size() == expected_notices);
    return bindings;
}

} // namespace

TEST_CASE("every action has a label, and defaults that no other has") {
    const Words words;
    for (const BindableRow& row : bindables) {
        CAPTURE(row.name);
        CHECK(words.say(row.label) != row.label);
        CHECK(std::ranges::count(bindables, row.name, &BindableRow::name) == 1);
        CHECK(default_bindings.uses(row.defaults.keys[0]) == 1);
        CHECK(default_bindings.uses(row.defaults.keys[1]) <= 1);
        CHECK(default_bindings.uses(row.defaults.pad) <= 1);
    }
}

TEST_CASE("settings with more or fewer bindings than there are actions open") {
    Bindings expected;
    expected.of(Button::Jump) = {{Key::K}, PadButton::LeftStick};
    CHECK(bindings_from(
              R"({"fly":{"keys":[9,0],"pad":"y"},"jump":{"keys":[14],"pad":"left_stick"}})") ==
          expected);
    CHECK(bindings_from("{}") == default_bindings);
}

TEST_CASE("an action new to the settings keeps off the player's own keys and buttons") {
    Rng rng{3};
    for (int trial = 0; trial < 300; ++trial) {
        const BindableRow& own = bindables[rng.below(bindables.size())];
        const Binding& one = bindables[rng.below(bindables.size())].defaults;
        const Binding& two = bindables[rng.below(bindables.size())].defaults;
        const Binding chosen{{one.keys[0], two.keys[1]}, PadButton::A};
        const Bindings bindings =
            bindings_from(fmt::format(R"({{"{}":{{"keys":[{},{}],"pad":"a"}}}})", own.name,
                                      index_of(chosen.keys[0]), index_of(chosen.keys[1])));
        REQUIRE(bindings.of(own.meaning) == chosen);
        for (const Binding& binding : bindings) {
            REQUIRE(bindings.uses(binding.keys[0]) == 1);
            REQUIRE(bindings.uses(binding.keys[1]) <= 1);
            REQUIRE(bindings.uses(binding.pad) == 1);
        }
    }
}

TEST_CASE("one bad binding resets only itself") {
    const char* const bad =
        GENERATE("7", "[]", "{}", R"({"keys":[],"pad":"a"})", R"({"keys":[0,0],"pad":"a"})",
                 R"({"keys":[4,512],"pad":"a"})", R"({"keys":[5,0],"pad":"z"})");
    Bindings expected;
    expected.of(Button::Run) = {{Key::K}, PadButton::LeftStick};
    CHECK(bindings_from(
              fmt::format(R"({{"jump":{},"run":{{"keys":[14,0],"pad":"left_stick"}}}})", bad), 1) ==
          expected);
}

TEST_CASE("an action with no pad button is not pressed by itself") {
    Bindings bindings;
    bindings.of(Button::Use).pad = PadButton::None;
    bindings.of(Command::Map).pad = PadButton::None;
    const Frame frame = Controls{}.take_frame(bindings, false);
    CHECK(frame.buttons == Input{});
    CHECK(frame.commands.none());
}

TEST_CASE("every button of every make of pad has a name of its own that can be drawn") {
    GameDriver game;
    for (std::size_t make = 0; make <= index_of(PadMake::Nintendo); ++make) {
        game.context.receive(device::PadChanged{PadButton::A, true, static_cast<PadMake>(make)});
        game.context.controls.take_frame(default_bindings, false);
        std::set<std::string> seen;
        for (std::uint8_t button = 0; button < pad_button_count; ++button) {
            const std::string label = game.context.keycap(PadButton{button}).label;
            CHECK(seen.insert(label).second);
            CHECK(game.context.ui.has_legend(label));
        }
    }
}

TEST_CASE("in Controls the selected binding is the brightest of its row") {
    GameDriver game;
    game.machine.emplace(game.context, open_controls(game.context).next);
    // Moving the selection changes two cells: the left one is left, and the right one is reached.
    const Image before = game.machine->draw();
    game.tap(Key::Right);
    const Image& after = game.machine->draw();
    std::vector<int> gains;
    for (int x = screen.width / 4; x < screen.width; ++x) {
        int gain = 0;
        for (int y = 0; y < screen.height; ++y)
            gain += static_cast<int>(after.at({x, y}) >> 8U & 255U) -
                    static_cast<int>(before.at({x, y}) >> 8U & 255U);
        if (gain != 0) gains.push_back(gain);
    }
    REQUIRE_FALSE(gains.empty());
    CHECK(gains.front() < 0);
    CHECK(gains.back() > 0);
}

TEST_CASE("a menu with more rows than fit scrolls, and a click takes the row that is shown") {
    GameDriver game;
    int chosen = -1;
    DialogSpec spec;
    for (int row = 0; row < 30; ++row) {
        spec.items.push_back({"Row", {}, [&chosen, row] {
                                  chosen = row;
                                  return Transition{};
                              }});
    }
    game.start<Dialog>(std::move(spec));
    game.send(device::Clicked{screen.centre()});
    const int middle = chosen;
    CHECK(middle < 8);
    game.send(device::Scrolled{-100});
    game.tap(Key::Enter);
    CHECK(chosen == 29);
    game.send(device::Clicked{screen.centre()});
    CHECK(chosen > 20);
    game.send(device::Scrolled{100});
    game.send(device::Clicked{screen.centre()});
    CHECK(chosen == middle);
}
