#include "formats/dungeon_json.hpp"
#include "support/catch.hpp"
#include "support/dungeon_files.hpp"

#include <nlohmann/json.hpp>

namespace burrowbound::dungeon::scene {
namespace {

using nlohmann::json;

json written_out(const DungeonOptions& options) {
    return json::parse(whole_json(DungeonGenerator::generate(options)));
}

Dungeon read(const json& file) { return read_dungeon_json(JsonField{file}); }

/// Two rooms, of which the first is bare but for its switch. Its door is on the right.
json hall() {
    json file = json::parse(R"({"grid":2,"rooms":[
        {"x":0,"y":0,"doors":[{"side":"right"}],"switch":{"x":1,"y":1}},
        {"x":1,"y":0,"boss":true,"doors":[{"side":"left"}]}]})");
    file["rooms"][0]["rows"] = std::vector<std::string>(8, "..................");
    return file;
}

} // namespace

TEST_CASE("a floor with its interiors reads back the same, and plays as the generated one") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const DungeonOptions options{
            .seed = seed, .raw = seed % 5 == 0, .stage = 1 + static_cast<int>(seed % 3)};
        const json file = written_out(options);
        const Dungeon again = read(file);
        REQUIRE(json::parse(whole_json(again)) == file);
        if (seed >= 6) continue;
        World dealt = generated(options);
        World written = playing(again);
        for (Masher masher{seed}; dealt.ticks() < 2000 && dealt.status() == Status::Playing;) {
            const Input input = masher.next();
            dealt.step(input);
            written.step(input);
        }
        CHECK(written.hash() == dealt.hash());
    }
}

TEST_CASE("a written floor owes nothing to its seed, its number or its pack") {
    json file = written_out({.seed = 4, .stage = 2});
    const json rooms = file["rooms"];
    file["seed"] = "another";
    file["stage"] = 40;
    file["rules"].update({{"roam_ticks", 1}, {"look", "deep"}, {"title", "Attic"}, {"last", true}});
    const World world = playing(read(file));
    CHECK(json::parse(whole_json(world.dungeon()))["rooms"] == rooms);
    CHECK(world.rules() == FloorRules{1, 18, true, 2, "Attic"});
}

TEST_CASE("a room that says nothing of its inside is the pack's, wherever the start is listed") {
    const json whole = written_out({.seed = 9});
    json file = whole;
    for (const char* name :
         {"role", "rows", "puzzle", "switch", "block", "chest", "pots", "enemies", "pickups"}) {
        file["rooms"][2].erase(name);
    }
    file["rooms"][3].erase("rows");
    std::rotate(file["rooms"].begin(), file["rooms"].begin() + 1, file["rooms"].begin() + 4);
    CHECK(json::parse(whole_json(read(file))) == whole);
}

TEST_CASE("a dungeon from another pack always carries its interiors") {
    std::vector<PackFile> files{Pack{}.files().begin(), Pack{}.files().end()};
    std::erase_if(files, [](const PackFile& file) {
        return file.name.ends_with("abyss.txt") || file.name.ends_with("pond.txt");
    });
    const Dungeon dungeon =
        DungeonGenerator::generate({.seed = 3, .pack = Pack::read("mine", files)});
    std::string text;
    write_dungeon_json(text, dungeon);
    CHECK(whole_json(read(json::parse(text))) == whole_json(dungeon));
    CHECK(whole_json(dungeon) != whole_json(DungeonGenerator::generate({.seed = 3})));
}

TEST_CASE("what is added to a room by hand is in it") {
    json file = hall();
    file["rooms"][0]["rows"][2] = "...#~^OT..........";
    file["rooms"][0].update(json::parse(R"({"enemies":[{"name":"ghost","x":3,"y":2}],
        "pots":[{"x":1,"y":1,"holds":"boomerang"}],"pickups":[{"item":"gem","value":7,"x":0,"y":0}]})"));
    const World world = playing(read(file));
    const RoomState& room = world.live().room;
    CHECK(world.terrain().interior.puzzle == Puzzle::UnderPot);
    CHECK((world.terrain().solid.has({4, 3}) && world.terrain().pits.has({7, 3})));
    CHECK((room.enemies[0].kind->name == "ghost" && room.enemies[0].position == centre_of({4, 3})));
    CHECK(room.pots[0].item->name == "boomerang");
    CHECK(room.pickups[0] == Pickup{items::gem, centre_of({1, 1}), 7});
}

TEST_CASE("a room that cannot be played is refused by room and place") {
    const auto [change, cause] = GENERATE(table<std::string, std::string>({
        {R"({"rows":["."]})", "rows must hold 8 rows"},
        {R"({"switch":null})", "no switch"},
        {R"({"switch":{"x":18,"y":0}})", "switch.x"},
        {R"({"chest":{"x":1,"y":1}})", "switch at (1, 1) shares its tile with the chest"},
        {R"({"pots":[{"x":17,"y":4}]})", "pot at (17, 4) is where the hero comes in"},
        {R"({"pots":[{"x":8,"y":7}]})", "pot at (8, 7) is where the hero comes in"},
        {R"({"pots":[{"x":2,"y":2},{"x":2,"y":2}]})", "pot at (2, 2) shares"},
        {R"({"pots":[{"x":2,"y":2,"holds":"key"}]})", "cannot hold a key"},
        {R"({"pots":[{"x":2,"y":2,"holds":"cake"}]})", "heart_container"},
        {R"({"enemies":[{"x":2,"y":2,"name":"dragon"}]})", "enemies[0].name"},
        {R"({"enemies":[{"x":2,"y":2,"name":"mole_king"}]})", "mole_king at (2, 2) is outside"},
        {R"({"chest":{"x":2,"y":2},"enemies":[{"x":2,"y":2,"name":"slime"}]})", "slime at (2, 2)"},
        {R"({"puzzle":"push_block"})", "needs a block"},
        {R"({"puzzle":"clear_room","block":{"x":4,"y":4}})", "block at (4, 4) needs the puzzle"},
        {R"({"puzzle":"boss"})", "boss room"},
        {R"({"role":"boss"})", "role disagrees"},
        {R"({"key":1})", "no chest for its key"},
        {R"({"pickups":[{"x":2,"y":2,"item":"key"}]})", "key at (2, 2)"},
        {R"({"pickups":[{"x":2,"y":2,"item":"gem","value":251}]})", "from 1 to 250"},
    }));
    json file = hall();
    file["rooms"][0].update(json::parse(change));
    CHECK_THROWS_WITH(read(file),
                      ContainsSubstring("the room at (0, 0): ") && ContainsSubstring(cause));
}

TEST_CASE("a room holds all that it is given, or is refused") {
    json file = hall();
    json& room = file["rooms"][0];
    for (int x = 0; x < 12; ++x) room["enemies"].push_back({{"name", "slime"}, {"x", x}, {"y", 3}});
    World world = playing(read(file));
    // Each slime in turn is brought before the sword, with one hit left.
    for (int slime = 0; slime < 12; ++slime) {
        World::State state = world.at_safe_point().state();
        for (Enemy& enemy : state.live.room.enemies) enemy.position = centre_of({1, 1});
        state.live.room.enemies[slime].position = state.live.hero.position - Point{0, tile_span};
        state.live.room.enemies[slime].health = 1;
        world.restore(state);
        world.step(Button::Jump);
    }
    CHECK(std::ranges::count(world.live().room.enemies, kind("slimelet"), &Enemy::kind) == 24);

    room["enemies"].push_back(room["enemies"][0]);
    CHECK_THROWS_WITH(read(file), ContainsSubstring("at most 12 enemies"));
}

TEST_CASE("a pot's prize is not lost on a floor that is strewn with gems") {
    json file = hall();
    file["rooms"][0]["pots"] = {{{"x", 9}, {"y", 6}, {"holds", "heart_container"}}};
    World world = playing(read(file));
    World::State state = world.state();
    while (!state.live.room.pickups.full())
        state.live.room.pickups.push_back({items::gem, centre_of({1, 1}), 10});
    world.restore(state);
    world.step(Button::Jump);
    CHECK(std::ranges::count(world.live().room.pickups, Item::named("heart_container"),
                             &Pickup::item) == 1);
}

TEST_CASE("whatever random edits get past the checks can be played and saved") {
    int played = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Dungeon dungeon = scrambled(
            DungeonGenerator::generate({.seed = seed, .rooms = 1 + static_cast<int>(seed % 2)}),
            Rng{seed});
        try {
            dungeon = read(json::parse(whole_json(dungeon)));
        } catch (const InputError&) {
            continue;
        }
        ++played;
        INFO("seed " << seed);
        World world = playing(dungeon);
        for (Masher masher{seed}; world.ticks() < 1500 && world.status() == Status::Playing;) {
            world.step(masher.next());
            world.restore(world.state());
        }
    }
    CHECK(played >= 30);
}

} // namespace burrowbound::dungeon::scene
