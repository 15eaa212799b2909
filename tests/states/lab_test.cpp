#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/lab/level_notes.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"

namespace burrowbound::lab_test {
namespace {

using testing::GameDriver;

constexpr int long_enough_to_go_on = 120;

template <class Options>
bool plays(const GameDriver& game, const Options& options) {
    const auto* play = game.screen_as<PlayState>();
    return play != nullptr && play->run().spec() == RunSpec{options};
}

/// Enter ends a frame, so its release takes a tick of its own.
void enter(GameDriver& game, int times = 1) {
    for (; times > 0; --times) {
        game.tap(Key::Enter);
        game.wait();
    }
}

void type(GameDriver& game, std::string text) {
    enter(game);
    game.send(device::Typed{std::move(text)});
    enter(game);
}

Image settled_picture(GameDriver& game) {
    game.wait(30);
    return game.machine->draw();
}

/// The first sentence of the whole run that does not fit its place on the page.
std::string overflowing_sentence(GameDriver& game, const lab::LabState& lab) {
    const Font& font = game.context.ui.font;
    const Rect area = lab.sentence_area();
    for (int step = 0; step <= lab.steps(); ++step, game.tap(Key::Right)) {
        const auto lines = std::ssize(font.wrap(lab.sentence(), area.width));
        if (lines == 0 || lines * font.line_height() > area.height) return '"' + lab.sentence();
    }
    return {};
}

} // namespace

TEST_CASE("Enter steps through every phase and goes on into that very dungeon") {
    GameDriver game;
    const DungeonOptions options{.seed = 7};
    const auto& lab = game.start<DungeonGenState>(options);
    CHECK(lab.caption() == "Dungeon lab, seed 7");
    REQUIRE(lab.steps() == 31);
    for (DungeonGenerator generator{options}; !generator.done();) {
        CHECK(lab.phase() == name(generator.phase()));
        generator.step();
        enter(game);
    }
    game.wait(30);
    REQUIRE(game.screen_as<DungeonGenState>() != nullptr);
    CHECK(lab.phase() == "done");
    game.wait(long_enough_to_go_on);
    CHECK(plays(game, options));
    for (const Cue cue : {Cue::LabVisit, Cue::LabPush, Cue::LabDoor, Cue::LabDone}) {
        CHECK(game.speaker.cues[index_of(cue)]);
    }
}

TEST_CASE("any other lab key cancels going on into play") {
    GameDriver game;
    game.start<DungeonGenState>(DungeonOptions{.rooms = 1});
    enter(game, 4);
    game.tap(GENERATE(Key::Left, Key::Right, Key::Up, Key::Tab, Key::R, Key::End));
    game.wait(long_enough_to_go_on);
    CHECK(game.screen_as<DungeonGenState>() != nullptr);
}

TEST_CASE("running or skipping to the end waits for Enter") {
    GameDriver game;
    const DungeonOptions options{.seed = 3};
    const auto& lab = game.start<DungeonGenState>(options);
    game.tap(GENERATE(Key::Space, Key::End));
    game.wait(10 * ticks_per_second + long_enough_to_go_on);
    REQUIRE(game.screen_as<DungeonGenState>() != nullptr);
    CHECK(lab.step() == lab.steps());
    enter(game);
    CHECK(plays(game, options));
}

TEST_CASE("the lab runs at the chosen speed until it is stopped") {
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{}, true);
    game.wait(ticks_per_second);
    CHECK(lab.step() == 4);
    game.tap(Key::Up);
    game.wait(ticks_per_second - 1);
    CHECK(lab.step() == 12);
    SECTION("by its key") { game.tap(Key::Space); }
    SECTION("by losing focus") { game.send(device::Interrupted{}); }
    game.wait(ticks_per_second);
    CHECK(lab.step() == 12);
}

TEST_CASE("stepping back shows just what was there before") {
    GameDriver game;
    game.start<DungeonGenState>(
        DungeonOptions{.seed = 5, .order = GENERATE(Order::Queue, Order::Stack)});
    game.tap(Key::Right, 8);
    const Image before = settled_picture(game);
    game.tap(Key::End);
    CHECK_FALSE(settled_picture(game) == before);
    game.tap(Key::Left, 31 - 8);
    CHECK(bool{settled_picture(game) == before});
}

TEST_CASE("R starts again with a new seed and the same options") {
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.seed = 7, .rooms = 20});
    enter(game, 5);
    game.tap(Key::R);
    CHECK(lab.step() == 0);
    CHECK(lab.command() == "burrowbound lab dungeon --seed 1000 --rooms 20");
}

TEST_CASE("settings keep the seed and the step, and play takes them along") {
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.seed = 7});
    enter(game, 6);
    game.tap(Key::Tab);
    game.tap(Key::Down, 2);
    type(game, "42");
    game.tap(Key::Down);
    game.tap(Key::Right);
    game.tap(Key::Down);
    enter(game);
    CHECK(lab.command() == "burrowbound lab dungeon --seed 7 --rooms 42 --skip 1/2 --order stack");
    CHECK(lab.step() == 6);
    game.tap(Key::Escape);
    game.tap(Key::End);
    enter(game);
    CHECK(
        plays(game, DungeonOptions{.seed = 7, .rooms = 42, .skip = {1, 2}, .order = Order::Stack}));
}

TEST_CASE("a setting that cannot be met is refused and changes nothing") {
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.seed = 7, .grid = 4});
    game.tap(Key::End);
    game.tap(Key::Tab);
    game.tap(Key::Down, 2);
    type(game, GENERATE("17", "0", "many", "99999999999"));
    CHECK(game.dialog_open());
    CHECK(lab.command() == "burrowbound lab dungeon --seed 7 --grid 4");
    CHECK(lab.phase() == "done");
}

TEST_CASE("the classroom rules show a dungeon running dry where the guarantee regrows") {
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.skip = {1, 1}});
    enter(game, 2);
    CHECK_THAT(lab.sentence(), ContainsSubstring("regrows"));
    game.tap(Key::End);
    game.tap(Key::Tab);
    game.tap(Key::Down);
    game.tap(Key::Right);
    CHECK_THAT(lab.command(), ContainsSubstring("--raw"));
    CHECK_THAT(lab.sentence(), ContainsSubstring("Only 1 of 10 rooms"));
}

TEST_CASE("a seed can be typed, pasted and copied, and so can the command") {
    GameDriver game;
    const auto& lab = game.start<LevelGenState>(LevelOptions{});
    game.host.clipboard_text = " two words\n";
    game.send(device::PasteAsked{});
    game.send(device::CopyAsked{});
    CHECK(game.host.clipboard_text == "burrowbound lab level --seed 'two words'");
    game.tap(Key::Tab);
    type(game, "carrot");
    game.tap(Key::C);
    CHECK(game.host.clipboard_text == "carrot");

    game.host.clipboard_text.clear();
    game.send(device::PasteAsked{});
    CHECK(game.dialog_open());
    CHECK(lab.caption() == "Level lab, seed carrot");
}

TEST_CASE("a gamepad alone works the lab") {
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.seed = 7});
    game.tap(PadButton::A, 3);
    game.tap(PadButton::Left);
    CHECK(lab.step() == 2);
    game.tap(PadButton::RightShoulder);
    game.tap(PadButton::Y);
    game.tap(PadButton::Right);
    game.tap(PadButton::X);
    CHECK(game.host.clipboard_text == "burrowbound lab dungeon --seed 8");
    game.tap(PadButton::B);
    game.tap(PadButton::Back);
    game.settle();
    CHECK(game.machine->caption() == "Level lab, seed 8");
    game.tap(PadButton::B);
    CHECK(game.screen_as<StartState>() != nullptr);
}

TEST_CASE("a mouse alone works the lab") {
    constexpr Point step_prompt{200, 8};
    constexpr Point middle_of_timeline{160, 17};
    constexpr Point settings_prompt{210, 152};
    constexpr Point more_rooms{308, 56};
    constexpr Point command_line{160, 170};
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.seed = 7});
    game.send(device::Clicked{step_prompt});
    game.send(device::Scrolled{-1});
    CHECK(lab.step() == 2);
    game.send(device::Clicked{middle_of_timeline});
    CHECK(lab.step() == 16);
    for (const Point at : {settings_prompt, more_rooms, command_line})
        game.send(device::Clicked{at});
    CHECK(game.host.clipboard_text == "burrowbound lab dungeon --seed 7 --rooms 15");
}

TEST_CASE("the level lab goes from columns through enemies and the bot into play") {
    GameDriver game;
    const LevelOptions options{.seed = 7, .chasm = {1, 2}};
    const auto& lab = game.start<LevelGenState>(options);
    int repairs = 0;
    for (LevelMaker maker{options}; !maker.done();) {
        maker.step();
        enter(game);
        const auto made = maker.report().repairs;
        for (const Repair repair : made) {
            const auto reason = Words{}.name(made.size() == 1 ? "repair.sentence" : "repair.name",
                                             lab::code_of(repair));
            CHECK_THAT(lab.sentence(), ContainsSubstring(std::string{reason}));
            ++repairs;
        }
    }
    CHECK(repairs > 10);
    enter(game);
    CHECK(lab.phase() == "enemies");
    enter(game);
    CHECK(lab.phase() == "bot");
    game.tap(Key::End);
    CHECK_THAT(lab.sentence(), ContainsSubstring("The bot wins"));
    enter(game);
    CHECK(plays(game, options));
}

TEST_CASE("a level that is stepped back and made again is the level that is played") {
    const LevelOptions options{.seed = 11, .stage = 3, .chasm = {1, 2}};
    lab::LevelStudy study{options};
    study.seek(study.steps());
    const auto repairs = study.repairs(0, study.columns()).size();
    study.seek(20);
    CHECK(study.columns_made() == 20);
    CHECK(study.path().empty());
    CHECK(study.repairs(0, study.columns()).size() < repairs);
    study.seek(study.enemy_step());
    CHECK(bool{study.level() == generate_level(options)});
    CHECK(study.repairs(0, study.columns()).size() == repairs);
}

TEST_CASE("the classroom rules leave the bot stuck where the guarantee does not") {
    GameDriver game;
    const auto& lab =
        game.start<LevelGenState>(LevelOptions{.seed = 1, .raw = true, .chasm = {3, 4}});
    game.tap(Key::End);
    CHECK_THAT(lab.sentence(), ContainsSubstring("no further than column"));
    game.tap(Key::Tab);
    game.tap(Key::Down);
    enter(game);
    CHECK_THAT(lab.sentence(), ContainsSubstring("The bot wins"));
}

TEST_CASE("every step's sentence fits the page") {
    GameDriver game;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const bool raw = seed % 3 == 0;
        const DungeonOptions dungeon{.seed = seed,
                                     .raw = raw,
                                     .grid = DungeonOptions::max_grid,
                                     .skip = {seed, 11},
                                     .order = static_cast<Order>(seed % 2)};
        CHECK(overflowing_sentence(game, game.start<DungeonGenState>(dungeon)).empty());
        const LevelOptions level{.seed = seed,
                                 .raw = raw,
                                 .stage = static_cast<int>(seed + 1),
                                 .chasm = {seed, 11},
                                 .pillar = {1, 2},
                                 .block = {1, 2}};
        CHECK(overflowing_sentence(game, game.start<LevelGenState>(level)).empty());
    }
}

TEST_CASE("the smallest and the largest requests can be shown from start to end") {
    GameDriver game;
    const auto show_all = [&](const lab::LabState& lab) {
        const Image start = game.machine->draw();
        for (const int x : {3, 80, 240, 317}) {
            game.send(device::Clicked{{x, 17}});
            game.machine->draw();
        }
        game.tap(Key::End);
        CHECK(lab.phase() == "done");
        CHECK_FALSE(game.machine->draw() == start);
    };
    for (const DungeonOptions& options :
         {DungeonOptions{.rooms = 1, .grid = 1}, DungeonOptions{.rooms = 121, .grid = 11},
          DungeonOptions{.rooms = DungeonOptions::max_rooms},
          DungeonOptions{
              .rooms = 9'000, .grid = DungeonOptions::max_grid, .order = Order::Stack}}) {
        show_all(game.start<DungeonGenState>(options));
    }
    for (const LevelOptions& options : {LevelOptions{.raw = true, .width = 2, .chasm = {1, 1}},
                                        LevelOptions{.width = 30, .height = TileMap::max_height},
                                        LevelOptions{.width = TileMap::max_width}}) {
        show_all(game.start<LevelGenState>(options));
    }
}

} // namespace burrowbound::lab_test
