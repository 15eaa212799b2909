#include "formats/level_json.hpp"
#include "formats/text_level.hpp"
#include "formats/tiled/tiled.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/edited.hpp"

#include <burrowbound/legend.hpp>
#include <burrowbound/pattern.hpp>

#include <fmt/format.h>

namespace burrowbound {
namespace {

constexpr std::string_view sampler =
    "stage 4, biome candy, act 2, shape cave, collapse 40: Sampler\n"
    "::::::::::::::::::::\n"
    "..V......z....h..AA.\n"
    "mm,,o,..(o(.)))..AoA\n"
    "..........NZ.__..AA.\n"
    "M.p.w.O.n.#HcH..j..F\n"
    "#########sssiii#####\n";

TEST_CASE("a heading gives a level its act, biome, shape and collapse") {
    const GameLevel level = read_text_level(sampler);
    CHECK(level.title == "Sampler");
    CHECK(level.act == 2);
    CHECK(level.biome == Biome::Candy);
    CHECK(level.shape == LevelShape::Cave);
    CHECK(level.collapse == 40);
    CHECK(level.theme == Theme::of(Biome::Candy));
    CHECK(level.tiles.at({0, 0}) == Tile::Soil);
    CHECK(level.entities.size() == 6);
}

TEST_CASE("a level's file may have any collapse that a pack may") {
    const auto text = [](int ticks) {
        return fmt::format("stage 1, biome deep, collapse {}\nM.F\n###", ticks);
    };
    CHECK(read_text_level(text(Pattern::slowest_collapse)).collapse == Pattern::slowest_collapse);
    CHECK_THROWS_AS(read_text_level(text(Pattern::slowest_collapse + 1)), InputError);
}

TEST_CASE("a heading that was pasted with no-break spaces is still a heading") {
    const std::string before = GENERATE("stage", "biome", "collapse");
    CHECK(read_text_level(testing::edited(std::string{sampler}, before + " ", before + "\u00a0")) ==
          read_text_level(sampler));
}

TEST_CASE("a mistake in a heading is refused with its line, and the next level is read") {
    const auto [setting, cause] = GENERATE(table<std::string, std::string>({
        {"biome sweets", "file: line 1: the biome must be one of"},
        {"biome snow, colapse 4", R"(file: line 1: the heading cannot go on with ", colapse 4")"},
    }));
    const std::string text = "stage 1, " + setting + "\nM.F\n###\n" + std::string{sampler};
    DocumentReader reader{text, "file"};
    CHECK_THROWS_WITH(reader.next(), ContainsSubstring(cause));
    CHECK(std::get<RunSpec>(reader.next()).first_stage() == 4);
    CHECK(reader.done());
}

TEST_CASE("things leave no hole in a track, a wind or a false wall") {
    const TileMap tiles = read_text_level(sampler).tiles;
    CHECK(tiles.at({4, 2}) == Tile::Track);
    CHECK(tiles.at({9, 2}) == Tile::GustLeft);
    CHECK(tiles.at({18, 2}) == Tile::Updraft);
    CHECK(tiles.at({12, 4}) == Tile::FalseWall);
    CHECK(tiles.at({2, 4}) == Tile::Sky);
}

TEST_CASE("all that the adventure adds to a level goes through text, JSON and Tiled") {
    const GameLevel level = read_text_level(sampler);
    using Writer = void (*)(std::string&, const GameLevel&);
    const auto write = GENERATE(
        as<Writer>{}, write_text_level,
        +[](std::string& out, const GameLevel& map) { write_level_json(out, map); },
        +[](std::string& out, const GameLevel& map) { write_tiled(out, map, Format::Tmj); },
        +[](std::string& out, const GameLevel& map) { write_tiled(out, map, Format::Tmx); });
    std::string file;
    write(file, level);
    CHECK(testing::read_as<GameLevel>(file) == level);
}

TEST_CASE("a top row of the later tiles is a row, and a title in the same letters is a title") {
    const std::string below = "M..:::.F\n########\n";
    for (const std::string top : {"::::::::", "#HHcHH##", "ssiinnjj", "...Z....", "####H###",
                                  "SSSSZSSS", "O.......", "__..__.."}) {
        CHECK(read_text_level(top + "\n" + below).tiles.height() == 3);
    }
    for (const std::string title : {"Mission", "Spins: (winch)", "amps", "zip_top"}) {
        CAPTURE(title);
        CHECK(read_text_level(title + "\n........\nM......F\n########\n").tiles.height() == 3);
    }
    GameLevel roofed = read_text_level("....\nM..F\n####\n");
    for (int x = 0; x < 4; ++x) roofed.tiles.set({x, 0}, Tile::Soil);
    std::string text;
    write_text_level(text, roofed);
    CHECK(read_text_level(text) == roofed);
}

TEST_CASE("a wrong biome, shape or collapse is refused by name") {
    const auto read = [](const std::string& setting) {
        return read_text_level("stage 1, biome " + setting + "\nM..F\n####\n");
    };
    CHECK_THROWS_WITH(read("moon"), ContainsSubstring("the biome must be one of meadow, snow"));
    CHECK_THROWS_WITH(read("snow, shape cube"), ContainsSubstring("the shape must be one of open"));
    CHECK_THROWS_WITH(read("snow, collapse 999"), ContainsSubstring("the collapse"));
}

TEST_CASE("the later characters are just those of the later rows of the legend") {
    for (const legend::Meaning& meaning : legend::meanings) {
        const bool later = meaning.tile >= Tile::Soil ||
                           meaning.object >= ObjectType::GoldenCarrot ||
                           meaning.entity >= EntityType::Bee;
        for (const char c : meaning.characters)
            CHECK((legend::find_original(c) == nullptr) == later);
    }
}

} // namespace
} // namespace burrowbound
