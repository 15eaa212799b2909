#include "bot/run_pilot.hpp"
#include "support/catch.hpp"

#include <burrowbound/level_maker.hpp>

using namespace burrowbound;

namespace {

void finish_stage(Run& run) {
    bot::RunPilot pilot;
    while (run.status() == Status::Playing) run.step(pilot.choose(run).value());
}

/// Fights through the first rooms and then stands still among enemies.
void lose_floor(Run& run) {
    bot::RunPilot pilot;
    while (!std::get<dungeon::World>(run.world()).in_boss_fight())
        run.step(pilot.choose(run).value());
    for (int tick = 0; tick < 20'000 && run.status() == Status::Playing; ++tick) run.step({});
}

} // namespace

TEST_CASE("a dungeon run is three floors, and carries health, items and score down") {
    Run run{DungeonOptions{.seed = 5}};
    for (const std::size_t rooms : {10, 16, 24}) {
        CHECK(std::get<dungeon::World>(run.world()).dungeon().rooms.size() == rooms);
        CHECK(run.on_final_stage() == (rooms == 24));
        finish_stage(run);
        REQUIRE(run.status() == Status::Won);
        const Inventory before = run.inventory();
        run.step({});
        CHECK(hash_fields(run.inventory()) == hash_fields(before));
    }
    CHECK(run.status() == Status::Won);
}

TEST_CASE("a lost floor begins again as it first did") {
    Run run{DungeonOptions{.seed = 6}};
    finish_stage(run);
    run.step({});
    const auto first_try = std::get<dungeon::World>(run.world()).hash();
    lose_floor(run);
    REQUIRE(run.status() == Status::Lost);
    run.step({});
    CHECK(std::get<dungeon::World>(run.world()).hash() == first_try);
    CHECK(run.deaths() == 1);
}

TEST_CASE("the no-damage assist keeps the hero alive and marks the run") {
    Run run{DungeonOptions{.seed = 6, .rooms = 1}};
    for (int tick = 0; tick < 20'000; ++tick) run.step(no_damage_assist);
    CHECK(run.status() == Status::Playing);
    CHECK(run.tally().assisted);
    lose_floor(run);
    CHECK(run.status() == Status::Lost);
}

TEST_CASE("a grid that holds only the first floor does not stop the run") {
    Run run{DungeonOptions{.seed = 1, .stage = 2, .grid = 4}};
    finish_stage(run);
    run.step({});
    CHECK(std::get<dungeon::World>(run.world()).dungeon().rooms.size() == 24);
}

TEST_CASE("the platformer ends after nine levels and can go on, keeping its score") {
    Run run{LevelOptions{.seed = 5}};
    for (int stage = 1; stage <= 10; ++stage) {
        CHECK(run.tally().stage == stage);
        CHECK(run.on_final_stage() == (stage == 9));
        finish_stage(run);
        const int score = run.score();
        run.step({});
        CHECK((score > 0 && run.score() == score));
    }
}
