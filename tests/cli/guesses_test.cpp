#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/shell.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

std::string verdict_on(const std::string& text) {
    const Shell shell;
    shell.write("level", text);
    const auto result = shell.run("burrowgen check level --format json");
    return result.status == 2 ? result.err : JsonTree{result.out}.root()["verdict"].text();
}

std::string mirrored(std::string text) {
    for (std::size_t at = 0, end; (end = text.find('\n', at)) != std::string::npos; at = end + 1) {
        std::reverse(text.data() + at, text.data() + end);
    }
    return text;
}

std::string sample(const std::string& name) { return read_file("tests/fixtures/faults/" + name); }

} // namespace

TEST_CASE("a title does not turn a verdict") {
    CHECK(verdict_on(sample("title-false-proven.txt")) == "unbeatable");
    CHECK(verdict_on(sample("title-false-unbeatable.txt")) == "proven");
}

TEST_CASE("a guess leaves out nothing that cannot be crossed, at either end") {
    const auto text = GENERATE(sample("ends-in-pit.txt"),
                               "#####################\n"
                               "#...................#\n"
                               "####................#\n",
                               "......#o\n"
                               "......#o\n"
                               "......#o\n"
                               "......#o\n"
                               "......#o\n"
                               "......#o\n"
                               "......#o\n"
                               "########\n",
                               "..............\n"
                               "##############\n"
                               "..........#...\n"
                               "##############\n",
                               "....................ooo\n"
                               "####................###\n");
    CAPTURE(text);
    CHECK(verdict_on(text) == "unbeatable");
    if (!text.starts_with("......#o")) CHECK(verdict_on(mirrored(text)) == "unbeatable");
}

TEST_CASE("a level that ends in spikes is not proven, and one that ends in rock asks for a mark") {
    CHECK(verdict_on("...................\n....^^^^^^^^^^^^^^^\n###################") != "proven");
    CHECK_THAT(verdict_on("....######\n##########"), ContainsSubstring("mark the flag"));
    CHECK_THAT(verdict_on("######....\n##########"), ContainsSubstring("mark the start"));
}

TEST_CASE("a frame, a late floor or a doorway does not spoil a level, at either end") {
    const auto text = GENERATE(sample("walled-start.txt"), "..........\n...#######\n",
                               "##########\n#........#\n##########\n",
                               "SSS.......\n.SS.......\n.SS.......\n##########\n",
                               "..............\n"
                               "#####.........\n"
                               ".####.........\n"
                               ".####.........\n"
                               ".####.........\n"
                               ".####.........\n"
                               ".####.........\n"
                               ".#.##.........\n"
                               ".#.##.........\n"
                               "##############\n",
                               "................\n"
                               "#####...........\n"
                               "#####...........\n"
                               "#####...........\n"
                               "#####...........\n"
                               "..###...........\n"
                               "..###...........\n"
                               "################\n",
                               "................\n"
                               "################\n"
                               "..##############\n"
                               "################\n");
    CAPTURE(text);
    CHECK(verdict_on(text) == "proven");
    CHECK(verdict_on(mirrored(text)) == "proven");
}

TEST_CASE("a guess is the lowest free place, inside a cave and not on its end wall") {
    const auto guessed = [](const std::string& text, ObjectType type) {
        const GameLevel level = read_text_level(text);
        return std::ranges::find(level.objects, type, &LevelObject::type)->cell;
    };
    const std::string roofed = "........\n.######.\n......E.\n.%#####.\n";
    CHECK(guessed(roofed, ObjectType::Start) == Point{1, 2});
    CHECK(guessed(roofed, ObjectType::Flag) == Point{6, 0});
    std::string cave = "....\n";
    for (int row = 0; row < 10; ++row) cave += "S...\n";
    CHECK(guessed(cave + "####", ObjectType::Start) == Point{1, 10});
}

TEST_CASE("check says where the start and the flag are, in every format") {
    const Shell shell;
    shell.write("level", GENERATE(as<std::string>{}, ".M..\n####",
                                  R"({"kind":"level","rows":["....","####"],)"
                                  R"("objects":[{"type":"start","x":1,"y":0}]})",
                                  R"({"width":4,"height":2,"tilewidth":16,"tileheight":16,)"
                                  R"("tilesets":[],"layers":[{"type":"objectgroup","objects":[)"
                                  R"({"type":"ground","y":16,"width":64,"height":16},)"
                                  R"({"type":"start","x":24,"y":16}]}]})"));
    CHECK_THAT(shell.run("burrowgen check level --format json").out,
               ContainsSubstring(R"("start":{"x":1,"y":0,"guessed":false},)"
                                 R"("flag":{"x":3,"y":0,"guessed":true})"));
    CHECK_THAT(shell.run("burrowgen check level").out,
               ContainsSubstring("widest gap 0; flag guessed at column 3, row 0\n"));
}
