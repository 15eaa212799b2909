#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include "states/lab/course_gen_state.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/floor_story.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/play/play_state.hpp"

#include <burrowbound/level_maker.hpp>

namespace burrowbound::adventure_lab_test {
namespace {

using testing::GameDriver;

Pack adventure() { return Pack::built_in("adventure").value(); }

/// The phases that Enter goes through, each once however many steps it has, until play begins.
std::vector<std::string> phases_until_play(GameDriver& game, const lab::LabState& lab) {
    std::vector<std::string> phases;
    for (int left = lab.steps(); left >= 0; --left) {
        if (std::ranges::count(phases, lab.phase()) == 0) phases.emplace_back(lab.phase());
        game.tap(Key::Enter);
        game.wait();
    }
    return phases;
}

bool is_open(const GameLevel& level, const Placement& placed, Side side) {
    const Rect opening = chunk::opening(side).moved(placed.area.corner());
    return level.tiles.at(opening.centre()) != Tile::Ground;
}

} // namespace

TEST_CASE("Enter goes through a floor's shaping, and into that floor") {
    GameDriver game;
    const DungeonOptions options{.seed = 7, .stage = 2, .pack = adventure()};
    const auto phases = phases_until_play(game, game.start<DungeonGenState>(options));
    CHECK(phases == std::vector<std::string>{"ready", "visit", "push", "doorways", "loop", "ways",
                                             "tool", "shrine", "locks", "shortcut", "roles",
                                             "secrets", "done"});
    REQUIRE(game.screen_as<PlayState>());
    CHECK(game.screen_as<PlayState>()->run().spec() == RunSpec{options});
}

TEST_CASE("what a shaping step says is true of its floor") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const DungeonOptions options{
            .seed = seed, .stage = 1 + static_cast<int>(seed % 3), .pack = adventure()};
        const auto steps = lab::shaping_steps(options);
        CAPTURE(seed);
        CHECK(steps.back().floor == DungeonGenerator::generate(options));
        KeyNumber locks = 0;
        for (const lab::ShapingStep& step : steps) {
            const std::vector<int> shut = step.shut_off();
            if (step.phase == Phase::Loop) CHECK(step.ring().size() == 4);
            if (step.phase == Phase::Shortcut) CHECK(step.ring().size() >= 4);
            if (step.phase == Phase::Locks) CHECK(step.floor.rooms[step.room].key == ++locks);
            if (step.phase != Phase::Locks && step.phase != Phase::Tool) continue;
            // The key, or the tool, is on this side of what it opens.
            CHECK_FALSE(shut.empty());
            CHECK(std::ranges::count(shut, step.room) == 0);
            if (step.phase == Phase::Tool)
                CHECK(std::ranges::count(shut, RoomTree{step.floor}.boss()) == 1);
        }
        CHECK(locks == dungeon::boss_key_of(steps.back().floor));
    }
}

TEST_CASE("a level's record tells where each pattern lies, and its openings meet") {
    for (std::uint64_t seed = 0; seed < 21; ++seed) {
        const LevelOptions options{
            .seed = seed, .stage = 1 + static_cast<int>(seed % 7), .pack = adventure()};
        const GameLevel level = generate_level(options);
        const CourseRecord record = course_record(options).value();
        CAPTURE(seed);
        CHECK(record.way.has_value() == (level.shape != LevelShape::Open));
        for (const Placement& placed : record.placements) {
            const TileMap drawn = placed.pattern->drawn(placed.variant, placed.mirrored).tiles;
            const int middle = drawn.width() / 2;
            CHECK(std::ranges::equal(drawn.column(middle),
                                     level.tiles.column(placed.area.x + middle)
                                         .subspan(placed.area.y, placed.area.height)));
            if (!placed.exit) continue;
            const Point step = offset(*placed.exit);
            const auto next = std::ranges::find(
                record.placements,
                placed.area.moved({step.x * chunk::width, step.y * chunk::height}),
                &Placement::area);
            REQUIRE(next != record.placements.end());
            CHECK(next->entry == opposite(*placed.exit));
            CHECK(is_open(level, placed, *placed.exit));
        }
    }
    CHECK_FALSE(course_record(LevelOptions{}));
}

TEST_CASE("Enter goes through a level's patterns, and into that level") {
    GameDriver game;
    const LevelOptions options{.seed = 7, .stage = GENERATE(1, 2, 7), .pack = adventure()};
    const auto phases = phases_until_play(game, game.start<CourseGenState>(options));
    CHECK(phases == (options.stage == 1 ? std::vector<std::string>{"ready", "piece", "done"}
                                        : std::vector<std::string>{"ready", "grow", "tree", "way",
                                                                   "plan", "chunk", "done"}));
    REQUIRE(game.screen_as<PlayState>());
    CHECK(game.screen_as<PlayState>()->run().spec() == RunSpec{options});
}

TEST_CASE("the settings lead to the adventure's levels, its floors, and back") {
    GameDriver game;
    const auto choose_pack = [&](int rows_up, Key way) {
        game.tap(Key::Tab);
        game.tap(Key::Up, rows_up);
        game.tap(way);
        game.settle();
    };
    const auto command = [&] { return game.screen_as<lab::LabState>()->command(); };
    game.start<LevelGenState>(LevelOptions{.seed = 7, .width = 30});
    choose_pack(3, Key::Right);
    REQUIRE(game.screen_as<CourseGenState>());
    CHECK(command() == "burrowbound lab level --seed 7 --pack adventure");
    game.tap(Key::L);
    game.settle();
    CHECK(command() == "burrowbound lab dungeon --seed 7 --pack adventure");
    choose_pack(2, Key::Left);
    CHECK(command() == "burrowbound lab dungeon --seed 7");
}

} // namespace burrowbound::adventure_lab_test
