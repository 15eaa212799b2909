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
    DiskStore store{folder};
    Storage storage{store};
    Slot slot{run.game()};
    storage.load_run(slot);
    REQUIRE_FALSE(storage.store_run(run, slot, Store::Pace::Sure));
}

std::optional<Run> saved_in(const fs::path& folder, Game game) {
    DiskStore store{folder};
    return Storage{store}.load_run({game});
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
    CHECK(saved_in(folder, game_of(spec))->tally().stage > 1);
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
    CHECK(saved_in(folder.path(), game_of(spec))->hash() ==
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
        game.choose(2);
        game.tap(Key::Escape);
    }
    SECTION("a new run, confirmed") {
        game.start<StartState>();
        game.choose(2);
        game.choose(1);
        expected = 1001;
    }
    game.machine->quit();
    CHECK(seed_of(saved_in(folder.path(), Game::Dungeon)->spec()) == expected);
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
    CHECK(game.storage.load_run({game_of(spec)}).has_value() ==
          (game_of(spec) == Game::Platformer));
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

TEST_CASE("play waits for the disk only between stages and on leaving") {
    MemoryStore store;
    GameDriver game{store};
    game.start<PlayState>(Run{saved_dungeon}, PlayOptions{.saves = true});
    CHECK(store.sure_writes == 1);
    play_script(game, bot_script(saved_dungeon, 2'000), 2'000);
    CHECK(store.quick_writes > 1);
    CHECK(store.sure_writes == 1);
    game.machine->quit();
    CHECK(store.sure_writes == 2);
}

TEST_CASE("a quick save that a power cut has emptied gives way to the last sure one") {
    const TempFolder folder;
    {
        GameDriver game{folder.path()};
        game.start<PlayState>(run_under_way(saved_dungeon), PlayOptions{.saves = true});
        play_script(game, bot_script(saved_dungeon, 2'000), 2'000);
    }
    REQUIRE(saved_in(folder.path(), Game::Dungeon)->tally().ticks > 600);
    folder.write("dungeon-save.json", "");
    CHECK(saved_in(folder.path(), Game::Dungeon)->tally().ticks == 600);
}

TEST_CASE("only our own temporary files are deleted") {
    const TempFolder folder;
    const auto ours = folder.write("burrowbound-123456.tmp", "left by a kill");
    const std::array theirs{folder.write("my-backup.tmp", "1"),
                            folder.write("burrowbound-old.tmp", "2"),
                            folder.write("dungeon-save.json.tmp", "3")};
    const DiskStore store{folder.path()};
    CHECK_FALSE(fs::exists(ours));
    for (const fs::path& file : theirs) CHECK(fs::exists(file));
}

TEST_CASE("files from a newer version are left alone") {
    MemoryStore store;
    for (const char* name : {"settings.json", "records.json", "dungeon-save.json"})
        store.blobs[name] = R"({"version": 99, "data": "who knows"})";
    const auto newer = store.blobs;
    Storage storage{store};
    Slot slot{Game::Dungeon};
    CHECK_FALSE(storage.load_run(slot));
    CHECK(storage.store_run(Run{saved_dungeon}, slot, Store::Pace::Sure)->kind ==
          Trouble::Kind::Newer);
    storage.clear_run(slot);
    storage.store_settings({}, {.shake = false});
    storage.add_record(Game::Dungeon, {"1", 2, 3});
    CHECK(storage.take_notices().size() == 3);
    for (const auto& [name, bytes] : newer) CHECK(store.blobs[name] == bytes);
}

TEST_CASE("two copies of the game merge their settings and records") {
    MemoryStore store;
    Storage first{store};
    Storage second{store};
    first.store_settings({}, {.shake = false});
    first.add_record(Game::Platformer, {"first", 2, 3});
    second.store_settings({}, {.music_volume = 1});
    second.add_record(Game::Platformer, {"second", 2, 3});

    Storage third{store};
    CHECK(third.load_settings() == Settings{.music_volume = 1, .shake = false});
    CHECK(third.load_records().platformer.size() == 2);
}

TEST_CASE("one bad value in the settings resets only that one, and the original is kept") {
    MemoryStore store;
    Settings chosen{.music_volume = 3, .effects_volume = 4, .window_scale = 2, .shake = false};
    chosen.bindings.of(Button::Jump).keys[0] = Key::K;
    chosen.bindings.of(Button::Run).keys[0] = Key::J;
    Storage{store}.store_settings({}, chosen);

    Settings expected = chosen;
    const std::string place = GENERATE("music_volume", "window_scale", "shake", "bindings/run");
    if (place == "music_volume") expected.music_volume = Settings{}.music_volume;
    if (place == "window_scale") expected.window_scale = Settings{}.window_scale;
    if (place == "shake") expected.shake = true;
    if (place == "bindings/run") expected.bindings.of(Button::Run) = Bindings{}.of(Button::Run);
    auto file = parse_json(store.blobs["settings.json"]);
    file[nlohmann::json::json_pointer{"/data/" + place}] =
        parse_json(GENERATE("-1", "1.5", "1e30", "\"loud\"", "[1]", R"({"a":1})"));
    const std::string original = store.blobs["settings.json"] = file.dump();

    Storage storage{store};
    CHECK(storage.load_settings() == expected);
    CHECK(storage.take_notices().at(0).kind == Trouble::Kind::Mended);
    CHECK(store.blobs["settings.json.damaged-1"] == original);
    CHECK(storage.load_settings() == expected);
    CHECK(storage.take_notices().empty());
}

TEST_CASE("one bad record loses no other, even while nothing can be written") {
    MemoryStore store;
    const std::string original = store.blobs["records.json"] = R"({"version": 1, "data": {
        "dungeon": [{"seed": "a", "ticks": 5, "score": 6}, {"seed": "b", "ticks": "soon"}, 7,
                    {"seed": "c", "ticks": 8, "score": 9}],
        "platformer": [{"seed": "d", "ticks": 1, "score": 2}]}})";
    const bool full = GENERATE(false, true);
    if (full) store.failing = "";
    Records records = Storage{store}.load_records();
    CHECK(records.dungeon == std::vector<Record>{{"a", 5, 6}, {"c", 8, 9}});
    CHECK(records.platformer.size() == 1);
    CHECK(store.blobs[full ? "records.json" : "records.json.damaged-1"] == original);
}

TEST_CASE("settings that could not be written are written on leaving") {
    MemoryStore store;
    GameDriver game{store};
    game.start<StartState>();
    store.failing = "";
    game.context.settings.shake = false;
    game.wait(2);
    CHECK(game.dialog_open());
    store.failing.reset();
    game.send(device::QuitAsked{});
    CHECK_FALSE(Storage{store}.load_settings().shake);
}

TEST_CASE("with nowhere to save the game still plays, and says so") {
    DiskStore nowhere{std::nullopt};
    GameDriver game{nowhere};
    game.start<PlayState>(Run{saved_dungeon}, PlayOptions{.saves = true});
    game.wait();
    CHECK(game.dialog_open());
    play_script(game, bot_script(saved_dungeon, 900), 900);
    CHECK_THROWS_WITH(game.machine->quit(), ContainsSubstring("folder for saves"));
}

TEST_CASE("the files stored by version 0.1.0 open whole") {
    const TempFolder folder;
    fs::copy("tests/fixtures/storage-1", folder.path());
    DiskStore store{folder.path()};
    Storage storage{store};

    Settings settings{3, 4, true, 2, false, false, true, true};
    settings.bindings.of(Button::Jump) = {{Key::K, Key::Z}, PadButton::Y};
    // An action that 0.1 lacked moves off the button that the player took.
    settings.bindings.of(Button::Tool).pad = PadButton::A;
    settings.pad_by_letter = true;
    CHECK(storage.load_settings() == settings);
    CHECK(storage.load_records().dungeon == std::vector<Record>{{"carrot", 54'321, 12'340, true}});

    // tests/released shows that such saves go on as they would have.
    for (const Game game : both_games) {
        Slot slot{game};
        const auto run = storage.load_run(slot);
        REQUIRE(run);
        CHECK(run->tally().stage == 2);
        CHECK(run->tally().ticks == (game == Game::Dungeon ? 9510 : 3236));
        CHECK(run->inventory() == (game == Game::Dungeon
                                       ? Inventory{14, 14, 2920}.with("boomerang")
                                       : Inventory{.score = 1870}.with("coin", 7)));
        CHECK_FALSE(storage.store_run(*run, slot, Store::Pace::Sure));
        CHECK(storage.load_run(slot)->hash() == run->hash());

        Run resumed = *run;
        bot::RunPilot pilot;
        while (resumed.status() == Status::Playing) resumed.step(pilot.choose(resumed).value());
        CHECK(resumed.status() == Status::Won);
    }
    CHECK(storage.take_notices().empty());
}
