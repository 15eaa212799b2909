#include "formats/document.hpp"
#include "states/title/start_state.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

const RunSpec small_dungeon = DungeonOptions{.seed = 7, .stage = 3, .rooms = 3};
const RunSpec short_level = LevelOptions{.seed = 7, .width = 40};

} // namespace

TEST_CASE("pausing, the map and Show me change nothing in the run") {
    const RunSpec spec = GENERATE(small_dungeon, short_level);
    const auto script = bot_script(spec, 400);
    GameDriver game;
    const PlayState& play = game.start<PlayState>(Run{spec}, PlayOptions{});
    play_script(game, script, 200);
    game.tap(Key::Escape);
    REQUIRE(game.dialog_open());
    const auto paused = play.run().hash();

    game.choose(1);
    for (int tick = 0; tick < 20'000 && game.machine->states().size() == 3; ++tick) game.wait();
    CHECK(game.speaker.events[index_of(Event::StageWon)]);
    game.choose(0);
    game.wait(100);
    CHECK_FALSE(game.dialog_open());
    CHECK(play.run().hash() == paused);
    CHECK_FALSE(play.run().tally().assisted);

    play_script(game, script, 400);
    CHECK(play.run().hash() == run_after(spec, script).hash());
}

TEST_CASE("Show me can be watched four times as fast") {
    const auto ticks_watched = [](int item) {
        GameDriver game;
        const PlayState& play = game.start<PlayState>(Run{short_level}, PlayOptions{});
        game.tap(Key::Escape);
        game.choose(1);
        game.wait(10);
        game.tap(Key::Escape);
        game.choose(item);
        game.wait(40);
        game.tap(Key::Escape);
        game.choose(0);
        return play.run().tally().ticks;
    };
    CHECK(ticks_watched(3) - ticks_watched(2) >= 100);
}

TEST_CASE("taking over from Show me goes on from where the bot stands, and still replays") {
    const RunSpec spec = GENERATE(small_dungeon, short_level);
    const bool to_the_end = GENERATE(false, true);
    MemoryFiles files;
    GameDriver game;
    game.host.user_files = &files;
    const PlayState& play = game.start<PlayState>(Run{spec}, PlayOptions{.record_to = "a.replay"});
    game.hold(Key::Right, 20);
    game.tap(Key::Escape);
    game.choose(1);
    for (int tick = 0; tick < (to_the_end ? 20'000 : 150) && game.machine->states().size() == 3;
         ++tick)
        game.wait();
    if (!to_the_end) game.tap(Key::Escape);
    game.choose(to_the_end ? 1 : 0);
    CHECK_FALSE(game.dialog_open());
    CHECK(play.run().tally().ticks > 120);
    CHECK(play.run().tally().assisted);
    CHECK((play.run().status() == Status::Won) == to_the_end);
    game.hold(Key::Left, 20);
    const Run played = play.run();
    game.machine->quit();

    game.machine.emplace(game.context, play_file(game.context, "a.replay", {}));
    while (!game.dialog_open()) game.wait();
    CHECK(game.screen_as<PlayState>()->run().hash() == played.hash());
    CHECK(game.screen_as<PlayState>()->run().tally().assisted);
}

TEST_CASE("the watching strip covers neither the world nor the hearts") {
    const RunSpec spec = GENERATE(small_dungeon, short_level);
    GameDriver played;
    played.start<PlayState>(Run{spec}, PlayOptions{});
    GameDriver watched;
    watched.start<PlayState>(Run{spec}, PlayOptions{.bot = true});
    const Image& bare = played.machine->draw();
    const Image& covered = watched.machine->draw();
    REQUIRE(bare.pixels != covered.pixels);
    const Rect spare{76, 0, screen.width - 76, 20};
    int strays = 0;
    for (int y = 0; y < screen.height; ++y) {
        for (int x = 0; x < screen.width; ++x)
            strays += int{!spare.contains({x, y}) && bare.at({x, y}) != covered.at({x, y})};
    }
    CHECK(strays == 0);
}

TEST_CASE("mashing attack dismisses no outcome") {
    const int ticks_between_presses = GENERATE(2, 9, 30);
    GameDriver game;
    const RunSpec spec = GENERATE(RunSpec{DungeonOptions{.seed = 7, .rooms = 1}}, short_level);
    const PlayState& play = game.start<PlayState>(Run{spec}, PlayOptions{});
    if (play.run().game() == Game::Platformer) {
        const auto script = bot_script(spec, 9'000);
        while (play.run().status() == Status::Playing) play_script_tick(game, script);
    }
    while (play.run().status() == Status::Playing) game.wait();
    const bool pad = GENERATE(false, true);
    for (int tick = 0; tick < 600; tick += ticks_between_presses) {
        pad ? game.tap(PadButton::A) : game.tap(Key::Space);
        game.wait(ticks_between_presses - 1);
    }
    CHECK(game.dialog_open());
    CHECK(play.run().status() != Status::Playing);
    game.read();
    game.tap(Key::Space);
    game.settle();
    CHECK(play.run().status() == Status::Playing);
}

TEST_CASE("the ending says that the Mole King is gone only if he is") {
    const int stage = GENERATE(1, 2, 3);
    const auto floor = std::make_shared<const Dungeon>(
        DungeonGenerator::generate({.seed = 7, .stage = stage, .rooms = 2}));
    GameDriver game;
    game.start<PlayState>(Run{RunSpec{floor}}, PlayOptions{.bot = true});
    while (!game.dialog_open()) game.wait();
    const std::string text = game.text_on_screen();
    CHECK_THAT(text, ContainsSubstring("You made it"));
    CHECK((text.find("Mole King") != std::string::npos) == (stage == 3));
}

TEST_CASE("losing focus pauses a player, but not the bot") {
    const bool bot = GENERATE(false, true);
    GameDriver game;
    game.start<PlayState>(Run{short_level}, PlayOptions{.bot = bot});
    game.send(device::Interrupted{});
    CHECK(game.dialog_open() == !bot);
}

TEST_CASE("the press that resumes does not also jump") {
    GameDriver game;
    game.start<PlayState>(Run{short_level}, PlayOptions{});
    game.tap(Key::Escape);
    game.hold(Key::Space, 10);
    CHECK_FALSE(game.dialog_open());
    CHECK_FALSE(game.speaker.events[index_of(Event::Jumped)]);
}

TEST_CASE("R takes a new seed at once, or asks first when there is progress to lose") {
    GameDriver game;
    const PlayState& play = game.start<PlayState>(Run{DungeonOptions{.seed = 7}}, PlayOptions{});
    game.tap(Key::R);
    game.settle();
    CHECK(seed_of(play.run().spec()) == Seed{1000});

    GameDriver further;
    const RunSpec spec = DungeonOptions{.seed = 7};
    const PlayState& later = further.start<PlayState>(Run{spec}, PlayOptions{});
    play_script(further, bot_script(spec, 900), 900);
    further.tap(Key::R);
    further.choose(0);
    CHECK(seed_of(later.run().spec()) == Seed{7});
    further.tap(Key::R);
    further.choose(1);
    CHECK(seed_of(later.run().spec()) == Seed{1000});
}

TEST_CASE("a lost floor is one key press from another try") {
    GameDriver game;
    const PlayState& play =
        game.start<PlayState>(Run{DungeonOptions{.seed = 7, .rooms = 1}}, PlayOptions{});
    for (int tick = 0; tick < 20'000 && !game.dialog_open(); ++tick) game.wait();
    CHECK(game.speaker.tune == Tune::Defeat);
    game.read();
    game.choose(0);
    CHECK(play.run().status() == Status::Playing);
    CHECK(seed_of(play.run().spec()) == Seed{7});
}

TEST_CASE("the slower game runs three ticks in four, loses no tap and marks the run") {
    GameDriver game;
    game.context.settings.slow_game = true;
    const PlayState& play = game.start<PlayState>(Run{short_level}, PlayOptions{});
    game.wait(39);
    game.tap(Key::Space);
    CHECK(play.run().tally().ticks == 30);
    game.wait();
    CHECK(game.speaker.events[index_of(Event::Jumped)]);
    CHECK(play.run().tally().assisted);
}

TEST_CASE("a recording plays back the same at any speed, with or without shake and flashing") {
    const TempFolder folder;
    const auto file = folder.path() / "run.replay";
    const auto script = bot_script(small_dungeon);
    GameDriver player;
    const PlayState& played =
        player.start<PlayState>(Run{small_dungeon}, PlayOptions{.record_to = file});
    play_script(player, script, script.size());

    for (const int doublings : {0, 2, 5}) {
        GameDriver viewer;
        viewer.context.settings.shake = viewer.context.settings.flash = doublings == 0;
        viewer.machine.emplace(viewer.context, play_file(viewer.context, file, {}));
        const Run& watched = viewer.screen_as<PlayState>()->run();
        viewer.tap(Key::Enter);
        viewer.wait(30);
        viewer.tap(Key::Right);
        CHECK(watched.tally().ticks == 1);
        viewer.tap(Key::Enter);
        viewer.tap(Key::Right, doublings);
        viewer.wait(static_cast<int>((script.size() * 2) >> doublings));
        CHECK(viewer.dialog_open());
        CHECK(watched.hash() == played.run().hash());
    }
}

TEST_CASE("starting again while recording keeps the first recording") {
    const TempFolder folder;
    GameDriver game;
    game.start<PlayState>(Run{short_level}, PlayOptions{.record_to = folder.path() / "a.replay"});
    game.wait(20);
    game.tap(Key::R);
    game.settle();
    game.machine->quit();
    const auto seed_in = [&](const char* name) {
        return seed_of(
            std::get<std::shared_ptr<const Replay>>(open_document(folder.path() / name))->spec);
    };
    CHECK(seed_in("a.replay") == Seed{7});
    CHECK(seed_in("a-2.replay") == Seed{1000});
}

TEST_CASE("a dropped file is played, and loaded again when it changes") {
    const TempFolder folder;
    GameDriver game;
    game.start<StartState>();
    game.send(device::FileDropped{folder.write("bad.txt", "M.\x01.F\n#####\n")});
    CHECK(game.dialog_open());

    game.send(device::FileDropped{folder.write("游戏.txt", "M...F\n#####\n")});
    game.settle();
    REQUIRE(game.screen_as<PlayState>());
    const auto level = [&] {
        return std::get<platformer::World>(game.screen_as<PlayState>()->run().world()).level();
    };
    const auto width = [&] { return level().tiles.width(); };
    const Theme first_look = level().theme;
    // The editor has the focus by now, so the game is paused.
    game.send(device::Interrupted{});
    folder.write("游戏.txt", "M.....F\n#######\n");
    game.settle();
    CHECK(width() == 7);
    CHECK(level().theme == first_look);
    CHECK_FALSE(game.dialog_open());

    folder.write("游戏.txt", "M.....F\n###$`###x#\n");
    game.settle();
    CHECK(width() == 7);
    CHECK_THAT(game.context.notices.back(), ContainsSubstring("line 2"));
}

TEST_CASE("a pause asked for during a wipe is not lost") {
    GameDriver game;
    game.start<PlayState>(Run{short_level}, PlayOptions{});
    game.tap(Key::R);
    game.send(
        GENERATE(device::Event{device::Interrupted{}}, device::Event{device::RightClicked{}}));
    game.settle();
    CHECK(game.dialog_open());
}

TEST_CASE("a recording that cannot be written now is kept, whole, until it can") {
    const TempFolder folder;
    const auto place = folder.path() / "there";
    std::filesystem::create_directory(place);
    GameDriver game;
    const PlayState& play =
        game.start<PlayState>(Run{short_level}, PlayOptions{.record_to = place / "a.replay"});
    game.wait(20);
    std::filesystem::remove(place);
    game.tap(Key::R);
    game.settle();
    game.settle();
    REQUIRE(game.dialog_open());
    CHECK(seed_of(play.run().spec()) == Seed{7});

    std::filesystem::create_directory(place);
    game.choose(0);
    const auto ticks = play.run().tally().ticks;
    game.machine->quit();
    CHECK(std::ssize(
              std::get<std::shared_ptr<const Replay>>(open_document(place / "a.replay"))->ticks) ==
          ticks);
}

TEST_CASE("a dropped file asks before it ends a run that is not saved") {
    const TempFolder folder;
    const RunSpec spec = DungeonOptions{.seed = 7};
    GameDriver game;
    game.start<PlayState>(Run{spec}, PlayOptions{});
    play_script(game, bot_script(spec, 900), 900);
    game.send(device::FileDropped{folder.write("level.txt", "M...F\n#####\n")});
    CHECK(game.screen_as<PlayState>()->run().game() == Game::Dungeon);
    game.choose(1);
    CHECK(game.screen_as<PlayState>()->run().game() == Game::Platformer);
}

TEST_CASE("the bot gives up on a dungeon that cannot be won") {
    Dungeon keyless = DungeonGenerator::generate({.seed = 7});
    for (Room& room : keyless.rooms) room.key = 0;
    GameDriver game;
    game.start<PlayState>(Run{std::make_shared<const Dungeon>(keyless)}, PlayOptions{.bot = true});
    game.wait(10);
    CHECK(game.dialog_open());
}

TEST_CASE("a classroom level that starts over a chasm says so") {
    GameDriver game;
    game.start<PlayState>(Run{LevelOptions{.seed = 10, .raw = true}}, PlayOptions{});
    game.wait(120);
    REQUIRE_FALSE(game.context.notices.empty());
    CHECK_THAT(game.context.notices.front(), ContainsSubstring("over a chasm"));
}

TEST_CASE("a drawn level is not called impossible for starting above a pit") {
    const TempFolder folder;
    GameDriver game;
    game.machine.emplace(
        game.context,
        play_file(game.context, folder.write("a.txt", "M...\n....\n....\n...F\n.###\n"), {}));
    game.wait(120);
    CHECK(game.speaker.events[index_of(Event::Respawned)]);
    CHECK(game.context.notices.empty());
}

TEST_CASE("no notice or strip hides a danger at the top of a level") {
    MemoryFiles files;
    std::string& level = files.files["level.txt"];
    for (int row = 0; row < 14; ++row) level += ".................^..\n";
    level += "M.F.................\n####################\n";
    GameDriver game;
    game.host.user_files = &files;
    game.machine.emplace(game.context, play_file(game.context, "level.txt", {}));
    const auto top_of_column = [&](int column) {
        const Image& picture = game.machine->draw();
        std::vector<Colour> pixels(18);
        for (int y = 0; y < 18; ++y) pixels[y] = picture.at({column * tile_size + 8, y});
        return pixels;
    };
    const auto spikes = top_of_column(17);
    const auto sky = top_of_column(15);
    SECTION("a notice") { game.context.notify("Hello"); }
    SECTION("the bot's strip") {
        game.machine.emplace(game.context, play_file(game.context, "level.txt", {.bot = true}));
    }
    CHECK(top_of_column(17) == spikes);
    CHECK(top_of_column(15) != sky);
}

TEST_CASE("a friend's seed is taken as it looks, typed or pasted") {
    GameDriver game;
    game.start<StartState>();
    game.choose(-3);
    game.choose(2);
    game.host.clipboard_text = "\u200bcarrot\u00a0cake\u00a0";
    game.send(GENERATE(false, true) ? device::Event{device::PasteAsked{}}
                                    : device::Typed{game.host.clipboard_text});
    game.choose(0);
    CHECK(seed_of(game.screen_as<PlayState>()->run().spec()) == Seed::parse("carrot cake"));
}
