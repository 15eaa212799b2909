#include "formats/json_field.hpp"
#include "formats/level_json.hpp"
#include "formats/replay.hpp"
#include "support/catch.hpp"
#include "support/platformer_play.hpp"

namespace burrowbound::platformer {
namespace {

using namespace testing;
using enum Button;

/// A ladder up the left side, past floors that each hold snails on their right.
GameLevel snail_shaft(int floors, const std::string& floor) {
    std::vector<std::string> rows;
    for (int count = 0; count < floors; ++count) {
        rows.push_back("=.........." + floor);
        rows.push_back("=.........." + std::string(floor.size(), '#'));
    }
    rows.front()[1] = 'F';
    rows.back()[0] = 'M';
    rows.back()[1] = '=';
    rows.emplace_back(rows[0].size(), '#');
    return drawn_level(rows);
}

TEST_CASE("in a tall level every enemy near the hero is there, and few others") {
    World world = world_of(snail_shaft(300, ".g.g.g..."));
    hold(world, Up | Jump, 2);
    for (int tick = 0; tick < 9000; ++tick) {
        world.step(Up);
        if (tick % 37 != 0) continue;
        const auto is_near = [&](Point cell) {
            return std::abs(cell.y - cell_of(world.hero().position).y) <= 12;
        };
        REQUIRE(std::ranges::count_if(world.enemies(), [&](const Enemy& enemy) {
                    return is_near(cell_of(enemy.position));
                }) == std::ranges::count_if(world.level().entities, is_near, &Entity::cell));
        REQUIRE(world.enemies().size() <= 60);
    }
    CHECK(cell_of(world.hero().position).y < 100);
}

TEST_CASE("up to 64 enemies are awake at any height, and any number near the hero") {
    CHECK(world_of(snail_shaft(64, "..g")).enemies().size() == 64);
    CHECK(world_of(snail_shaft(7, "ggggggggggggggg")).enemies().size() == 105);
}

std::size_t most_shots(const GameLevel& level) {
    World world = world_of(level);
    std::size_t most = 0;
    for (int tick = 0; tick < 400; ++tick) {
        world.step({});
        most = std::max(most, world.shots().size());
    }
    return most;
}

GameLevel as_replayed(const GameLevel& drawn, int version) {
    std::string level;
    write_level_json(level, drawn);
    const JsonTree json{R"({"version":)" + std::to_string(version) +
                        R"(,"rules":1,"ticks":0,"inputs":[],"checks":"","hash":"0","run":)" +
                        level + "}"};
    return **read_replay_json(json.root()).spec.as<SharedLevel>();
}

TEST_CASE("every cannon fires, however many shots are in the air, but in a replay from 0.1") {
    std::vector<std::string> rows(20, ".........B.......B..");
    rows[9] = "M........B.......B.F";
    rows[10][0] = '#';
    CHECK(most_shots(drawn_level(rows)) > 12);
    CHECK(most_shots(as_replayed(drawn_level(rows), 1)) == 12);
}

TEST_CASE("a replay from 0.1 wakes no more than 64 enemies") {
    const GameLevel level = snail_shaft(7, "ggggggggggggggg");
    CHECK(world_of(as_replayed(level, 1)).enemies().size() == 64);
    CHECK(world_of(as_replayed(level, 2)).enemies().size() == 105);
}

TEST_CASE("a prize waits for the hero, however many are out and however far behind") {
    const std::string blocks(150, '?');
    World world = world_from({"." + blocks + "..", std::string(153, '.'),
                              "M" + std::string(151, '.') + "F", std::string(153, '#')});
    int opened = 0;
    while (cell_of(world.hero().position).x < 148) {
        opened += hold(world, Right | Jump, 8).count(Event::BlockOpened) +
                  hold(world, Right, 12).count(Event::BlockOpened);
    }
    REQUIRE(opened > 100);
    CHECK(world.pickups().size() <= 64);
    const State state = world.state();
    CHECK(std::ssize(state.play.pickups) + std::ssize(state.left_behind) == opened);

    World resumed = world_of(world.level());
    resumed.restore(state);
    hold(resumed, Left | Run, 1400);
    hold(resumed, Jump | Run, 20);
    hold(resumed, Right, 2500);
    CHECK(resumed.inventory().count("gem") == opened);
}

TEST_CASE("only a level that ends as the Mario AI Framework's do is won over its flag") {
    const auto wins = [](char sky, std::size_t width) {
        std::vector<std::string> rows(16, std::string(width, sky));
        rows[10][0] = 'M';
        rows[11] = rows[12] = rows[13] = std::string(width, '#');
        rows[13].back() = 'F';
        rows[14].back() = '%';
        World world = world_from(rows);
        return hold_until(world, Right | Run, Event::StageWon, 1500) > 0;
    };
    CHECK(wins('-', 150));
    CHECK_FALSE(wins('.', 150));
    CHECK_FALSE(wins('-', 20));
}

TEST_CASE("a replay from 0.1 keeps the rules under which it was won") {
    const GameLevel level = drawn_level({"M....", "#####", "#####", ".#F#.", "..%.."});
    const auto ends_won = [&](int version) {
        World world = world_of(as_replayed(level, version));
        return hold(world, Right, 60).count(Event::StageWon) == 1;
    };
    CHECK(ends_won(1));
    CHECK_FALSE(ends_won(2));
}

TEST_CASE("no event of a crowded tick is dropped") {
    GameLevel level = drawn_level({"M.^.F", "#####"});
    level.objects.insert(level.objects.begin() + 1, 40, {ObjectType::Coin, Prize::None, {1, 0}});
    World world = world_of(level);
    const EventLog log = hold(world, Right, 40);
    CHECK(log.count(Event::CoinTaken) == 40);
    CHECK(log.count(Event::HeroDied) == 1);
}

TEST_CASE("a level's own rule says where its flag and checkpoints are reached") {
    const auto count = [](Event event, FlagRule rule, const std::vector<std::string>& rows) {
        GameLevel level = drawn_level(rows);
        level.flag_rule = rule;
        std::string json;
        write_level_json(json, level);
        World world = world_of(read_level_json(JsonTree{json}.root()));
        return hold(world, Right, 100).count(event);
    };
    const std::vector<std::string> roofed{"M....", "#####", "#####", "#+F##", ".%%.."};
    CHECK(count(Event::StageWon, FlagRule::UnderRoof, roofed) == 0);
    CHECK(count(Event::CheckpointReached, FlagRule::UnderRoof, roofed) == 0);
    CHECK(count(Event::StageWon, FlagRule::OverRoofedPlanks, roofed) == 1);
    CHECK(count(Event::CheckpointReached, FlagRule::OverRoofedPlanks, roofed) == 1);
    const std::vector<std::string> aloft{"..F..", "..#..", "M....", "#####"};
    CHECK(count(Event::StageWon, FlagRule::OverRoofedPlanks, aloft) == 0);
    CHECK(count(Event::StageWon, FlagRule::AnyHeight, aloft) == 1);
}

TEST_CASE("a deck catches the hero at any height, carries it, and lets it jump") {
    const World world = world_from({"M.......F", "#.......#", "#.......#"});
    const Point moved = GENERATE(Point{8, -3}, Point{-5, 2});
    std::array decks{Deck{{3 * tile, 2 * tile + 7, 2 * tile, pixel}, moved}};
    Surroundings around = world.surroundings();
    around.decks = decks;
    Body body = hero_at({4 * tile, tile}, around);
    Events events;
    const auto tick = [&](Input input) {
        decks[0].box = decks[0].box.moved(moved);
        move_hero(body, input, around, events);
    };
    for (int count = 0; count < 20; ++count) tick({});
    REQUIRE(body.stance == Stance::Ground);
    const Point seat = body.position - decks[0].box.corner();
    CHECK(seat.y == 0);
    for (int count = 0; count < 50; ++count) tick({});
    CHECK(body.position - decks[0].box.corner() == seat);
    tick(Jump);
    CHECK(events.has(Event::Jumped));
}

} // namespace
} // namespace burrowbound::platformer
