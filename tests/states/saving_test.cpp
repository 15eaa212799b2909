#include "formats/files.hpp"
#include "formats/json.hpp"
#include "states/title/start_state.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

using namespace burrowbound;
using namespace burrowbound::testing;
namespace fs = std::filesystem;

namespace {

const RunSpec saved_dungeon = DungeonOptions{.seed = 11};
const RunSpec saved_platformer = LevelOptions{.seed = Seed::parse("é \"carrot\"")};

Run run_under_way(const RunSpec& spec) { return run_after(spec, bot_script(spec, 600)); }

void store_in(const fs::path& folder, const Run& run) {
    Storage storage{folder};
    storage.load_run(run.game());
    storage.store_run(run);
}

std::string notices_of(Storage& storage) {
    storage.finish();
    std::string all;
    for (const std::string& notice : storage.take_notices()) all += notice;
    return all;
}

} // namespace

TEST_CASE("a run quit and continued many times plays exactly as an uninterrupted one") {
    const RunSpec spec = GENERATE(saved_dungeon, saved_platformer);
    const TempFolder parent;
    const fs::path folder = parent.path() / u8"é游戏 x";
    fs::create_directory(folder);
    const auto script = bot_script(spec, 9'000);
    store_in(folder, Run{spec});
    for (std::size_t until = 333; until < script.size(); until += 617) {
        GameDriver game{folder};
        game.start<StartState>();
        game.tap(Key::Enter);
        game.wait(8);
        REQUIRE(game.screen_as<PlayState>());
        play_script(game, script, until);
        CHECK(game.screen_as<PlayState>()->run().hash() ==
              run_after(spec, std::span{script}.first(until)).hash());
        game.send(device::QuitAsked{});
    }
    CHECK(Storage{folder}.load_run(game_of(spec))->tally().stage > 1);
}

TEST_CASE("a run saves itself at rooms and checkpoints") {
    const RunSpec spec = GENERATE(saved_dungeon, saved_platformer);
    const TempFolder folder;
    GameDriver game{folder.path()};
    game.start<PlayState>(Run{spec}, PlayOptions{.saves = true});
    const auto script = bot_script(spec, 3'000);
    const Event saving =
        game_of(spec) == Game::Dungeon ? Event::RoomEntered : Event::CheckpointReached;
    for (std::size_t tick = 1; tick < script.size() && !game.speaker.events[index_of(saving)];
         ++tick) {
        play_script(game, script, tick);
    }
    game.storage.finish();
    CHECK(Storage{folder.path()}.load_run(game_of(spec))->hash() ==
          game.screen_as<PlayState>()->run().hash());
}

TEST_CASE("only an answered question replaces a saved run") {
    const TempFolder folder;
    store_in(folder.path(), run_under_way(saved_dungeon));
    GameDriver game{folder.path()};
    Seed expected = 11;
    SECTION("play from the command line, the lab or the bot") {
        game.start<PlayState>(Run{DungeonOptions{.seed = 1}}, PlayOptions{.bot = true});
        game.wait(1'000);
    }
    SECTION("a new run, declined") {
        game.start<StartState>();
        game.choose(1);
        game.tap(Key::Escape);
    }
    SECTION("a new run, confirmed") {
        game.start<StartState>();
        game.choose(1);
        game.choose(1);
        expected = 1001;
    }
    game.machine->quit();
    CHECK(seed_of(Storage{folder.path()}.load_run(Game::Dungeon)->spec()) == expected);
}

TEST_CASE("finishing a run sets a record, and keeps the save only if the game can go on") {
    const RunSpec spec =
        GENERATE(RunSpec{LevelOptions{.seed = 3, .stage = level_stages}},
                 RunSpec{DungeonOptions{.seed = 3, .stage = dungeon_stages, .rooms = 2}});
    const auto script = bot_script(spec);
    GameDriver game;
    game.context.settings.no_damage = true;
    const PlayState& play = game.start<PlayState>(Run{spec}, PlayOptions{.saves = true});
    play_script(game, script, script.size());
    const Record record{"3", std::ssize(script), play.run().score(), true};
    game.machine->quit();
    CHECK(game.storage.load_records().of(game_of(spec)) == std::vector{record});
    CHECK(game.storage.load_run(game_of(spec)).has_value() == (game_of(spec) == Game::Platformer));
}

TEST_CASE("a damaged save is set aside whole, and the player is told") {
    const TempFolder folder;
    store_in(folder.path(), run_under_way(saved_dungeon));
    const std::string good = read_file(folder.path() / "dungeon-save.json");
    std::string altered = good;
    altered[altered.find("\"ticks\":") + 8] ^= 1;

    int number = 0;
    for (const std::string& damaged :
         {altered, good.substr(0, good.size() / 2), std::string{}, std::string(100'000, '[')}) {
        folder.write("dungeon-save.json", damaged);
        GameDriver game{folder.path()};
        game.start<StartState>();
        game.wait();
        CHECK(game.dialog_open());
        CHECK(read_file(folder.path() /
                        ("dungeon-save.json.damaged-" + std::to_string(++number))) == damaged);
    }
}

TEST_CASE("files from a newer version are left alone") {
    const TempFolder folder;
    const std::string newer = R"({"version": 1000, "data": "who knows"})";
    const std::array names{"settings.json", "records.json", "dungeon-save.json"};
    for (const char* name : names) folder.write(name, newer);
    Storage storage{folder.path()};
    CHECK_FALSE(storage.load_run(Game::Dungeon));
    storage.store_run(Run{saved_dungeon});
    storage.store_settings({}, {.shake = false});
    storage.add_record(Game::Dungeon, {"1", 2, 3});
    CHECK_THAT(notices_of(storage), ContainsSubstring("newer version"));
    for (const char* name : names) CHECK(read_file(folder.path() / name) == newer);
}

TEST_CASE("a second copy of the game loses nothing that the first saved") {
    const TempFolder folder;
    Storage first{folder.path()};
    Storage second{folder.path()};
    const Run ahead = run_under_way(saved_dungeon);
    first.store_run(ahead);
    first.store_settings({}, {.shake = false});
    first.add_record(Game::Platformer, {"first", 2, 3});
    first.finish();
    second.store_run(Run{DungeonOptions{.seed = 2}});
    second.store_settings({}, {.music_volume = 1});
    second.add_record(Game::Platformer, {"second", 2, 3});
    CHECK_THAT(notices_of(second), ContainsSubstring("another copy"));

    Storage third{folder.path()};
    CHECK(third.load_run(Game::Dungeon)->hash() == ahead.hash());
    CHECK(third.load_settings() == Settings{.music_volume = 1, .shake = false});
    CHECK(third.load_records().platformer.size() == 2);
}

TEST_CASE("with nowhere to save the game still plays, and says so once") {
    Storage storage{std::nullopt};
    storage.store_run(Run{saved_dungeon});
    storage.store_run(Run{saved_dungeon});
    CHECK(storage.take_notices().size() == 1);
}

TEST_CASE("the files stored by version 0.1.0 open whole") {
    const TempFolder folder;
    fs::copy("tests/fixtures/storage-1", folder.path());
    Storage storage{folder.path()};

    Settings settings{3, 4, true, 2, false, false, true, true};
    settings.bindings.of(Button::Jump) = {{Key::K, Key::Z}, PadButton::Y};
    settings.pad_by_letter = true;
    CHECK(storage.load_settings() == settings);
    CHECK(storage.load_records().dungeon == std::vector<Record>{{"carrot", 54'321, 12'340, true}});

    // tests/released shows that such saves go on as they would have.
    for (const Game game : both_games) {
        const auto run = storage.load_run(game);
        REQUIRE(run);
        CHECK(run->tally().stage == 2);
        CHECK(run->tally().ticks == (game == Game::Dungeon ? 9510 : 3236));
        CHECK(run->inventory() == (game == Game::Dungeon
                                       ? Inventory{14, 14, 2920}.with("boomerang")
                                       : Inventory{.score = 1870}.with("coin", 7)));
        storage.store_run(*run);
        CHECK(storage.load_run(game)->hash() == run->hash());

        Run resumed = *run;
        bot::RunPilot pilot;
        while (resumed.status() == Status::Playing) resumed.step(pilot.choose(resumed).value());
        CHECK(resumed.status() == Status::Won);
    }
    CHECK(notices_of(storage).empty());
}
