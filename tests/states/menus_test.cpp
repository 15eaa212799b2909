#include "states/lab/dungeon_gen_state.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

// Rows of the title, counted from the first when nothing is saved.
constexpr int records_row = 4;
constexpr int options_row = 5;

std::optional<Seed> seed_in_play(const GameDriver& game) {
    const auto* const play = game.screen_as<PlayState>();
    return play ? seed_of(play->run().spec()) : std::nullopt;
}

void pad_choose(GameDriver& game, int rows) {
    game.tap(PadButton::Down, rows);
    game.tap(PadButton::A);
    game.settle();
}

} // namespace

TEST_CASE("the title leads to both classic games and the lab, by keys, pad or mouse") {
    const int row = GENERATE(1, 2, 3);
    const int device = GENERATE(0, 1, 2);
    GameDriver game;
    game.start<StartState>();
    if (device == 0) game.choose(row);
    if (device == 1) pad_choose(game, row);
    if (device == 2) game.send(device::Clicked{{240, 72 + row * game.context.ui.row_height()}});
    if (row == 3) {
        CHECK(game.screen_as<DungeonGenState>());
    } else {
        REQUIRE(game.screen_as<PlayState>());
        CHECK(game.screen_as<PlayState>()->run().game() == both_games[row - 1]);
    }
}

TEST_CASE("the bot plays behind the title, to the title's music alone") {
    GameDriver game;
    game.start<StartState>();
    game.wait(2);
    const Image before = game.machine->draw();
    game.wait(240);
    const Image after = game.machine->draw();
    const int ground = screen.height - 25;
    CHECK_FALSE(std::equal(before.row(ground), before.row(ground) + 150, after.row(ground)));
    CHECK(game.speaker.tune == Tune::Title);
    CHECK(game.speaker.events.none());
}

TEST_CASE(
    "a friend's seed can be typed, pasted or picked out with a pad, and there is a daily one") {
    GameDriver game;
    game.start<StartState>();
    game.choose(records_row);
    SECTION("daily") {
        game.choose(1);
        CHECK(seed_in_play(game) == Seed::parse("2031-02-03"));
    }
    SECTION("typed and pasted") {
        game.choose(2);
        CHECK(game.machine->text_field());
        game.tap(Key::Enter);
        CHECK(game.machine->text_field());
        game.send(device::Typed{"wasd é"});
        game.tap(Key::Backspace);
        game.host.clipboard_text = "rabbit\n";
        game.send(device::PasteAsked{});
        game.tap(Key::Enter);
        CHECK(seed_in_play(game) == Seed::parse("wasd rabbit"));
    }
    SECTION("with a pad") {
        pad_choose(game, 2);
        game.tap(PadButton::Right, 3);
        game.tap(PadButton::A, 2);
        game.tap(PadButton::X);
        game.tap(PadButton::Left, 2);
        game.tap(PadButton::A);
        game.tap(PadButton::Start);
        CHECK(seed_in_play(game) == Seed{42});
    }
}

TEST_CASE("options take effect at once and are there at the next launch") {
    const TempFolder folder;
    GameDriver game{folder.path()};
    game.start<StartState>();
    pad_choose(game, options_row);
    game.tap(PadButton::Down);
    game.tap(PadButton::Left, 2);
    CHECK(game.speaker.music_volume == 7);
    for (int row = 1; row <= 7; ++row) pad_choose(game, 1);
    game.machine->quit();

    const Settings expected{7, 10, true, 5, false, false, true, true};
    CHECK(GameDriver{folder.path()}.context.settings == expected);
}

TEST_CASE("a control can be rebound, prompts follow, and the defaults can be restored") {
    GameDriver game;
    game.start<StartState>();
    game.choose(options_row);
    game.choose(-2);
    game.choose(row_of(Button::Jump));
    game.tap(Key::K);
    CHECK(game.context.keycap(Button::Jump).label == "K");

    game.tap(PadButton::Left);
    game.tap(PadButton::A);
    game.tap(PadButton::B);
    CHECK(game.machine->states().size() == 3);
    CHECK(game.context.keycap(Button::Jump).label == "B");
    CHECK(game.context.keycap(Button::Use).label == "A");
    CHECK(game.context.keycap(Button::Burrow).label == "A");
    CHECK(game.context.keycap(Button::Jump).pad);

    pad_choose(game, static_cast<int>(bindables.size() - row_of(Button::Jump)));
    CHECK(game.context.settings.bindings == default_bindings);
}
