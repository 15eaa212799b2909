#include "support/catch.hpp"
#include "support/documents.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

const std::vector<std::string> titles{
    "My Grotto",
    "Fort",
    "Sky",
    "TEST",
    "1-1",
    "World 1-1",
    "Stage 1",
    "Forest",
    "BOSS",
    "Level 1: The Beginning",
    "# Level 2",
    "== Cave ==",
    "兔子的洞穴",
    "第一关",
    "洞",
    "Go!",
    "Box",
    "Toy Fort",
    "MY FORT",
    "DESERT",
    "SECRET TREE",
    "KEY",
    "Egg",
    "Moo",
    "E1M1",
    "L2",
    "1",
    "12",
    "2-1",
    "3-4",
    "1.2",
    "#1",
    "# 2",
    "#7",
    "A",
    "II",
    "v2",
    "[Fort]",
    "<Sky>",
    "{A cave}",
    "{Fort}",
    "\"Grotto\"",
    "--- Sky ---",
    "### Fort ###",
    "*** TEST ***",
    "==Sky==",
    "Sky...",
    "// my first try",
    "; draft 3",
    "Mt. Foggy",
    "Rocky Road",
    "Fog & Frost",
    "Why?",
    "FINAL FIGHT",
    "Mole's Maze",
    "level_01.txt",
    "2027-01-02",
    "Forêt noire",
    "Пещера",
    "ステージ１",
    "🐇",
    "    The Moat",
    "\tMoon Farm",
    "Fort 2 (Mk. II)",
    "Sky-Fort",
    "SkyFort",
    "Go Go Go",
    "Fort\n",
    "DLC\n",
    "Sky\n\n",
    "Fort\nby Toby\n1-1",
    "Name: Fort\nAuthor: M. F.\n",
    "My Fort\n=======",
    "Grotto\n------",
    "########\n# Fort #\n########",
    "title: MF",
    "Title: ...",
    "A Most Fearsome Climb over the Mountains of the Far North, for Masters only"};

const std::vector<std::string> levels{
    "####........\n#M.#......F.\n############\n",
    "################\n#..............#\n#.M..........F.#\n################\n",
    "....\n....\n#..#\n",
    "M.F\n###\n",
    "---------\n--o---E--\nXXXX-XXXX\n",
    "   ?\nM        E      F\n######  #########\n",
    "####\n#M.#......F\n###########\n",
    std::string(150, '-') + "\n" + std::string(149, '-') + "F\n" + std::string(150, 'X') + "\n"};

} // namespace

TEST_CASE("an ordinary title changes nothing else about a level") {
    REQUIRE(titles.size() >= 60);
    for (const std::string& rows : levels) {
        const auto plain = read_as<GameLevel>(rows);
        for (const std::string& title : titles) {
            const std::string text = title + "\n" + rows;
            CAPTURE(text);
            const std::string refusal = refusal_of(text);
            CAPTURE(refusal);
            CHECK(refusal.empty());
            if (!refusal.empty()) continue;
            auto titled = read_as<GameLevel>(text);
            const bool has_title = !std::exchange(titled.title, "").empty();
            CHECK((has_title && titled == plain && titled.guessed.start == plain.guessed.start &&
                   titled.guessed.flag == plain.guessed.flag));
        }
    }
}

TEST_CASE("a title is kept as it was typed, without its mark") {
    CHECK(read_text_level("Level 1-2\n\nM.F\n###").title == "Level 1-2");
    CHECK(read_text_level("é游 ##\nM.F\n###").title == "é游 ##");
    CHECK(read_text_level("Caf\xe9\nM.F\n###").title == "Caf\ufffd");
    CHECK(read_text_level("Title:  ooo\nM.F\n###").title == "ooo");
    CHECK_FALSE(read_text_level("seed 7\nM.F\n###").seed);
}

TEST_CASE("a top row is terrain, however short") {
    const auto row = GENERATE(as<std::string>{}, "..?", "   ooo", "ooo", "####", "SSS", "..SUS",
                              "...Eo", "..2", "..1.1...", "???", "S?S?S", "o o o", "==", "..%%%");
    const auto body =
        GENERATE(as<std::string>{}, "\nM.......\n########", "\n  o\nM      E\n########");
    CAPTURE(row, body);
    CHECK(read_as<GameLevel>(row + body).title.empty());
}

TEST_CASE("a typo in the top row is an error, not a title") {
    const auto row =
        GENERATE(as<std::string>{}, "...W....", "####J###", "..PPP...", "..W", "SSSSWSSS",
                 "...é....", "..ab....", "P.......", "..…...", ";;..;;..", "########0");
    CAPTURE(row);
    CHECK_THAT(refusal_of(row + "\nM......F\n########"), ContainsSubstring("line 1, column"));
}

TEST_CASE("a line that could be either says how to mark a title") {
    const auto line = GENERATE(as<std::string>{}, "..Sky...", "SQS", "M");
    const std::string rows = "\n.M.....F\n########";
    CHECK_THAT(refusal_of(line + rows), ContainsSubstring("title:"));
    CHECK(read_text_level("title: " + line + rows).tiles.height() == 2);
    CHECK(read_text_level("........\n" + line + rows).tiles.height() == 4);
}

TEST_CASE("letters that spell no word are never taken for terrain in silence") {
    const auto title = GENERATE(as<std::string>{}, "gg", "TS", "txt", "FF", "MK", "DLC", "R&B",
                                "C++", "T.S.K", "# gg", "Booo", "111", "M to F", "Mr. T", "G G",
                                "DK 2", "B-B", "gg!", "F", "Mr X");
    for (const std::string& rows : levels) {
        const std::string text = title + "\n" + rows;
        CAPTURE(text);
        const std::string refusal = refusal_of(text);
        CHECK((refusal.empty() ? read_as<GameLevel>(text).title == title
                               : refusal.find("title:") != std::string::npos));
    }
}

TEST_CASE("blocks that spell a word in a sky of spaces are not taken for a title") {
    const std::string rows = "\n\nM      E   F\n#####  #####";
    for (const std::string row : {"  SUS", "    SUSQS", " oE", "  2"}) {
        CHECK(read_as<GameLevel>(row + rows).tiles.height() == 4);
    }
    CHECK_THAT(refusal_of("    CUS" + rows), ContainsSubstring("title:"));
}

TEST_CASE("a ragged level's top row is not lost as a title, even above a blank row") {
    const std::string rows = "\n\n..E\n########";
    for (const std::string row : {"CCC", "DDD", "tt", "S.tt", "S"}) {
        CHECK(read_as<GameLevel>(row + rows).tiles.height() == 4);
    }
    for (const std::string row : {"C", "ggkk", "CSSC2S"}) {
        CHECK_THAT(refusal_of(row + rows), ContainsSubstring("title:"));
    }
}

TEST_CASE("a title under its level, or under a heading, does not become terrain") {
    for (const std::string caption : {"Sky", "\nTEST", "1-1"}) {
        CHECK_THAT(refusal_of("M......F\n###..###\n" + caption), ContainsSubstring("a title"));
    }
    CHECK_THAT(refusal_of("stage 1, theme 0/0/0\ngg\nM..F\n####"), ContainsSubstring("title:"));
}
