#include "support/any_pack.hpp"
#include "support/catch.hpp"

#include <burrowbound/legend.hpp>
#include <burrowbound/level_maker.hpp>

#include <set>

namespace burrowbound::testing {
namespace {

using Rows = std::vector<std::string>;

Rows terrain_rows(const TileMap& tiles) {
    Rows rows(tiles.height());
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) rows[y] += legend::character(tiles.at({x, y}));
    }
    return rows;
}

Pack with_piece(const std::string& text) {
    return classic_with({{"pieces/mine.txt", "acts: 1\n\n" + text}});
}

std::set<Rows> variants_of(const std::string& text) {
    const Pack pack = with_piece(text);
    const Pattern& pattern = pack.patterns()[0];
    std::set<Rows> all;
    for (int variant = 0; variant < pattern.variants; ++variant) {
        all.insert(terrain_rows(pattern.drawn(variant).tiles));
    }
    CHECK(std::ssize(all) == pattern.variants);
    return all;
}

std::string pattern_refusal(const std::vector<PackFile>& files) {
    try {
        classic_with(files);
    } catch (const PackError& error) {
        return error.problems().front().text("");
    }
    return "accepted";
}

/// A bare room that is open to the left and the right, and above if `up`.
std::string bare_chunk(const std::string& heading, bool up = false) {
    std::string text =
        heading + (up ? "\n##########....##########\n" : "\n########################\n");
    for (int y = 1; y < chunk::height; ++y) {
        text += y >= 8   ? "########################\n"
                : y >= 5 ? "........................\n"
                         : "#......................#\n";
    }
    return text;
}

TEST_CASE("a pattern's digits fall together, as its chances say") {
    CHECK(variants_of("rest: A\n..1.1..\n#######") ==
          std::set<Rows>{{".......", ".......", "#######", "#######"},
                         {"..#.#..", "..#.#..", "#######", "#######"}});
    CHECK(variants_of("rest: A\nchance 12: :. .% ..\n..1.2..\n#######") ==
          std::set<Rows>{{".......", "..:....", "#######", "#######"},
                         {".......", "....%..", "#######", "#######"},
                         {".......", ".......", "#######", "#######"}});
}

TEST_CASE("a ruler leaves columns out, swaps them for its capitals' and moves them") {
    CHECK(variants_of("rest: A\n..:%%..\n#######\n--aAA--") ==
          std::set<Rows>{{".....", "..:..", "#####", "#####"},
                         {"......", "..%%..", "######", "######"}});
    CHECK(variants_of("rest: A\n......\n######\nuu--UU") ==
          std::set<Rows>{{"......", "......", "######", "######"},
                         {"......", "##....", "####..", "######"}});
}

TEST_CASE("settings hold until the next block of them, and a pattern may differ") {
    const Pack pack =
        classic_with({{"pieces/mine.txt",
                       "acts: 2 3\nbiomes: snow\nidea: ice\n\nrest: A\n....\n####\n\n"
                       "twist: B\nidea: kick\n....\n####\n\nacts: 1\n\nrest: C\n....\n####"}});
    const auto patterns = pack.patterns();
    REQUIRE(patterns.size() == 3);
    CHECK((patterns[0].first_act == 2 && patterns[0].last_act == 3 && patterns[0].idea == "ice"));
    CHECK((patterns[1].idea == "kick" && patterns[1].biomes == std::vector{Biome::Snow}));
    CHECK((patterns[2].last_act == 1 && patterns[2].idea.empty() && patterns[2].biomes.empty()));
}

TEST_CASE("a faulty piece is refused at its place") {
    const auto [text, expected] = GENERATE(table<std::string, std::string>({
        {"trial: A\n....\n####", "3:1: expected a heading"},
        {"rest to up: A\n....\n####", "3:1: expected a heading such as 'rest: Name'"},
        {"hoard: A\n.c..\n####", "3:1: only a chunk"},
        {"rest: A", "3:1: a piece has 1 to"},
        {"rest: A\n..q..\n#####", "4:3: unknown character 'q'"},
        {"rest: A\n.....\n#####\n--q--", "6:3: unknown character 'q'"},
        {"rest: A\n.....\n#####\n----", "6:5: this row must be 5"},
        {"rest: A\n.....\n#####\n-u---", "6:1: the two columns at each end"},
        {"rest: A\n.....\n#####\n---aa", "6:4: the two columns at each end"},
        {"rest: A\n.....\n#.###", "5:1: a piece needs two columns"},
        {"rest: A\n...1.\n#####", "4:4: a piece needs two columns"},
        {"rest: A\nchance 1: # g\n.....\n##1##", "6:3: the last row"},
        {"rest: A\nchance 1: # c\n..1..\n#####", "4:13: an outcome has"},
        {"rest: A\nchance 12: #\n..12..\n######", "4:12: an outcome has"},
        {"rest: A\nchance 11: ##\n..1..\n#####", "4:9: a chance's marks"},
        {"rest: A\nchance 1: #\n.....\n#####", "3:1: the chance 1 is nowhere"},
        {"rest: A\n..1234567..\n###########", "3:1: its chances give more than 64"},
        {"rest: A\nbiomes: moon\n....\n####", "4:9: biomes must be"},
        {"rest: A\n..c..\n#####", "4:3: a rest must have 0 of 'c'"},
        {"fork: A\n.....\n#####", "3:1: a fork must have 1 of 'c'"},
        {"fork: A\n..c..\n#####\n--a--", "4:3: the ruler could take away"},
    }));
    CHECK_THAT(pattern_refusal({{"pieces/mine.txt", "acts: 1\n\n" + text}}),
               ContainsSubstring("mine.txt:" + expected));
}

TEST_CASE("no piece is so steep that a level of them would be too high") {
    const auto cliff = [](int rows) {
        std::string text = "acts: 1\n\nrest: A\n....\n";
        for (int row = 0; row < rows; ++row) text += "..##\n";
        return pattern_refusal({{"pieces/mine.txt", text + "####"}});
    };
    CHECK(cliff(10) == "accepted");
    CHECK_THAT(cliff(11), ContainsSubstring("differ by 10 rows at most"));
    CHECK_THAT(cliff(39), ContainsSubstring("1 to 40 rows"));
}

TEST_CASE("a pattern with a slip of the pen is refused, or can be drawn") {
    const std::string piece =
        "acts: 1\n\nfork: A\nchance 1: : %\n...c....\n..1.2g..\n########\nuuaA-v--";
    const std::string room =
        bare_chunk("rest from left to up: A", true) + "-uu---------------VV----";
    constexpr std::string_view slips = "#.:%12-aAuUc TM\n";
    Rng rng{1};
    int accepted = 0;
    for (int trial = 0; trial < 600; ++trial) {
        PackFile file =
            trial % 2 == 0 ? PackFile{"pieces/a.txt", piece} : PackFile{"chunks/a.txt", room};
        const int place = rng.below(static_cast<int>(file.text.size()));
        file.text[place] = slips[rng.below(static_cast<int>(slips.size()))];
        std::vector<PackProblem> problems;
        const Pack pack = Pack::salvage("mine", {{"pack.txt", ""}, file}, problems);
        for (const Pattern& pattern : pack.patterns()) {
            ++accepted;
            const GameLevel level = test_level(pattern, pattern.variants - 1).level;
            CAPTURE(file.text);
            CHECK(std::ranges::all_of(level.objects, [&](LevelObject object) {
                return level.tiles.contains(object.cell);
            }));
        }
    }
    CHECK((accepted > 50 && accepted < 550));
}

TEST_CASE("a chunk's openings must be those of its heading") {
    const auto refusal = [](const std::string& text) {
        return pattern_refusal({{"chunks/mine.txt", text}});
    };
    CHECK(refusal(bare_chunk("rest from left to right: A")) == "accepted");
    CHECK_THAT(refusal(bare_chunk("rest: A")), ContainsSubstring("'rest from left to up: Name'"));
    CHECK_THAT(refusal(bare_chunk("rest from left to left: A")), ContainsSubstring("different"));
    CHECK_THAT(refusal(bare_chunk("rest from left to up: A")),
               ContainsSubstring("2:11: the opening up needs '.'"));
    CHECK_THAT(refusal(bare_chunk("rest from down to right: A")),
               ContainsSubstring("15:11: the opening down needs '%'"));
    CHECK_THAT(refusal(bare_chunk("rest from left to right: A", true)),
               ContainsSubstring("2:11: a chunk's wall"));
    CHECK_THAT(refusal(bare_chunk("rest from left to up: A", true) + "-----------u------------"),
               ContainsSubstring("16:12: the ruler must leave the openings"));
    CHECK_THAT(refusal("rest from left to right: A\n####"),
               ContainsSubstring("has 14 rows, not 1"));
}

TEST_CASE("a test level has a carrot beyond a spare opening, and knows what drew each cell") {
    const Pack pack =
        classic_with({{"chunks/mine.txt", bare_chunk("rest from left to up: A", true)}});
    const TestLevel test = test_level(pack.patterns()[0], 0);
    const auto cell_of = [&](ObjectType type) {
        return std::ranges::find(test.level.objects, type, &LevelObject::type)->cell - test.corner;
    };
    REQUIRE(test.level.objects.size() == 3);
    CHECK(cell_of(ObjectType::Start).x < 0);
    CHECK(cell_of(ObjectType::Flag).y < 0);
    CHECK(cell_of(ObjectType::GoldenCarrot).x >= chunk::width);
    const Excerpt source = test.source_of(test.corner + Point{3, 8});
    CHECK((source.line == 10 && source.column == 4));
}

TEST_CASE("a pattern's last row goes on down, but for its ledges") {
    const Pack pack = with_piece("rest: A\n...........\n##_.%.|.s##");
    const Rows rows = terrain_rows(test_level(pack.patterns()[0], 0).level.tiles);
    CHECK_THAT(rows[rows.size() - 2], ContainsSubstring("##_.%.|.s##"));
    CHECK_THAT(rows.back(), ContainsSubstring("##....|.s##"));
}

TEST_CASE("a level of patterns needs only a start, a finish and something between") {
    const PackFile stages{"pack.txt", "level: Mine\nlength: 5"};
    const std::string ends = "acts: 1\n\nstart: A\n.M...\n#####\n\nfinish: B\n...F.\n#####\n\n";
    CHECK_THAT(pattern_refusal({stages, {"pieces/mine.txt", ends}}),
               ContainsSubstring("pieces/ needs a development, a twist or a rest for act 1"));
    CHECK_THAT(pattern_refusal({{"pack.txt", stages.text + "\nshapes: tower"}}),
               ContainsSubstring("chunks/ needs a start to up"));

    const Pack pack =
        Pack::read("mine", {stages, {"pieces/a.txt", ends + "rest: C\n..:..\n#####"}});
    const GameLevel level = generate_level({.seed = 1, .pack = pack});
    CHECK(std::ranges::count(level.objects, ObjectType::Start, &LevelObject::type) == 1);
    CHECK(std::ranges::count(level.objects, ObjectType::Flag, &LevelObject::type) == 1);
    CHECK(level.tiles.width() == LevelOptions{.seed = 1, .pack = pack}.column_count());
    CHECK_THROWS_WITH(generate_level({.width = 500, .pack = pack}),
                      ContainsSubstring("takes no width or height"));
    CHECK(generate_level({.raw = true, .width = 500, .pack = pack}).tiles.width() == 500);
}

} // namespace
} // namespace burrowbound::testing
