#include "formats/stage_writer.hpp"
#include "formats/storage/storage.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/edited.hpp"
#include "support/memory_host.hpp"

#include <burrowbound/level_maker.hpp>

namespace burrowbound::testing {
namespace {

/// Of a file that also reads back.
int version_written(const auto& stage, std::string_view hero, auto... detail) {
    std::string text;
    write_stage(text, stage, Format::Json, hero, detail...);
    CHECK(refusal_of(text).empty());
    return JsonTree{text}.root()["version"].integer();
}

TEST_CASE("JSON is of version 1 only where 0.1 would play the same thing") {
    GameLevel level = generate_level({.seed = 7});
    CHECK(version_written(level, "rabbit") == 1);
    CHECK(version_written(level, "burrower") == 2);
    level.collapse = 40;
    CHECK(version_written(level, "rabbit") == 2);

    const Dungeon classic = DungeonGenerator::generate({.seed = 7});
    CHECK(version_written(classic, "rabbit") == 1);
    CHECK(version_written(classic, "rabbit", DungeonDetail::Everything) == 2);
    CHECK(version_written(DungeonGenerator::generate({.pack = adventure_pack()}), "rabbit") == 2);
}

TEST_CASE("a replay of an adventure that has changed since is refused") {
    const std::string json = as_json(record(AdventureOptions{.seed = 3}, 60));
    CHECK_FALSE(first_difference(read_replay(json)));
    const std::string edition = JsonTree{json}.root()["adventure"].text();
    const std::string fingerprint = fmt::format("{:016x}", adventure_pack().fingerprint());
    for (const std::string& other : {"9" + edition, edited(edition, fingerprint, "0")}) {
        CHECK_THAT(refusal_of(edited(json, edition, other)),
                   ContainsSubstring("recorded under another adventure (version " + other));
    }
}

TEST_CASE("a replay names only as much of the adventure as it depends on") {
    const auto edition_of = [](const RunSpec& spec) {
        return JsonTree{as_json(record(spec, 1))}.root().text_or("adventure");
    };
    CHECK(edition_of(LevelOptions{}).empty());
    CHECK(edition_of(DungeonOptions{}).empty());
    const RunSpec adventure = AdventureOptions{};
    CHECK(edition_of(DungeonOptions{.pack = adventure_pack()}) == edition_of(adventure));
    CHECK(edition_of({std::get<SharedLevel>(adventure.stage(1)), adventure.hero}) ==
          std::to_string(adventure_rules_version));
}

TEST_CASE("a save may be laid out afresh, but not changed") {
    MemoryStore store;
    Slot slot{Game::Platformer};
    REQUIRE_FALSE(Storage{store}.store_run(Run{LevelOptions{}}, slot, Store::Pace::Sure));
    std::string& file = store.blobs["platformer-save.json"];
    file = edited(file, R"("tally":{"stage":1,"ticks":0,)",
                  "\"tally\": {\r\n\t\"stage\": 1, \"ticks\": 0,");
    CHECK(Storage{store}.load_run(slot));
    file = edited(file, R"("ticks": 0)", R"("ticks": 1)");
    CHECK_FALSE(Storage{store}.load_run(slot));
}

} // namespace
} // namespace burrowbound::testing
