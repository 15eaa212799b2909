// What the screens do for a browser. tests/web drives the page itself.
#include "formats/storage/saves_file.hpp"
#include "states/title/start_state.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

namespace burrowbound::page_test {
namespace {

using namespace testing;

Run store_a_run(Store& store, std::uint64_t seed, int number = 0) {
    const RunSpec spec = DungeonOptions{.seed = seed};
    const Run run = run_after(spec, bot_script(spec, 40));
    Slot slot{Game::Dungeon, number};
    REQUIRE_FALSE(Storage{store}.store_run(run, slot, Store::Pace::Sure));
    return run;
}

std::string drop(GameDriver& game, const std::string& bytes) {
    MemoryFiles files;
    files.files["saves.json"] = bytes;
    game.host.user_files = &files;
    game.send(device::FileDropped{"saves.json"});
    game.host.user_files = &game.host.disk;
    game.settle();
    return game.text_on_screen();
}

} // namespace

TEST_CASE("a file of saves adds its runs and records once, beside those that are there") {
    MemoryStore there;
    CHECK_FALSE(write_saves_file(there));
    const Run theirs = store_a_run(there, 1);
    Storage{there}.add_record(Game::Platformer, {"carrot", 600, 50});

    GameDriver game;
    const Run ours = store_a_run(game.store, 2);
    game.storage.add_record(Game::Platformer, {"turnip", 700, 60});
    game.start<StartState>();
    for (int times = 0; times < 2; ++times) {
        // The second time, as an editor might have saved it.
        const std::string bytes =
            nlohmann::json::parse(*write_saves_file(there)).dump(times * 3 - 1);
        CHECK_THAT(drop(game, bytes), ContainsSubstring("2 runs are saved"));
        CHECK(game.storage.load_run({Game::Dungeon, 0})->hash() == ours.hash());
        CHECK(game.storage.load_run({Game::Dungeon, 1})->hash() == theirs.hash());
        CHECK(game.storage.load_records().platformer.size() == 2);
    }
}

TEST_CASE("a file of saves that cannot be taken in says why, and changes nothing") {
    MemoryStore there;
    store_a_run(there, 1);
    std::string bytes = *write_saves_file(there);
    MemoryStore here;
    const std::string cause = GENERATE("damaged", "newer version", "no room", "disk is full");
    if (cause == "damaged") bytes.replace(bytes.find("ticks"), 5, "tocks");
    if (cause == "newer version") bytes.replace(bytes.find(":1,"), 3, ":2,");
    for (int number = 0; number < (cause == "no room" ? Slot::count : 1); ++number)
        store_a_run(here, 2 + number, number);
    if (cause == "disk is full") here.failing = "";
    const auto before = here.blobs;

    GameDriver game{here};
    game.start<StartState>();
    CHECK_THAT(drop(game, bytes), ContainsSubstring(cause));
    CHECK(here.blobs == before);
}

TEST_CASE("a page has no Quit and no window size") {
    GameDriver game;
    game.host.in_page = GENERATE(false, true);
    game.start<StartState>();
    const auto shows = [&](const char* label) {
        return game.text_on_screen().find(label) != std::string::npos;
    };
    CHECK(shows("Quit") != game.host.in_page);
    game.choose(game.host.in_page ? -1 : -2);
    REQUIRE(shows("Fullscreen"));
    CHECK(shows("Window size") != game.host.in_page);
}

TEST_CASE("a run's command names all that it takes to begin it again") {
    GameDriver game;
    const auto command_of = [&](const RunSpec& spec, const PlayOptions& options) {
        return game.start<PlayState>(Run{spec}, options).command();
    };
    const RunSpec rogue = AdventureOptions{.seed = 7, .terms = {.mode = RunMode::Rogue}};
    CHECK(command_of(rogue, {}) == "burrowbound adventure --seed 7 --mode rogue");
    CHECK(command_of(DungeonOptions{.seed = 7}, {.saves = true}).empty());
    CHECK(command_of(played_by(LevelOptions{.seed = 7}, rogue.hero), {.bot = true}) ==
          "burrowbound platformer --seed 7 --hero burrower --bot");
    Hero unnamed = classic_hero();
    ++unnamed.size.y;
    CHECK(command_of(played_by(LevelOptions{.seed = 7}, unnamed), {}).empty());
}

} // namespace burrowbound::page_test
