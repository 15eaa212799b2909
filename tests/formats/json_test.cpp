#include "formats/command_options.hpp"
#include "formats/dungeon_text.hpp"
#include "formats/files.hpp"
#include "formats/shell_word.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/edited.hpp"

#include <burrowbound/level_maker.hpp>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

std::string fixture(const std::string& name) { return read_file("tests/fixtures/formats/" + name); }

} // namespace

TEST_CASE("levels and dungeons read back the same from JSON and from Tiled maps") {
    for (int i = 0; i < 36; ++i) {
        CAPTURE(i);
        const Seed seed = i % 5 == 0 ? Seed::parse("a \"quoted\" \\ é") : Seed(~0ULL - i);
        const bool raw = i % 4 == 0;
        const GameLevel level = generate_level({.seed = seed, .raw = raw, .stage = 1 + i % 9});
        CHECK(read_as<GameLevel>(as_json(spec_of(level))) == level);
        CHECK(read_as<GameLevel>(as_tiled(level)) == level);
        const auto dungeon =
            DungeonGenerator::generate({.seed = seed, .raw = raw, .stage = 1 + i % 3});
        CHECK(read_as<Dungeon>(as_json(spec_of(dungeon))) == dungeon);
        CHECK(read_as<Dungeon>(as_tiled(dungeon)) == dungeon);
    }
}

TEST_CASE("stored levels still read, and say the same in every format") {
    const auto level = read_as<GameLevel>(fixture("level.txt"));
    CHECK(level.seed == Seed::parse("carrot"));
    CHECK(level.title == "A bit of everything");
    CHECK(level.theme == Theme{3, 5, 1});
    CHECK(read_as<GameLevel>(fixture("level.json")) == level);
    CHECK(read_as<GameLevel>(fixture("level.tmj")) == level);
    CHECK(as_text(level) == fixture("level.txt"));
    CHECK(as_json(spec_of(level)) + "\n" == fixture("level.json"));
}

TEST_CASE("a stored dungeon still reads, and its picture shows doors, locks and keys") {
    const auto dungeon = read_as<Dungeon>(fixture("dungeon.json"));
    CHECK(as_json(spec_of(dungeon)) + "\n" == fixture("dungeon.json"));
    std::string picture;
    write_dungeon_text(picture, dungeon);
    CHECK_THAT(picture, ContainsSubstring("\n         [ B ]\n"
                                          "           L1\n"
                                          "[k1 ]----[ S ]----[ $ ]\n"));
    CHECK_THAT(refusal_of(picture), ContainsSubstring("--format json"));
}

TEST_CASE("a level's JSON needs little more than its rows, and may be spread over lines") {
    CHECK(read_as<GameLevel>("\xef\xbb\xbf{\r\n \"kind\": \"level\",\r\n \"rows\": [\"...\", "
                             "\"###\"]\r\n}\r\n") == read_text_level("M.F\n###"));
}

TEST_CASE("a dungeon starts where its file says") {
    const auto moved = edited(fixture("dungeon.json"), R"("start":{"x":4)", R"("start":{"x":5)");
    const auto dungeon = read_as<Dungeon>(moved);
    CHECK(dungeon.start() == Point{5, 9});
    CHECK(dungeon.rooms[dungeon.rooms[0].door(Side::Left).leads_to].cell == Point{4, 9});
}

TEST_CASE("a mistake in JSON is refused with its place") {
    const auto [file, before, after, cause] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"level", R"("version":1)", R"("version":3)", "format version 3"},
            {"level", R"("level")", R"("song")", "must be level, dungeon or replay"},
            {"level", "{", "// mine\n{", "before its opening {"},
            {"level", R"("width":24)", R"("width":25)", "rows[0] has 24 columns"},
            {"level", R"("height":7)", R"("height":8)", "rows has 7 rows"},
            {"level", R"("width":24)", R"("width":2000000000)", "limits"},
            {"level", R"("width":24)", R"("width":1e999)", "too large"},
            {"level", R"("stage":2)", R"("stage":2.5)", "stage must be a whole number, not 2.5"},
            {"level", R"(["..)", R"(["E.)", R"(rows[0] has "E" at x = 0)"},
            {"level", R"("coin")", R"("cash")", "must be one of start, flag"},
            {"level", R"("coin")", R"("start")", "one start, and this has 2"},
            {"level", R"("start","x":1)", R"("start","x":24)", "outside the level"},
            {"level", R"("start","x":1,"y":5)", R"("start","x":1,"y":6)", "inside a solid"},
            {"level", R"("snail")", R"("plant")", "must be on a pipe"},
            {"level", R"(,"rows")", "\n\n \"rows\"", "line 3, column 7: this is not valid JSON"},
            {"dungeon", R"("grid":10)", R"("grid":9)", "rooms[0].y must be from 0 to 8, not 9"},
            {"dungeon", R"("boss":true)", R"("boss":false)", "one boss room, and this has 0"},
            {"dungeon", R"("boss":false)", R"("boss":true)", "one boss room, and this has 2"},
            {"dungeon", R"("key":1)", R"("key":64)", "from 0 to 63"},
            {"dungeon", R"("lock":1)", R"("lock":2)", "another lock on its other side"},
            {"dungeon", R"("side":"up")", R"("side":"down")", "leads to no room"},
            {"dungeon", R"("side":"up")", R"("side":"left")", "second door"},
            {"dungeon", R"({"side":"up","lock":1},)", "", "no door to match it"},
            {"dungeon", R"({"x":3)", R"({"x":5)", "two rooms are at (5, 9)"},
            {"dungeon", R"("start":{"x":4)", R"("start":{"x":0)", "start is not at a room"},
            {"dungeon", R"("grid")", R"("size")", R"(has no "grid")"},
        }));
    CHECK_THAT(refusal_of(edited(fixture(file + ".json"), before, after)),
               ContainsSubstring(cause));
}

TEST_CASE("JSON that is cut short or too deep is refused") {
    const std::string json = fixture("level.json");
    for (std::size_t size = 1; size + 1 < json.size(); size += 3) {
        CAPTURE(size);
        CHECK_FALSE(refusal_of(json.substr(0, size)).empty());
    }
    CHECK_THAT(refusal_of(json.substr(0, 200)), ContainsSubstring("cut short"));
    CHECK_THAT(refusal_of(R"({"a":)" + std::string(100'000, '[')), ContainsSubstring("nested"));
    CHECK_THAT(refusal_of(std::string(100'000, '[')), ContainsSubstring("nested"));
}

TEST_CASE("options read back the same from JSON") {
    const auto read_back = [](const RunSpec& spec) {
        return RunSpec{read_source_json(JsonTree{as_json(spec)}.root())};
    };
    const RunSpec spec = GENERATE(
        as<RunSpec>{}, DungeonOptions{}, LevelOptions{},
        DungeonOptions{
            Seed::parse("x"), true, 2, 12, 7, 3, {1, 3}, Order::Stack, Marking::Taken, true},
        LevelOptions{9,
                     true,
                     4,
                     50,
                     12,
                     {1, 2},
                     {1, 3},
                     {1, 4},
                     {1, 5},
                     {1, 6},
                     Dice::Shared,
                     Gaps::Fill,
                     0,
                     5});
    CHECK(read_back(spec) == spec);
    CHECK_THROWS_AS(read_back(DungeonOptions{.rooms = 101, .grid = 10}), InputError);
    CHECK_THROWS_AS(as_json(LevelOptions{Seed::parse("caf\xe9")}), InputError);
}

TEST_CASE("the command line for some options leaves out the defaults") {
    CHECK(command_options(LevelOptions{7}) == "--seed 7");
    CHECK(
        command_options(DungeonOptions{.raw = true, .mark = Marking::Taken, .no_shuffle = true}) ==
        "--seed 0 --raw --mark taken --no-shuffle");
    CHECK(command_options(DungeonOptions{.seed = Seed::parse("-it's"), .rooms = 5, .skip = {}}) ==
          R"(--seed='-it'\''s' --rooms 5 --skip 0)");
}

TEST_CASE("a word for Windows stays text in cmd.exe and in PowerShell") {
    const auto [text, word] = GENERATE(table<std::string, std::string>({
        {R"(C:\packs\mine)", R"(C:\packs\mine)"},
        {"it's a&b|c", R"("it's a&b|c")"},
        {R"(my pack\)", R"("my pack\\")"},
        {R"(a" & b)", R"("a"" & b")"},
        {"$(b)`", R"("`$(b)``")"},
        {"\xe2\x80\x9d;b", "\"`\xe2\x80\x9d;b\""},
    }));
    CHECK(windows_shell_word(text) == word);
}

TEST_CASE("a replay plays back as it was recorded") {
    const RunSpec spec =
        GENERATE(as<RunSpec>{}, DungeonOptions{3}, LevelOptions{3},
                 spec_of(DungeonGenerator::generate({4})), spec_of(generate_level({4})));
    const Replay recorded = record(spec, 600);
    const auto read = read_replay(as_json(recorded));
    CHECK(read->ticks == recorded.ticks);
    CHECK_FALSE(first_difference(read));
}

TEST_CASE("a replay names the first tick that differs") {
    const Replay recorded = record(LevelOptions{3}, 300);
    for (const int tick : {1, 2, 77, 300}) {
        Replay changed = recorded;
        changed.ticks[tick - 1].input = changed.ticks[tick - 1].input | no_damage_assist;
        CHECK(first_difference(read_replay(as_json(changed))) == tick);
    }
    Replay other_level = recorded;
    other_level.spec = LevelOptions{.seed = 3, .height = 11};
    CHECK(first_difference(read_replay(as_json(other_level))) == 1);
    Replay other_ending = recorded;
    ++other_ending.hash;
    CHECK(first_difference(read_replay(as_json(other_ending))) == 300);
}

TEST_CASE("a damaged replay, or one from other rules, says so") {
    const std::string json = as_json(record(LevelOptions{3}, 60));
    const auto [before, after, cause] = GENERATE(table<std::string, std::string, std::string>({
        {R"("rules":)", R"("rules":90)", "recorded under other rules (version 90"},
        {R"("version":2)", R"("version":3)", "format version 3"},
        {R"("ticks":60)", R"("ticks":61)", "two characters a tick"},
        {R"("inputs":[)", R"("inputs":[0,1,)", "more than the replay's 60 ticks"},
        {R"("inputs":[)", R"("inputs":[-1,1,)", "must be from 0 to"},
        {R"("inputs":[)", R"("inputs":[],"old":[)", "fewer than"},
        {R"("hash":")", R"("hash":"x)", "decimal number"},
    }));
    CHECK_THAT(refusal_of(edited(json, before, after)), ContainsSubstring(cause));
}

TEST_CASE("a file with a few bytes changed is refused in one line, or plays and reads back") {
    const auto name =
        GENERATE(as<std::string>{}, "level.txt", "level.json", "dungeon.json", "level.tmj", "");
    const std::string original =
        name.empty() ? as_json(record(LevelOptions{.width = 30}, 20)) : fixture(name);
    Rng rng{original.size()};
    const auto any_place = [&](const std::string& text) {
        return rng.below(static_cast<int>(text.size()));
    };
    constexpr int tries = 400;
    int accepted = 0;
    for (int i = 0; i < tries; ++i) {
        std::string bytes = original;
        for (int edits = rng.between(1, 2); edits > 0; --edits) {
            const int place = any_place(bytes);
            const char byte = i % 8 == 0 ? static_cast<char>(rng.next()) : bytes[any_place(bytes)];
            const int removed = rng.below(2);
            bytes.replace(place, removed, rng.below(3), byte);
        }
        CAPTURE(bytes);
        REQUIRE_NOTHROW(accepted += check_any_bytes(bytes));
    }
    CHECK(accepted > 0);
    CHECK(accepted < tries);
}
