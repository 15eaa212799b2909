#include "formats/files.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/title/start_state.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"
#include "support/packs.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

/// A copy of the classic pack on the real disk, and a game launched with it.
struct OwnPack {
    OwnPack() {
        for (const PackFile& file : classic_files()) save(file);
        game.context.pack = game.host.disk.read_pack(folder.path());
    }
    void save(const PackFile& file) const {
        std::filesystem::create_directories((folder.path() / file.name).parent_path());
        folder.write(file.name, file.text);
    }
    /// Sets the width of the first level.
    void save_columns(std::string_view columns) const {
        save(classic_file("pack.txt", "columns: 100", "columns: " + std::string{columns}));
    }
    const Run& run() const { return game.screen_as<PlayState>()->run(); }
    int columns() const { return std::get<SharedLevel>(run().stage())->tiles.width(); }

    TempFolder folder;
    MemoryStore store;
    GameDriver game{store};
};

} // namespace

TEST_CASE("a saved pack starts the stage again, and a broken one leaves the last good one") {
    OwnPack own;
    GameDriver& game = own.game;
    game.start<PlayState>(Run{LevelOptions{.seed = 4, .pack = game.context.pack}}, PlayOptions{});
    if (GENERATE(false, true)) game.send(device::Interrupted{});
    own.save_columns("64");
    game.settle();
    CHECK(own.columns() == 64);
    CHECK_FALSE(game.dialog_open());

    own.save_columns("many");
    game.wait(70);
    CHECK(own.columns() == 64);
    CHECK_THAT(game.text_on_screen(), ContainsSubstring("pack.txt:"));
    own.save_columns("1000");
    game.settle();
    CHECK(own.columns() == 1000);
}

TEST_CASE("a room added to the pack or removed reloads it, and an editor's backup does not") {
    OwnPack own;
    GameDriver& game = own.game;
    game.start<PlayState>(Run{DungeonOptions{.seed = 4, .pack = game.context.pack}}, PlayOptions{});
    const auto layouts = [&] { return own.run().spec().pack()->layouts().size(); };
    const std::size_t before = layouts();
    const std::string room = classic_files().back().text;
    own.save({"rooms/extra.txt~", room});
    game.settle();
    CHECK(game.context.notices.empty());
    own.save({"rooms/extra.txt", room});
    game.settle();
    CHECK(layouts() == before + 1);
    std::filesystem::remove(own.folder.path() / "rooms/extra.txt");
    game.settle();
    CHECK(layouts() == before);
}

TEST_CASE("the lab follows its pack") {
    OwnPack own;
    const auto& lab = own.game.start<LevelGenState>(LevelOptions{.pack = own.game.context.pack});
    own.save_columns("64");
    own.game.settle();
    CHECK(lab.steps() == 2 * 64 + 1);
}

TEST_CASE("a run from the title keeps its pack and hero, whatever becomes of the folder") {
    OwnPack own;
    own.save_columns("64");
    Hero hero = classic_hero();
    hero.name = "mine";
    own.game.context.hero = hero;
    own.game.start<StartState>();
    own.game.choose(2);
    REQUIRE(own.columns() == 64);
    own.game.hold(Key::Right, 30);
    const Run left = own.run();
    own.game.machine->quit();

    const std::string fate = GENERATE("changed", "broken", "gone");
    if (fate == "gone") std::filesystem::remove_all(own.folder.path());
    if (fate != "gone") own.save_columns(fate == "changed" ? "80" : "many");
    GameDriver later{own.store};
    later.start<StartState>();
    later.choose(0);
    const Run& resumed = later.screen_as<PlayState>()->run();
    CHECK(resumed.hash() == left.hash());
    CHECK(resumed.spec().hero == hero);
    CHECK(resumed.spec().pack()->level(1).columns == (fate == "changed" ? 80 : 64));
    CHECK(later.context.notices.empty() == (fate == "changed"));
}

TEST_CASE("a run with another pack or hero sets no record") {
    RunSpec spec = DungeonOptions{.seed = 3, .stage = 3, .rooms = 1};
    const std::string other = GENERATE("pack", "hero", "nothing");
    if (other == "pack") spec = repacked(spec, classic_with({}));
    if (other == "hero") spec.hero.name = "mine";
    GameDriver game;
    game.start<PlayState>(Run{spec}, PlayOptions{.saves = true});
    const auto script = bot_script(spec);
    play_script(game, script, script.size());
    CHECK(game.storage.load_records().dungeon.size() == (other == "nothing" ? 1 : 0));
}

TEST_CASE("play goes on from a stage of one kind to a stage of the other") {
    GameDriver game;
    const RunSpec spec = AdventureOptions{.seed = 3, .stage = Pack{}.level_count(), .pack = Pack{}};
    const PlayState& play = game.start<PlayState>(Run{spec}, PlayOptions{.bot = true});
    game.tap(Key::Right, 5);
    while (play.run().game() == Game::Platformer) game.wait();
    while (play.run().choice()) game.wait();
    game.wait(10);
    CHECK_THAT(game.text_on_screen(), ContainsSubstring("Floor 1"));
    CHECK(game.speaker.tune == Tune::Dungeon);
}

TEST_CASE("a large folder is looked at less often, and a change in it is still seen") {
    MemoryFiles files;
    for (int room = 0; room < 800; ++room) files.files["pack/" + std::to_string(room)] = "a";
    FileWatch watch{files, "pack"};
    files.files["pack/7"] = "b";
    int changes = 0;
    for (int tick = 0; tick < 200; ++tick) changes += int{watch.changed()};
    CHECK(changes == 1);
    CHECK(files.looks <= 5);
}

TEST_CASE("the lab's bot plays with the pack's hero") {
    OwnPack own;
    own.save(classic_file("pack.txt", "hero: rabbit", "hero: classroom"));
    const LevelOptions options{.seed = 4, .pack = own.game.host.disk.read_pack(own.folder.path())};
    lab::LevelStudy study{options};
    study.seek(study.steps());
    CHECK(run_after(options, study.proof()->inputs).status() == Status::Won);
}
