#include "platform/png.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/shell.hpp"
#include "view/dungeon/room_picture.hpp"
#include "view/platformer/level_view.hpp"

#include <burrowbound/level_maker.hpp>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

constexpr Colour behind_the_map = 0xff123456;

Sheet shipped_sheet(const SheetSpec& spec) {
    return load_sheet(std::filesystem::path{"assets/sprites"} / spec.file, spec);
}

/// What Tiled's own tools make of an export. The stage picks the formats, so that each meets each.
struct ThroughTiled {
    ThroughTiled(const std::string& generator, int stage) {
        const std::string format = stage % 2 == 0 ? "tmx" : "tmj";
        const std::string saved_as = stage % 3 == 0 ? "json" : "tmx";
        const Shell shell;
        const auto result =
            shell.run("export QT_QPA_PLATFORM=offscreen HOME=\"$PWD\" XDG_RUNTIME_DIR=\"$PWD\" &&"
                      "burrowgen " +
                      generator + " -o map." + format +
                      " &&"
                      "tmxrasterizer --hide-layer objects \"$PWD\"/map.tm? \"$PWD/map.png\" &&"
                      "tiled --export-map \"$PWD\"/map.tm? \"$PWD/again." +
                      saved_as + "\"");
        CAPTURE(result.err);
        REQUIRE(result.status == 0);
        saved_again = shell.read("again." + saved_as);
        const Image raster = load_png(shell.path() / "map.png");
        picture = Image{raster.width, raster.height, behind_the_map};
        Canvas{picture}.draw({&raster, raster.bounds()}, {});
    }

    Image picture;
    std::string saved_again;
};

} // namespace

TEST_CASE("Tiled draws a level's tiles as the game does, and saves it back equal") {
    const int stage = GENERATE(1, 4, 6, 9);
    const GameLevel level = generate_level({.seed = Seed::parse("carrot"), .stage = stage});
    const ThroughTiled tiled{"level --seed carrot --stage " + std::to_string(stage), stage};

    Image ours{level.tiles.width() * tile_size, level.tiles.height() * tile_size, behind_the_map};
    draw_terrain(Canvas{ours}, PlatformerArt{shipped_sheet}, level.tiles, level.theme,
                 ours.bounds());
    CHECK(ours.at({0, ours.height - 1}) != behind_the_map);
    CHECK((tiled.picture == ours));
    CHECK(read_as<GameLevel>(tiled.saved_again) == level);
}

TEST_CASE("Tiled draws a dungeon's tiles as the game does, and saves it back equal") {
    const int stage = GENERATE(1, 2, 3);
    const Dungeon floor = DungeonGenerator::generate({.seed = ~0ULL, .stage = stage, .rooms = 6});
    const ThroughTiled tiled{
        "dungeon --seed 18446744073709551615 --rooms 6 --stage " + std::to_string(stage), stage};

    constexpr Point room_size = Point{dungeon::room_columns, dungeon::room_rows} * tile_size;
    const Rect cells = dungeon::bounds_of(floor);
    const Sheet look = shipped_sheet(dungeon::look_sheets.at(stage - 1));
    Image ours{cells.width * room_size.x, cells.height * room_size.y, behind_the_map};
    for (int index = 0; index < std::ssize(floor.rooms); ++index) {
        const Point cell = floor.rooms[index].cell - cells.corner();
        const Canvas room = Canvas{ours}.shifted({cell.x * room_size.x, cell.y * room_size.y});
        const auto tiles = dungeon::room_tiles(floor, index, dungeon::interior_of(floor, index));
        for (const auto layer : dungeon::all_layers) dungeon::draw_layer(room, look, tiles, layer);
    }
    CHECK((tiled.picture == ours));
    CHECK(read_as<Dungeon>(tiled.saved_again) == floor);
}
