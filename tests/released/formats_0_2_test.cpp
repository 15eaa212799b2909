// A file of each format, as the programs of 0.2 wrote it. The maps are kept compressed, since each
// describes every tile of its sheets.
#include "bot/run_pilot.hpp"
#include "formats/files.hpp"
#include "formats/hero_file.hpp"
#include "formats/pack_folder.hpp"
#include "formats/storage/saved_run.hpp"
#include "formats/storage/storage.hpp"
#include "sim/dungeon/floor.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/memory_host.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace burrowbound::testing {
namespace {

const std::string folder_0_2 = "tests/fixtures/formats-0.2/";

/// zlib passes a file that is not compressed through as it is.
std::string from_0_2(const std::string& name) {
    constexpr unsigned more_than_any = 200'000;
    gzFile file = gzopen((folder_0_2 + name).c_str(), "rb");
    REQUIRE(file != nullptr);
    std::string bytes(more_than_any, '\0');
    bytes.resize(std::max(gzread(file, bytes.data(), more_than_any), 0));
    gzclose(file);
    return bytes;
}

/// Also checks that saving it again loses no value.
Run resumed_from(const std::string& name) {
    MemoryStore store;
    const std::string& file = store.blobs["adventure-save.json"] = from_0_2(name);
    const nlohmann::json stored = parse_json(file).at("data").flatten();
    const std::optional<Run> run = Storage{store}.load_run({Game::Adventure});
    REQUIRE(run);
    const nlohmann::json again = parse_json(run_to_json(*run)).flatten();
    for (const auto& value : stored.items()) {
        if (!again.contains(value.key()) || again[value.key()] != value.value())
            FAIL_CHECK(value.key() << " was lost");
    }
    return *run;
}

/// Returns the stage that follows the bot's win.
int stage_after_winning(Run run) {
    for (const Input input : bot::prove_stage(run, false).inputs) run.step(input);
    REQUIRE(run.status() == Status::Won);
    run.step({});
    return run.tally().stage;
}

TEST_CASE("an adventure that 0.2 saved in a level goes on from there") {
    const Run run = resumed_from("level.save");
    CHECK(run.tally().ticks == 5569);
    CHECK(run.score() == 1770);
    CHECK(run.inventory().count("coin") == 39);
    CHECK(run.inventory().relics == Relics{Relic::ColdFeet});
    const auto& world = std::get<platformer::World>(run.world());
    CHECK(world.level().biome == Biome::Autumn);
    CHECK(world.hero().position == Point{22'148, 11'776});
    CHECK(stage_after_winning(run) == 3);
}

TEST_CASE("an adventure that 0.2 saved on a floor goes on from there") {
    const Run run = resumed_from("floor.save");
    CHECK(run.tally().ticks == 10'696);
    CHECK(run.score() == 3840);
    CHECK(run.inventory().relics == Relics{Relic::ColdFeet, Relic::CurlingStone});
    const auto& world = std::get<dungeon::World>(run.world());
    CHECK(world.hero().position == Point{4736, 1280});
    CHECK_FALSE(world.live().room.enemies.empty());
    CHECK(stage_after_winning(run) == 4);
}

TEST_CASE("an adventure that 0.2 saved in a shop sells at the prices that it showed") {
    Run run = resumed_from("shop.save");
    REQUIRE(run.choice());
    CHECK(run.inventory().count("coin") == 71);
    for (const Button button : {Button::Left, Button::Left, Button::Left, Button::Jump}) {
        run.step(button);
        run.step({});
    }
    CHECK(run.inventory().has(Relic::CurlingStone));
    CHECK(run.inventory().count("coin") == 1);
}

TEST_CASE("the settings, the records and the warren of 0.2 open whole") {
    MemoryStore store;
    for (const std::string name : {"settings.json", "records.json"})
        store.blobs[name] = from_0_2(name);
    Storage storage{store};
    const Settings settings = storage.load_settings();
    CHECK(settings.music_volume == 8);
    CHECK(settings.window_scale == 1);
    CHECK(settings.language == "en");

    const Records records = storage.load_records();
    CHECK(records.adventure ==
          std::vector<Record>{{.seed = "7", .ticks = 80'136, .score = 32'080}});
    CHECK(records.progress.home == Siblings{Sibling::Truffle});
    CHECK(records.progress.relics_met.size() == 18);
    CHECK(records.progress.enemies_met ==
          std::vector<std::string>{"bee", "cannon", "hopper", "spiky"});
    CHECK(records.progress.hardships_open == 1);
    CHECK(storage.take_notices().empty());
}

TEST_CASE("an adventure's level from 0.2 is the same in every format, and is won") {
    const auto spec = std::get<RunSpec>(read_document(from_0_2("level.json"), "level.json"));
    const GameLevel& level = **spec.as<SharedLevel>();
    CHECK(spec.hero.name == "burrower");
    CHECK(level.title == "The Sweet Cellar");
    CHECK((level.act == 2 && level.biome == Biome::Candy && level.collapse == 200));
    CHECK(level.tiles.at({9, 4}) == Tile::Soil);
    CHECK(level.entities.size() == 4);
    for (const char* const name : {"level.txt", "level.tmj.gz", "level.tmx.gz"})
        CHECK(read_as<GameLevel>(from_0_2(name)) == level);
    CHECK(bot::prove_stage(Run{spec}, false).verdict == bot::Verdict::Proven);
}

TEST_CASE("an adventure's floor from 0.2 is the same in every format, and is won") {
    const std::string name = GENERATE("floor.json", "floor.tmj.gz", "floor.tmx.gz");
    const auto spec = std::get<RunSpec>(read_document(from_0_2(name), name));
    CHECK(spec.hero.name == "burrower");
    const nlohmann::json read = parse_json(as_json(spec));
    const nlohmann::json written = parse_json(from_0_2("floor.json"));
    CHECK(read["rules"] == written["rules"]);
    CHECK(read["rooms"] == written["rooms"]);
    CHECK(bot::prove_stage(Run{spec}, false).verdict == bot::Verdict::Proven);
}

TEST_CASE("a classic replay from 0.2 matches at every tick") {
    const auto replay = read_replay(from_0_2("platformer.replay"));
    CHECK((replay->checked && replay->ticks.size() == 1193));
    CHECK_FALSE(first_difference(replay));
}

// If one drifts, the adventure has changed: raise adventure_rules_version.
TEST_CASE("an adventure's replay from 0.2 matches at every tick") {
    const auto replay = read_replay(from_0_2(GENERATE("own-pack.replay", "adventure.replay")));
    CHECK((replay->checked && replay->ticks.size() > 500));
    CHECK_FALSE(first_difference(replay));
}

TEST_CASE("a pack from 0.2 gives the stages that it lists") {
    const Pack pack = open_pack(folder_0_2 + "pack");
    CHECK((pack.layouts().size() == 3 && pack.piece_drawings() == 3 && pack.unused().empty()));
    const RunSpec spec = AdventureOptions{.seed = 7, .pack = pack};
    CHECK(std::get<SharedLevel>(spec.stage(1))->tiles.width() == 30);
    CHECK(std::get<SharedDungeon>(spec.stage(2))->rooms.size() == 3);
    CHECK(dungeon::rules_of(*std::get<SharedDungeon>(spec.stage(2))).title == "The Pantry");
}

TEST_CASE("a hero from 0.2 has its figures, and clears what it did") {
    const HeroDesign design = find_hero(folder_0_2 + "hero.json");
    CHECK(design.figures.at("speed") == 92'500);
    CHECK(design.hero().sword);
    CHECK(parse_json(hero_file_text(design, true))["clears"] ==
          parse_json(from_0_2("hero.json"))["clears"]);
}

TEST_CASE("a legend from 0.2 gives its marks and its rules") {
    const GameLevel level =
        read_text_level("..?..\nP....\n██.██", 1, find_legend(folder_0_2 + "legend.json"));
    CHECK_THAT(as_text(level), ContainsSubstring(", flag any_height\n..@..\nM...F\n##.##\n"));
}

} // namespace
} // namespace burrowbound::testing
