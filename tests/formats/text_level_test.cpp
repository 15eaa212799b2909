#include "formats/files.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/temp_folder.hpp"

#include <burrowbound/level_maker.hpp>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

std::string rows_read_from(std::string_view text) {
    const std::string written = as_text(read_text_level(text));
    return written.substr(written.find('\n') + 1);
}

} // namespace

TEST_CASE("the corpora's characters read as the ones we write") {
    CHECK(rows_read_from("- ?Q!C@ULS12o\n"
                         "MEgkryGKRY..F\n"
                         "#XDt<>[]b%|=^") == "..????@@LS12o\n"
                                             "MEEEEyGGGY..F\n"
                                             "###tttttb%|=^\n");
}

TEST_CASE("a path's marks are sky, and braces are the start and the flag") {
    CHECK(rows_read_from(read_file("tests/fixtures/faults/path-marks.txt")) ==
          "............\n............\nM..........F\n###..#######\n");
    CHECK(rows_read_from(read_file("tests/fixtures/faults/braces.txt")) ==
          "..........\n.M......F.\n####..####\n");
    const auto top = GENERATE(as<std::string>{}, "{...}", "{....", "{\"o.}", "{   }");
    CHECK(read_as<GameLevel>(top + "\n#####").tiles.height() == 2);
}

TEST_CASE("two levels with a blank line between them are not taken for one") {
    const auto text =
        GENERATE(read_file("tests/fixtures/faults/two-levels.txt"), "...F\n####\n\n...F\n####",
                 "....\n####\n\n\nM..F\n####", "M..F\n.###\n\n....\n####",
                 "{..}\n####\n\n{..}\n####", "........\n##......\n\n........\n########",
                 "Fort\n.\n.###\n\nSky\n....\n####", "#####\n#...#\n#####\n\n#####\n#...#\n#####");
    CAPTURE(text);
    CHECK_THAT(refusal_of(text), ContainsSubstring("a second level"));
}

TEST_CASE("a blank line inside one level is sky") {
    const auto text =
        GENERATE(as<std::string>{}, "  oo\n  ##\n\nM    F\n######", "M\n###\n\n.....F\n######",
                 "######\n######\n\n......\n######", "..oo..\n..##..\n\nM....F\n######",
                 "o\n######\n      \nM    F\n######");
    CAPTURE(text);
    CHECK(read_as<GameLevel>(text).tiles.height() == 5);
}

TEST_CASE("each marked title starts a level") {
    DocumentReader reader{"title: A\n....\n####\n\nTitle: B\n...\n###\n", "file"};
    reader.next();
    reader.next();
    CHECK(reader.line() == 5);
    CHECK(reader.done());
}

TEST_CASE("a level with another game's floors gets no verdict") {
    CHECK_THAT(refusal_of("..G...----..\n.M..#....E..\nbbbb#bbbbbbb"),
               ContainsSubstring("Lode Runner"));
    CHECK_THAT(refusal_of("..YYY...\n........\nGG..BBBB"), ContainsSubstring("another game"));
    CHECK_THAT(refusal_of("#-TTT--#\n#----MM#\n########"), ContainsSubstring("another game"));
    CHECK(refusal_of("M..BBBB..F\n##########").empty());
}

TEST_CASE("a stream of many levels reads as the same bytes in memory do") {
    const bool json = GENERATE(false, true);
    std::string bytes = "\xef\xbb\xbf";
    for (int seed = 0; seed < 60; ++seed) {
        const GameLevel level =
            generate_level({.seed = Seed(seed), .width = seed == 30 ? 9000 : 200});
        bytes += (json ? as_json(spec_of(level)) : as_text(level)) + "\r\n";
    }
    const TempFolder folder;
    const OpenFile file = open_to_read(folder.write("levels", bytes));
    DocumentReader streamed{file.get(), "file"};
    for (DocumentReader whole{bytes, "file"}; !whole.done();) {
        REQUIRE_FALSE(streamed.done());
        CHECK(as_json(std::get<RunSpec>(streamed.next())) ==
              as_json(std::get<RunSpec>(whole.next())));
        CHECK(streamed.line() == whole.line());
    }
    CHECK(streamed.done());
}

TEST_CASE("a pipe has one plant, in its top left tile, and a stack of cannons fires once") {
    const GameLevel level = read_text_level(".TT.tt.*.B.\n"
                                            ".TT.Tt.*.b.\n"
                                            "###########\n");
    CHECK(level.entities == std::vector<Entity>{{EntityType::Plant, {1, 0}},
                                                {EntityType::Plant, {4, 0}},
                                                {EntityType::Cannon, {7, 0}},
                                                {EntityType::Cannon, {9, 0}}});
    CHECK(level.tiles.at({7, 1}) == Tile::Cannon);
}

TEST_CASE("a text as people save or type it reads like a clean one") {
    const GameLevel clean = read_text_level("..?..\n.....\nM.E.F\n##.##\n");
    const auto text = GENERATE(
        as<std::string>{}, "..?..\r\n.....\r\nM.E.F\r\n##.##\r\n", "..?..\r.....\rM.E.F\r##.##\r",
        "..?..\r\r\n.....\r\r\nM.E.F\r\r\n##.##\r\r\n", "\xef\xbb\xbf..?..\n.....\nM.E.F\n##.##\n",
        "..?..  \n.....\t\nM.E.F      \n##.## \n", "..?\n\nM.E.F\n##.##\n",
        "\n \n..?..\n.....\nM.E.F\n##.##\n\n  \n", "..?..\n.....\nM.E.F\n##.##",
        "  ?\n\nM E F\n## ##\n");
    CAPTURE(text);
    CHECK(read_as<GameLevel>(text) == clean);
}

TEST_CASE("a full line of spaces above a level is sky") {
    CHECK(read_text_level("\n   \nM F\n###").tiles.height() == 3);
}

TEST_CASE("a bad text is refused by name") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"A hill\n\nM.F\n#W#", "file: line 4, column 2: unknown character 'W'"},
        {"M.F\n#é#", "line 2, column 2: unknown character 'é'"},
        {"M\tF\n###", "column 2: unknown character tab"},
        {"M.F\n###\nwhat is this", "line 3, column 3"},
        {"M.F\n###\n\nM.F\n###", "line 4: a second level"},
        {"", "empty"},
        {" \r\n\n", "empty"},
        {"just a few plain phrases", "no level"},
        {"....\n....", "no start"},
        {"\xff\xfeM", "UTF-16"},
        {{"PNG\0", 4}, "not a text file"},
        {"<?xml version=\"1.0\"?>", "not valid XML"},
        {"stage 1, theme 6/0/0\nM.F\n###", "tileset must be from 0 to 5"},
        {"M.F\n###" + std::string(1000, '\n') + "#", "at most 1000 rows"},
        {std::string(1'000'001, '#'), "1000000 columns"},
    }));
    CHECK_THAT(refusal_of(text), ContainsSubstring(cause));
}

TEST_CASE("of several starts and flags, the first start and the last flag count") {
    CHECK(rows_read_from("....F\nM.FMF\n#####") == ".....\nM...F\n#####\n");
}

TEST_CASE("a flag written into the floor stands on it") {
    CHECK(rows_read_from("M...\nXXFX") == "M.F.\n####\n");
}

TEST_CASE("a drawn level has no seed, and a theme that follows its terrain") {
    const GameLevel level = read_text_level("M..F\n####");
    CHECK_FALSE(level.seed);
    CHECK(read_text_level("A hill\n....\nMo.F\nXXXX").theme == level.theme);
    bool varies = false;
    for (std::string floor = "#####"; floor.size() < 10; floor += '#') {
        varies = varies || read_text_level("M..F\n" + floor).theme != level.theme;
    }
    CHECK(varies);
}

TEST_CASE("a printed level reads back the same, but for a bush behind something else") {
    for (int i = 0; i < 90; ++i) {
        const Seed seed = i % 7 == 0 ? Seed::parse("#### too, stage 3: é") : Seed(i);
        GameLevel level = generate_level({.seed = seed, .raw = i % 4 == 0, .stage = 1 + i % 9});
        const auto read = read_as<GameLevel>(as_text(level));
        const auto objects = level.objects;
        std::erase_if(level.objects, [&](LevelObject object) {
            return object.type == ObjectType::Bush &&
                   (std::ranges::count(objects, object.cell, &LevelObject::cell) > 1 ||
                    std::ranges::count(level.entities, object.cell, &Entity::cell) > 0);
        });
        CAPTURE(i);
        CHECK(read == level);
    }
}

TEST_CASE("the levels of one file are read in turn, also after a bad one") {
    const std::string level = as_text(generate_level({.seed = 1}));
    const std::string text = level + "\n" + level + "W#########\n" + level;
    DocumentReader reader{text, "file"};
    reader.next();
    CHECK_THROWS_WITH(reader.next(), ContainsSubstring("line 24, column 1"));
    reader.next();
    CHECK(reader.line() == 25);
    CHECK(reader.done());
    CHECK_THAT(refusal_of(text), ContainsSubstring("goes on after its first level"));
}

TEST_CASE("the Mario AI Framework's stamped ending is won at any height, unless a legend says") {
    std::string text;
    for (int row = 0; row < 13; ++row) text += std::string(99, '-') + "X\n";
    text += std::string(99, '-') + "F\n" + std::string(99, 'X') + "%\n" + std::string(100, 'X');
    CHECK(read_text_level(text).flag_rule == FlagRule::AnyHeight);
    CHECK(read_text_level(text, 1, read_legend("{}")).flag_rule == FlagRule::UnderRoof);
    CHECK(read_text_level(text.substr(101)).flag_rule == FlagRule::UnderRoof);
}
