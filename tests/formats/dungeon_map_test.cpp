#include "formats/files.hpp"
#include "formats/tiled/dungeon_map.hpp"
#include "formats/tiled/tiled.hpp"
#include "support/adventure_floors.hpp"
#include "support/catch.hpp"
#include "support/dungeon_files.hpp"

#include <nlohmann/json.hpp>

namespace burrowbound::dungeon::scene {
namespace {

/// A dungeon's map, and the edits that a person can make to it in Tiled.
struct Editor {
    tiled::Map map;

    explicit Editor(const Dungeon& dungeon) : map{tiled::map_of(dungeon)} {}
    explicit Editor(const std::string& text)
        : map{tiled::read_map(JsonTree{text}.root(), tiled::dungeon_sheets(), {})} {}

    Dungeon saved() const {
        std::string text;
        tiled::write_map_json(text, map);
        return tiled::dungeon_of(Editor{text}.map).value();
    }
    void paint(Point at, int column, int row, int layer = 0) {
        map.layers[layer].at(at) = map.gid(look_sheets.data(), look_cell(column, row));
    }
    tiled::Gid prop(Prop first, int variant = 0) const {
        return map.gid(&props_sheet, static_cast<int>(first) + variant);
    }
    void insert(tiled::Gid gid, Point at) { map.objects.push_back({"", gid, at}); }
    tiled::Object& first(std::string_view type) {
        const auto found = std::ranges::find(map.objects, type, &tiled::Object::type);
        REQUIRE(found != map.objects.end());
        return *found;
    }
};

/// The start, with a switch, a pot and the key's chest; then a lock; then the boss, to its right.
Dungeon two_rooms() {
    nlohmann::json file = nlohmann::json::parse(R"({"grid":2,"rooms":[
        {"x":0,"y":0,"key":1,"doors":[{"side":"right","lock":1}],"switch":{"x":1,"y":1},
         "chest":{"x":3,"y":1},"pots":[{"x":5,"y":1}]},
        {"x":1,"y":0,"boss":true,"doors":[{"side":"left","lock":1}]}]})");
    file["rooms"][0]["rows"] = std::vector<std::string>(8, "..................");
    return read_dungeon_json(JsonField{file});
}

} // namespace

TEST_CASE("a floor with a tool comes back whole from JSON and from Tiled") {
    const Dungeon floor = shaped_floor(GENERATE(1U, 2U), GENERATE(1, 2, 3));
    const std::string json = whole_json(floor);
    CHECK(whole_json(read_dungeon_json(JsonTree{json}.root())) == json);
    CHECK(whole_json(Editor{floor}.saved()) == json);
}

TEST_CASE("a generated dungeon's map reads back as that dungeon") {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const Dungeon dungeon = DungeonGenerator::generate(
            {.seed = seed, .raw = seed % 4 == 0, .stage = 1 + static_cast<int>(seed % 3)});
        CHECK(Editor{dungeon}.saved() == dungeon);
    }
    const Dungeon many_keys = DungeonGenerator::generate({.seed = 5, .rooms = 40, .locks = 9});
    CHECK(Editor{many_keys}.saved() == many_keys);
}

TEST_CASE("a dungeon's map that has lost its property is not taken for a level") {
    Editor editor{two_rooms()};
    editor.map.properties.erase(tiled::dungeon_property);
    std::string text;
    tiled::write_map_json(text, editor.map);
    CHECK_THROWS_WITH(read_tiled(JsonTree{text}.root()), ContainsSubstring("map property"));
}

TEST_CASE("an object has the properties of its tile, unless it has its own") {
    Editor editor{two_rooms()};
    const auto props = std::ranges::find(editor.map.tilesets, &props_sheet, &tiled::Tileset::sheet);
    props->properties[static_cast<int>(Prop::Chest)]["treasure"] = 1;
    CHECK(tiled::dungeon_of(editor.map).value().rooms[0].treasure);
    editor.first("chest").properties["treasure"] = 0;
    CHECK_FALSE(tiled::dungeon_of(editor.map).value().rooms[0].treasure);
}

TEST_CASE("a map and a JSON file take the same edited rooms, and hold them alike") {
    int accepted = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Dungeon dungeon = scrambled(
            DungeonGenerator::generate({.seed = seed, .rooms = 1 + static_cast<int>(seed % 2)}),
            Rng{seed});
        const std::string text = whole_json(dungeon);
        try {
            read_dungeon_json(JsonTree{text}.root());
        } catch (const InputError&) {
            continue;
        }
        ++accepted;
        // A map has one way to say that a pot is on the switch.
        const Interior first = interior_of(dungeon, 0);
        if (std::ranges::count(first.pots, first.switch_tile, &Stash::tile) > 0) continue;
        CHECK(whole_json(Editor{dungeon}.saved()) == text);
    }
    CHECK(accepted >= 30);
}

TEST_CASE("the topmost tile of a map is the one that is played") {
    Editor editor{two_rooms()};
    editor.paint({3, 7}, 8, 8);
    editor.paint({4, 7}, 0, 2);
    editor.paint({5, 7}, 8, 8);
    editor.paint({5, 7}, 13, 6, 2);
    editor.paint({6, 7}, 0, 8);
    editor.paint({6, 7}, 3, 7, 1);
    const Interior room = interior_of(editor.saved(), 0);
    CHECK(room.tile({3, 7}) == Tile::Pit);
    CHECK(room.tile({4, 7}) == Tile::Block);
    CHECK(room.tile({5, 7}) == Tile::Torch);
    CHECK(room.tile({6, 7}) == Tile::Water);
}

TEST_CASE("an object of a dungeon's map is what its tile shows, whatever its type") {
    Editor editor{two_rooms()};
    editor.first("pot").gid = editor.map.gid(&enemy_sheet(), 7 * enemy_sheet().columns + 2);
    editor.first("switch").gid = editor.prop(Prop::GlintingSwitch);
    editor.first("slime_king").gid = editor.map.gid(&boss_sheet(), 5 * boss_sheet().columns);
    editor.first("key").gid = editor.prop(Prop::Key, 2);
    editor.map.layers[2].at({3, 7}) = editor.prop(Prop::Pot);
    editor.insert(editor.map.gid(&props_sheet, items::heart->sprite), {3, 7});
    const Dungeon dungeon = editor.saved();
    const Interior room = interior_of(dungeon, 0);
    CHECK(room.enemies[0] == post_on(*kind("ghost"), {6, 2}));
    CHECK((room.pots.size() == 1 && room.pots[0] == Stash{{3, 7}, items::heart}));
    CHECK(room.puzzle == Puzzle::ClearRoom);
    CHECK(interior_of(dungeon, 1).enemies[0].kind == kind("mole_king"));
    CHECK(dungeon.rooms[0].key == 3);
}

TEST_CASE("keys and locks can be moved, renumbered and removed") {
    Editor editor{two_rooms()};
    editor.first("key").cell = {8, 2};
    editor.first("key").properties["number"] = 9;
    CHECK(editor.saved().rooms[0].key == 9);
    CHECK(interior_of(editor.saved(), 0).pickups[0] == Pickup{items::key, centre_of({8, 2}), 9});
    editor.first("lock") = {"pot", 0, {2, 7}};
    CHECK(editor.saved().rooms[0].door(Side::Right).lock == 1);
    editor.first("lock") = {"pot", 0, {3, 7}};
    CHECK(editor.saved().rooms[0].door(Side::Right).lock == 0);
}

TEST_CASE("a room can be pasted above the others, and joined by a door") {
    Editor editor{two_rooms()};
    editor.map.area.height += room_rows;
    for (tiled::Layer& layer : editor.map.layers) {
        layer.area = editor.map.area;
        layer.gids.insert(layer.gids.begin(), layer.gids.size(), 0);
    }
    for (tiled::Object& object : editor.map.objects) object.cell.y += room_rows;
    for (int tile = 0; tile < room_columns * room_rows; ++tile) {
        const Point at{tile % room_columns, tile / room_columns};
        editor.paint(at, 0, room_floor.contains(at) ? 6 : 0);
    }
    editor.insert(editor.prop(Prop::Switch), {4, 4});
    editor.insert(editor.prop(Prop::Chest), {6, 4});
    for (const Point at : {Point{9, 9}, {10, 9}}) editor.paint(at, 11, 8);
    CHECK_THROWS_WITH(editor.saved(), ContainsSubstring("from tile (0, 0)") &&
                                          ContainsSubstring("no door to match"));
    for (const Point at : {Point{9, 10}, {10, 10}}) editor.paint(at, 0, 6);
    const Dungeon dungeon = editor.saved();
    REQUIRE(dungeon.rooms.size() == 3);
    CHECK((dungeon.start() == Point{0, 1} && dungeon.rooms[1].boss && dungeon.rooms[2].treasure));
    CHECK(dungeon.rooms[0].door(Side::Up).leads_to == 2);
}

TEST_CASE("an edit to a map that cannot be played is refused by its tile") {
    using Edit = void (*)(Editor&);
    const auto [edit, cause] = GENERATE(table<Edit, std::string>({
        {[](Editor& e) { e.map.layers[0].at({23, 3}) = 0; }, "tile at (23, 3) is empty"},
        {[](Editor& e) { e.paint({3, 9}, 0, 6); }, "tile at (3, 9) breaks the room's wall"},
        {[](Editor& e) { e.paint({19, 5}, 0, 0); }, "tile at (19, 5) breaks"},
        {[](Editor& e) { e.paint({21, 4}, 14, 8); }, "wall at (21, 4) is where the hero comes in"},
        {[](Editor& e) { e.paint({6, 2}, 8, 8); }, "pot at (6, 2) shares its tile with the pit"},
        {[](Editor& e) { e.first("pot").cell = {0, 3}; }, "pot at (0, 3)"},
        {[](Editor& e) { e.first("pot").cell = {-4, 3}; }, "outside every room"},
        {[](Editor& e) { e.first("lock").cell = {7, 7}; }, "lock at (7, 7) is not on a door"},
        {[](Editor& e) { e.first("lock").gid = e.prop(Prop::Lock, 1); }, "another lock"},
        {[](Editor& e) { e.first("key").properties["number"] = 64; }, "from 1 to 63"},
        {[](Editor& e) { e.first("start").type = "pot"; }, "\"start\""},
        {[](Editor& e) { e.first("pot") = {"teapot", 0, {2, 7}}; }, "\"teapot\" at (2, 7)"},
        {[](Editor& e) { e.first("pot").gid = e.prop(Prop::Bone); }, "(6, 2) has no meaning"},
        {[](Editor& e) { e.insert(e.prop(Prop::Switch), {7, 7}); },
         "switch at (7, 7) is the room's second"},
    }));
    Editor editor{two_rooms()};
    edit(editor);
    CHECK_THROWS_WITH(editor.saved(), ContainsSubstring(cause));
}

TEST_CASE("a map from 0.1 keeps what it does not show when it is edited") {
    Editor editor{read_file("tests/fixtures/released-0.1/dungeon.tmj")};
    const Dungeon original = editor.saved();
    CHECK(original.written == nullptr);
    editor.map.objects.push_back({"Bat", 0, editor.first("start").cell});
    nlohmann::json expected = nlohmann::json::parse(whole_json(original));
    expected["rooms"][0]["enemies"].push_back({{"name", "bat"}, {"x", 9}, {"y", 4}});
    CHECK(nlohmann::json::parse(whole_json(editor.saved())) == expected);
}

TEST_CASE("an exported shrine, cage or landmark collides only in its middle tile") {
    const Dungeon floor = DungeonGenerator::generate({.seed = 7, .pack = adventure_pack()});
    const nlohmann::json landmarks = parse_json(testing::as_tiled(floor))["tilesets"].back();
    REQUIRE(landmarks["tileheight"] == 32);
    const nlohmann::json& box = landmarks["tiles"][0]["objectgroup"]["objects"][0];
    CHECK(Rect{box["x"], box["y"], box["width"], box["height"]} == Rect{4, 8, 16, 16});
    std::string xml;
    write_tiled(xml, floor, Format::Tmx);
    CHECK_THAT(xml, ContainsSubstring(R"(<object id="1" x="4" y="8" width="16" height="16")"));
}

} // namespace burrowbound::dungeon::scene
