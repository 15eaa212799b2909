#include "states/title/start_state.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

const RunSpec first_floor = DungeonOptions{.seed = 11};
const RunSpec last_floor = DungeonOptions{.seed = 3, .stage = dungeon_stages, .rooms = 2};
const RunSpec last_level = LevelOptions{.seed = 3, .stage = level_stages};

std::int64_t ticks_on_screen(const GameDriver& game) {
    return game.screen_as<PlayState>()->run().tally().ticks;
}

/// How far each saved run of the dungeon has got, in order.
std::vector<std::int64_t> saved_ticks(Store& store) {
    std::vector<std::int64_t> ticks;
    Storage storage{store};
    for (Slot slot{Game::Dungeon}; slot.number < Slot::count; ++slot.number) {
        if (const auto run = storage.load_run(slot)) ticks.push_back(run->tally().ticks);
    }
    std::ranges::sort(ticks);
    return ticks;
}

void save_first_floor(Store& store, std::size_t ticks) {
    Slot slot{Game::Dungeon};
    REQUIRE_FALSE(Storage{store}.store_run(run_after(first_floor, bot_script(first_floor, ticks)),
                                           slot, Store::Pace::Sure));
}

void continue_from_title(GameDriver& game) {
    game.start<StartState>();
    game.choose(0);
    REQUIRE(game.screen_as<PlayState>());
}

void play_to_the_ending(GameDriver& game, const RunSpec& spec) {
    const auto script = bot_script(spec);
    play_script(game, script, script.size());
    game.wait(100);
    game.read();
}

} // namespace

TEST_CASE("a failed save is said on every way out, each time, and the player can stay") {
    MemoryStore store;
    MemoryFiles files;
    files.files["level.txt"] = "M...F\n#####\n";
    GameDriver game{store};
    game.host.user_files = &files;
    game.start<PlayState>(Run{first_floor}, PlayOptions{.saves = true});
    const bool full = GENERATE(true, false);
    if (full) store.failing = "";
    if (!full) store.blobs["dungeon-save.json"] = R"({"version": 99})";
    play_script(game, bot_script(first_floor, 900), 900);

    const std::string way = GENERATE("title", "close", "drop", "seed");
    INFO(way);
    const auto try_to_leave = [&] {
        if (way == "close") game.send(device::QuitAsked{});
        if (way == "drop") game.send(device::FileDropped{"level.txt"});
        if (way == "seed") game.tap(Key::R);
        if (way == "title") {
            game.tap(Key::Escape);
            game.choose(-1);
        }
    };
    const auto still_there = [&] {
        return game.machine->running() && game.screen_as<PlayState>() &&
               ticks_on_screen(game) >= 900;
    };
    for (int time = 0; time < 3; ++time) {
        try_to_leave();
        REQUIRE(still_there());
        CHECK_THAT(game.text_on_screen(), ContainsSubstring(full ? "disk is full" : "newer"));
        game.choose(0);
        if (game.dialog_open()) game.tap(Key::Escape);
        REQUIRE(still_there());
    }

    SECTION("leaving anyway") {
        try_to_leave();
        game.choose(1);
        CHECK_FALSE(still_there());
    }
    SECTION("leaving once there is room") {
        store.failing.reset();
        store.blobs.erase("dungeon-save.json");
        try_to_leave();
        CHECK(still_there() == (way == "seed"));
        CHECK(saved_ticks(store).at(0) >= 900);
    }
}

TEST_CASE("asked twice to quit, the game goes, and says what was lost") {
    MemoryStore store;
    GameDriver game{store};
    game.start<PlayState>(Run{first_floor}, PlayOptions{.saves = true});
    game.wait(10);
    store.failing = "";
    game.send(device::QuitAsked{});
    REQUIRE(game.machine->running());
    CHECK_THROWS_WITH(game.send(device::QuitAsked{}), ContainsSubstring("disk is full"));
    CHECK_FALSE(game.machine->running());
}

TEST_CASE("a recording that cannot be written is said before leaving") {
    MemoryFiles files;
    GameDriver game;
    game.host.user_files = &files;
    game.start<PlayState>(Run{first_floor}, PlayOptions{.record_to = "a.replay"});
    files.failing = true;
    game.send(device::QuitAsked{});
    CHECK_THAT(game.text_on_screen(), ContainsSubstring("a.replay"));
    files.failing = false;
    game.choose(1);
    CHECK_FALSE(game.machine->running());
    CHECK(files.files.contains("a.replay"));
}

TEST_CASE("a copy of the game that only opens a run writes nothing") {
    MemoryStore store;
    save_first_floor(store, 300);
    GameDriver playing{store};
    continue_from_title(playing);
    GameDriver looking{store};
    continue_from_title(looking);
    looking.wait(60);
    looking.send(device::QuitAsked{});
    CHECK_FALSE(looking.machine->running());
    CHECK(store.sure_writes + store.quick_writes == 1);

    play_script(playing, bot_script(first_floor, 2'000), 2'000);
    playing.send(device::QuitAsked{});
    CHECK_FALSE(playing.machine->running());
    CHECK(saved_ticks(store) == std::vector<std::int64_t>{2'000});
}

TEST_CASE("when two copies play one run the player is asked, and both runs are kept") {
    MemoryStore store;
    save_first_floor(store, 300);
    const auto script = bot_script(first_floor, 3'000);
    GameDriver game{store};
    continue_from_title(game);
    GameDriver other{store};
    continue_from_title(other);
    other.hold(Key::Up, 5);
    other.send(device::QuitAsked{});

    SECTION("at the next room") {
        while (!game.dialog_open()) play_script_tick(game, script);
        const auto reached = ticks_on_screen(game);
        CHECK(saved_ticks(store) == std::vector<std::int64_t>{305, reached});
        game.read();
        const bool switches = GENERATE(false, true);
        game.choose(switches ? 1 : 0);
        CHECK(ticks_on_screen(game) == (switches ? 305 : reached));
        game.send(device::QuitAsked{});
        CHECK_FALSE(game.machine->running());
        CHECK(saved_ticks(store) == std::vector<std::int64_t>{305, reached});
    }
    SECTION("on closing") {
        play_script(game, script, 310);
        game.send(device::QuitAsked{});
        CHECK_THAT(game.text_on_screen(), ContainsSubstring("Another copy"));
        game.choose(1);
        CHECK(saved_ticks(store) == std::vector<std::int64_t>{305, 310});

        GameDriver later{store};
        later.start<StartState>();
        later.choose(0);
        const int row = GENERATE(0, 1);
        later.choose(row);
        CHECK(ticks_on_screen(later) == (row == 0 ? 310 : 305));

        later.start<StartState>();
        later.choose(2);
        later.choose(1);
        CHECK(saved_ticks(store) == std::vector<std::int64_t>{0});
    }
}

TEST_CASE("with every slot taken by other copies, a run is not saved and none is replaced") {
    MemoryStore store;
    for (int copy = 0; copy <= Slot::count; ++copy) {
        Slot slot{Game::Dungeon};
        const auto trouble = Storage{store}.store_run(
            run_after(first_floor, bot_script(first_floor, copy)), slot, Store::Pace::Sure);
        CHECK((trouble && trouble->kind == Trouble::Kind::NoFreeSlot) == (copy == Slot::count));
    }
    CHECK(saved_ticks(store) == std::vector<std::int64_t>{0, 1, 2, 3});
}

TEST_CASE("a record that cannot be written is written when it can be") {
    const RunSpec spec = GENERATE(last_floor, last_level);
    const Game which = game_of(spec);
    MemoryStore store;
    GameDriver game{store};
    game.start<PlayState>(Run{spec}, PlayOptions{.saves = true});

    SECTION("after a restart, if only records.json is stuck") {
        store.failing = "records.json";
        play_to_the_ending(game, spec);
        game.machine->quit();
        CHECK(Storage{store}.load_records().of(which).size() == 1);
        store.failing.reset();
        GameDriver later{store};
        later.start<StartState>();
        later.send(device::QuitAsked{});
    }
    SECTION("on leaving, if the disk was full") {
        store.failing = "";
        play_to_the_ending(game, spec);
        game.send(device::QuitAsked{});
        REQUIRE(game.machine->running());
        CHECK(Storage{store}.load_run({which}));
        store.failing.reset();
        game.choose(1);
    }
    CHECK_FALSE(store.blobs.contains("records-waiting.json"));
    CHECK(store.blobs.contains("records.json"));
    CHECK(Storage{store}.load_records().of(which).size() == 1);
}

TEST_CASE("a new seed is asked about at an ending, after a lost floor and in a saved run") {
    GameDriver game;
    const PlayState* play = nullptr;
    SECTION("at an ending") {
        const RunSpec spec = GENERATE(last_floor, last_level);
        play = &game.start<PlayState>(Run{spec}, PlayOptions{.saves = GENERATE(false, true)});
        play_to_the_ending(game, spec);
        game.choose(-2);
    }
    SECTION("at the bot's ending") {
        play = &game.start<PlayState>(Run{last_floor}, PlayOptions{.bot = true});
        while (!game.dialog_open()) game.wait();
        game.read();
        game.choose(-2);
    }
    SECTION("after a lost floor") {
        play = &game.start<PlayState>(Run{DungeonOptions{.seed = 3, .rooms = 1}}, PlayOptions{});
        while (play->run().status() == Status::Playing) game.wait();
        if (GENERATE(false, true)) {
            game.tap(Key::R);
        } else {
            game.wait(200);
            game.choose(1);
        }
    }
    SECTION("in a saved run that has only begun") {
        play = &game.start<PlayState>(Run{DungeonOptions{.seed = 3}}, PlayOptions{.saves = true});
        game.tap(Key::R);
    }
    game.settle();
    CHECK_THAT(game.text_on_screen(), ContainsSubstring("Start over?"));
    CHECK(seed_of(play->run().spec()) == Seed{3});
    game.choose(1);
    CHECK(seed_of(play->run().spec()) == Seed{1000});
}

TEST_CASE("going to the title asks before it ends a run that is not saved") {
    GameDriver game;
    game.start<PlayState>(Run{first_floor}, PlayOptions{});
    play_script(game, bot_script(first_floor, 900), 900);
    game.tap(Key::Escape);
    game.choose(-1);
    CHECK(game.screen_as<PlayState>());
    game.choose(1);
    CHECK(game.screen_as<StartState>());
}
