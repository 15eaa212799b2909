#include "formats/tiled/level_map.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/edited.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

/// Four tiles by two. Our ground's gids start at 1, and someone else's at 1000.
std::string map_with(const std::string& layers) {
    return R"({"width":4,"height":2,"tilewidth":16,"tileheight":16,"infinite":false,"tilesets":[)"
           R"({"firstgid":1,"source":"../art/burrowbound_tiles.tsx"},)"
           R"({"firstgid":1000,"name":"tiles","tiles":[{"id":1,"class":"Coin"}]}],"layers":[)" +
           layers + "]}";
}

std::string layer_with(const std::string& fields) {
    return R"({"type":"tilelayer","name":"Ground","width":4,"height":2,)" + fields + "}";
}

const std::string floor_layer = layer_with(R"("data":[0,0,0,0,1,1,0,1])");

std::string floor_and_object(const std::string& fields) {
    return map_with(floor_layer + R"(,{"type":"objectgroup","objects":[{)" + fields + "}]}");
}

} // namespace

TEST_CASE("tiles read the same in each form that Tiled saves") {
    const auto map = GENERATE(
        as<std::string>{}, map_with(floor_layer),
        map_with(layer_with(R"("visible":false,"data":[0,0,0,0,2147483649,1073741825,0,1000])")),
        map_with(layer_with(R"("data":"AAAAAAAAAAAAAAAAAAAAAAEAAAABAAAAAAAAAAEAAAA=")")),
        map_with(layer_with(R"("compression":"zlib","data":"eJxjYEAFjFAMYwMAAEAABA==")")),
        map_with(layer_with(
            R"("compression":"gzip","data":"H4sIAAAAAAACA2NgQAWMUAxjAwA273uUIAAAAA==")")),
        map_with(R"({"type":"imagelayer"},{"type":"group","offsety":16,"layers":[)" +
                 layer_with(R"("data":[1,1,0,1,0,0,0,0])") + "]}"),
        edited(map_with(layer_with(R"("chunks":[{"x":-2,"y":1,"width":2,"height":1,"data":[1,1]},)"
                                   R"({"x":0,"y":1,"width":3,"height":1,"data":[0,1,0]}])")),
               "false", "true"));
    CAPTURE(map);
    CHECK(read_as<GameLevel>(map) == read_text_level("M..F\n##.#"));
}

TEST_CASE("an object is in the tile under its centre") {
    const auto fields =
        GENERATE(as<std::string>{}, R"("type":"coin","x":32,"y":0,"width":16,"height":16)",
                 R"("class":"coin","x":40.5,"y":3,"point":true)",
                 R"("gid":1001,"x":29.5,"y":18,"width":16,"height":16)",
                 R"("gid":1001,"x":48,"y":0,"width":16,"height":16,"rotation":180)");
    CHECK(read_as<GameLevel>(floor_and_object(fields)) == read_text_level("M.oF\n##.#"));
}

TEST_CASE("a block's prize is a property, typed in any case") {
    const auto map = floor_and_object(
        R"("type":"Block","x":32,"y":0,"properties":[{"name":"Prize ","value":"Star"}])");
    CHECK(read_as<GameLevel>(map) == read_text_level("M.LF\n##.#"));
}

TEST_CASE("tiles painted on an exported map change the level") {
    tiled::Map map = tiled::map_of(read_text_level("M....F\n##..##"));
    const auto paint = [&](int layer, Point cell, platformer::SheetCell picture) {
        map.layers[layer].at(cell) = map.gid(picture.sheet, picture.number());
    };
    map.layers[0].at({1, 1}) = 0;
    paint(0, {2, 1}, {&platformer::tile_sheet, 7, 2});
    paint(1, {3, 1}, *platformer::terrain_cell(read_text_level("MF\n%%").tiles, {}, {0, 1}));
    paint(0, {2, 0}, platformer::object_cell(ObjectType::Block));
    paint(0, {4, 0}, platformer::entity_cell(EntityType::Hopper));
    std::string json;
    tiled::write_map(json, map);
    CHECK_THAT(as_text(read_as<GameLevel>(json)), ContainsSubstring("\nM.?.GF\n#.#%##\n"));
}

TEST_CASE("a map that cannot be played says what to change") {
    const auto [map, cause] = GENERATE(table<std::string, std::string>({
        {map_with(layer_with(R"("compression":"zstd","data":"AAAA")")), "Tile Layer Format"},
        {map_with(layer_with(R"("compression":"zlib","data":"AAAA")")), "is damaged"},
        {map_with(layer_with(R"("data":"A*")")), "is not base64"},
        {map_with(layer_with(R"("data":[1])")), "layers[0].data must hold 8 tiles"},
        {edited(map_with(floor_layer), "burrowbound_tiles", "mine"), "Embed Tileset"},
        {edited(map_with(floor_layer), "{", R"({"orientation":"isometric",)"), "Orthogonal"},
        {edited(map_with(floor_layer), R"("data")", R"("offsetx":3,"data")"), "Offset"},
        {edited(map_with(floor_layer), R"("data")", R"("offsetx":16,"data")"), "outside the map"},
        {edited(map_with(layer_with(R"("data":[0,0,0,0,1,1,0,1000])")), "Ground", "Layer 1"),
         R"(the tile at (3, 1), number 0 of the tileset "tiles", has no meaning)"},
        {floor_and_object(R"("type":"dragon","x":0,"y":0)"), R"(has the type "dragon")"},
        {floor_and_object(R"("template":"coin.tx")"), "Detach"},
        {floor_and_object(R"("type":"coin","x":1e300)"), "too far"},
        {floor_and_object(R"("type":"snail","x":0,"y":16)"), "inside solid ground"},
    }));
    CHECK_THAT(refusal_of(map), ContainsSubstring(cause));
}

TEST_CASE("edits to a dungeon's map are refused rather than ignored") {
    const std::string map = as_tiled(DungeonGenerator::generate({.seed = 1, .rooms = 2}));
    CHECK_THAT(refusal_of(edited(map, R"("type":"start")", R"("type":"pot")")),
               ContainsSubstring("has been edited"));
}
