#include "formats/files.hpp"
#include "formats/tiled/dungeon_map.hpp"
#include "formats/tiled/level_map.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/edited.hpp"

#include <set>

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

TEST_CASE("an export's tiles collide if they stop the hero as the stage begins") {
    using Names = std::set<std::string>;
    const auto colliding = [](const tiled::Map& map) {
        Names types;
        for (const tiled::Tileset& tileset : map.tilesets) {
            for (const auto& tile : tileset.collisions) types.insert(tileset.types.at(tile.first));
        }
        return types;
    };
    CHECK(colliding(tiled::map_of(generate_level({7}))) ==
          Names{"block", "cannon", "crumble", "ground", "ice", "jelly", "lock", "pipe", "platform",
                "soil", "sunblock"});
    const DungeonOptions options{.seed = 7, .pack = *Pack::built_in("adventure")};
    CHECK(colliding(tiled::map_of(DungeonGenerator::generate(options))) ==
          Names{"block", "cage", "chest", "crystal", "fence", "lamp", "landmark", "post", "pot",
                "push_block", "red_wall", "rock", "shrine", "torch", "wall"});
}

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

TEST_CASE("an object is where Tiled draws it, whatever its shape and alignment") {
    const auto [tileset, fields] = GENERATE(table<std::string, std::string>({
        {"", R"("gid":1001,"x":32,"y":16,"width":0,"height":0)"},
        {R"("objectalignment":"topleft",)", R"("gid":1001,"x":32,"y":0)"},
        {R"("objectalignment":"center",)", R"("gid":1001,"x":40,"y":8)"},
        {R"("objectalignment":"right",)", R"("gid":1001,"x":48,"y":8)"},
        {R"("objectalignment":"bottom",)", R"("gid":1001,"x":32,"y":8,"rotation":90)"},
        {R"("tileoffset":{"x":16,"y":-16},)", R"("gid":1001,"x":16,"y":32)"},
        {"", R"("gid":1001,"x":16,"y":16,"width":48,"height":16)"},
        {"", R"("type":"coin","x":0,"y":0,"polyline":[{"x":32,"y":2},{"x":48,"y":14}])"},
        {"", R"("type":"coin","rotation":-90,"polygon":[{"y":32},{"x":-16,"y":32},{"y":48}])"},
        {"", R"("type":"coin","x":34,"y":2,"width":12,"height":12,"ellipse":true)"},
    }));
    CAPTURE(tileset, fields);
    const auto map =
        edited(floor_and_object(fields), R"("name":"tiles")", tileset + R"("name":"t")");
    CHECK(read_as<GameLevel>(map) == read_text_level("M.oF\n##.#"));
}

TEST_CASE("stretched terrain fills the tiles under it") {
    const auto [fields, rows] = GENERATE(table<std::string, std::string>({
        {R"("gid":1,"x":16,"y":64,"width":48,"height":32)", ".....\n.....\n.###.\n.###.\n"},
        {R"("gid":1,"x":16,"y":0,"width":64,"height":16,"rotation":90)",
         ".#...\n.#...\n.#...\n.#...\n"},
        {R"("type":"spikes","x":17,"y":58,"width":45,"height":6)", ".....\n.....\n.....\n.^^^.\n"},
        {R"("type":"block","x":16,"y":0,"width":32,"height":16)", ".??..\n.....\n.....\n.....\n"},
        {R"("type":"ground","x":16,"y":64,"polygon":[{},{"x":48},{"x":48,"y":-50}])",
         ".....\n...#.\n..##.\n.###.\n"},
        {R"("type":"ground","x":0,"y":0,"width":80,"height":64,"ellipse":true)",
         ".###.\n#####\n#####\n.###.\n"},
    }));
    const std::string marks = R"(},{"type":"start","x":8,"y":8},{"type":"flag","x":72,"y":8)";
    const std::string objects = R"({"type":"objectgroup","objects":[{)" + fields + marks + "}]}";
    std::string expected = rows;
    expected[0] = 'M';
    expected[4] = 'F';
    CHECK_THAT(as_text(read_as<GameLevel>(edited(map_with(objects), R"("width":4,"height":2)",
                                                 R"("width":5,"height":4)"))),
               ContainsSubstring(expected));
}

TEST_CASE("a point on or just inside the edge of the ground is on its open side") {
    const auto place = GENERATE(as<std::string>{}, R"("x":16,"y":16)", R"("x":24,"y":17.5)");
    CHECK(read_as<GameLevel>(floor_and_object(R"("type":"snail","point":true,)" + place)) ==
          read_text_level("ME.F\n##.#"));
}

TEST_CASE("our tiles are scenery on a layer, or in a group, of that name") {
    const auto layer =
        GENERATE(edited(layer_with(R"("data":[1,1,1000,1,0,0,1,0])"), "Ground", "Scenery"),
                 R"({"type":"group","name":"scenery","layers":[)" +
                     layer_with(R"("data":[1,1,1,1,0,0,1,0])") + "]}",
                 R"({"type":"objectgroup","name":"scenery","objects":[{"gid":1,"x":32,"y":32}]})");
    CHECK(read_as<GameLevel>(map_with(floor_layer + "," + layer)) == read_text_level("M..F\n##.#"));
}

TEST_CASE("after Replace Tile, an object is what its picture shows") {
    using platformer::ObjectPicture;
    const auto [before, picture, after] = GENERATE(table<std::string, ObjectPicture, std::string>({
        {"E", ObjectPicture::Coin, "o"},
        {"L", ObjectPicture::Spring, "~"},
        {"o", ObjectPicture::Block, "?"},
        {"E", ObjectPicture::PlainBlock, "S"},
        {"E", ObjectPicture::Star, ""},
    }));
    tiled::Map map = tiled::map_of(read_text_level("M" + before + "F\n###"));
    std::ranges::find(map.objects, Point{1, 0}, &tiled::Object::cell)->gid =
        map.gid(&platformer::object_sheet, static_cast<int>(picture));
    std::string json;
    tiled::write_map_json(json, map);
    if (after.empty()) {
        CHECK_THAT(refusal_of(json), ContainsSubstring("has no meaning"));
    } else {
        CHECK(read_as<GameLevel>(json) == read_text_level("M" + after + "F\n###"));
    }
}

TEST_CASE("maps that 0.1 misread give what Tiled shows") {
    const auto [file, shown] = GENERATE(table<std::string, std::string>({
        {"tile-prize", "\n............\n....L.......\n"},
        {"replace-tile-snail-to-coin", "\nM...o....F\n"},
        {"stretched-ground", "\n####################\n"},
        {"point-on-floor", "\n.M...&..$.F.\n"},
        {"polygon", "\n.....o....\n..........\nM"},
        {"tile-object-size-0", "\n....o.....\n..........\nM"},
        {"float-property", "stage 5, theme 3/"},
    }));
    CHECK_THAT(as_text(read_as<GameLevel>(read_file("tests/fixtures/faults/" + file + ".tmj"))),
               ContainsSubstring(shown));
}

TEST_CASE("a tile's prize holds in a tile layer, and an object's own comes first") {
    const auto with_star = [](const std::string& map) {
        return read_as<GameLevel>(
            edited(map, R"("Coin")", R"("block","properties":[{"name":"prize","value":"star"}])"));
    };
    CHECK(with_star(map_with(layer_with(R"("data":[0,0,1001,0,1,1,0,1])"))) ==
          read_text_level("M.LF\n##.#"));
    CHECK(with_star(floor_and_object(
              R"("gid":1001,"x":32,"y":16,"properties":[{"name":"prize","value":"none"}])")) ==
          read_text_level("M.SF\n##.#"));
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
    tiled::write_map_json(json, map);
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
        {edited(map_with(layer_with(R"("data":[0,0,0,0,0,0,0,1000])")), "Ground", "Layer 1"),
         R"({"Layer 1": "ground"})"},
        {floor_and_object(R"("template":"coin.tx")"), "Detach"},
        {floor_and_object(R"("type":"coin","x":1e300)"), "too far"},
        {floor_and_object(R"("type":"snail","x":8,"y":24)"), "inside solid ground"},
        {floor_and_object(R"("type":"ground","polyline":[{},{"x":48}])"), "is a polyline"},
        {floor_and_object(R"("gid":1,"width":1e7,"height":1e7)"), "tiles in all"},
        {edited(map_with(floor_layer), "{",
                R"({"properties":[{"name":"stage","type":"float","value":2.5}],)"),
         "must be a whole number"},
    }));
    CHECK_THAT(refusal_of(map), ContainsSubstring(cause));
}

TEST_CASE("someone's own tiles and rectangles are solid where the map or the legend says so") {
    const std::string own =
        edited(layer_with(R"("data":[0,0,0,0,1000,1000,0,1000])"), "Ground", "World");
    const std::string collides = R"("properties":[{"name":"Collides","type":"bool","value":true}])";
    const auto with_tile = [&](const std::string& fields) {
        return edited(map_with(own), R"({"id":1,)", R"({"id":0,)" + fields + R"(},{"id":1,)");
    };
    const std::string rectangles =
        R"("objects":[{"x":0,"y":16,"width":32,"height":16},{"x":48,"y":16,"width":16,"height":16},)"
        R"({"type":"trigger","x":32,"y":16,"width":16,"height":16}]})";
    const auto [map, legend] = GENERATE_REF(table<std::string, std::string>({
        {with_tile(collides), "{}"},
        {with_tile(R"("objectgroup":{"objects":[{"width":16,"height":9}]})"), "{}"},
        {with_tile(R"("type":"Rock")"), R"({"rock":"ground"})"},
        {map_with(own), R"({"World":"ground"})"},
        {map_with(edited(own, R"("data")", collides + R"(,"data")")), "{}"},
        {map_with(own + R"(,{"type":"objectgroup","name":"Collision",)" + rectangles), "{}"},
        {map_with(floor_layer + "," + edited(own, R"("data")", R"("offsetx":3,"data")")), "{}"},
    }));
    CAPTURE(map, legend);
    const auto spec = std::get<RunSpec>(read_document(map, "map", {Pack{}, read_legend(legend)}));
    CHECK(**spec.as<SharedLevel>() == read_text_level("M..F\n##.#"));
}

TEST_CASE("what means nothing is listed and left out") {
    std::string notes;
    ReadOptions options;
    options.note = [&](const std::string& note) { notes += note + "\n"; };
    const std::string clouds =
        edited(layer_with(R"("data":[1000,1000,0,0,0,0,0,0])"), "Ground", "Clouds");
    read_document(map_with(floor_layer + "," + clouds +
                           R"(,{"type":"objectgroup","objects":[{"type":"dragon"}]})"),
                  "map", options);
    CHECK_THAT(notes, ContainsSubstring(R"(map: left out 2 tiles of the layer "Clouds")"));
    CHECK_THAT(notes, ContainsSubstring(R"(map: left out 1 object called "dragon")"));
}

TEST_CASE("XML reads the same in each form that Tiled saves") {
    const auto [infinite, data] = GENERATE(table<std::string, std::string>({
        {"0", "<data encoding=\"csv\">\r\n0,0,0,0,\r\n2147483649,1,0,1\r\n</data>"},
        {"0",
         "<data encoding=\"base64\" compression=\"zlib\">\n\t eJxjYEAFjFAMYwMAAEAABA==\n</data>"},
        {"0",
         R"(<data><tile/><tile/><tile/><tile/><tile gid="1"/><tile gid="1"/><tile/><tile gid="1"/></data>)"},
        {"1",
         R"(<data encoding="csv"><chunk x="0" y="1" width="4" height="1">1,1,0,1</chunk></data>)"},
    }));
    const std::string map =
        R"(<?xml version="1.0"?><map width="4" height="2" tilewidth="16" tileheight="16" infinite=")" +
        infinite +
        R"("><tileset firstgid="1" source="burrowbound_tiles.tsx"/><group name="7"><layer name="1" width="4" height="2">)" +
        data +
        R"(</layer></group><objectgroup><object class="coin" x="32" y="0"><polygon points="0,0 16,0 8,15.5"/></object></objectgroup></map>)";
    CHECK(read_as<GameLevel>(map) == read_text_level("M.oF\n##.#"));
    CHECK_THAT(refusal_of(map.substr(0, map.size() - 3)), ContainsSubstring("not valid XML"));
    CHECK_THAT(refusal_of(edited(map, R"(tilewidth="16")", R"(tilewidth="wide")")),
               ContainsSubstring("tilewidth"));
}

TEST_CASE("a block's misspelt prize is pointed out") {
    ReadOptions options;
    std::string notes;
    options.note = [&](const std::string& text) { notes += text; };
    const std::string map = read_file("tests/fixtures/formats/level.tmj");
    read_document(map, "file", options);
    CHECK(notes.empty());
    read_document(testing::edited(map, R"("prize")", R"("price")"), "file", options);
    CHECK_THAT(notes, ContainsSubstring(R"(left out the property "price" of a block)"));
}
