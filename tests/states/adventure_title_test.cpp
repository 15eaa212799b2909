#include "support/adventure_driver.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"

#include "states/title/records_screen.hpp"
#include "states/title/start_state.hpp"

namespace burrowbound::adventure_title_test {

using namespace testing;

TEST_CASE(
    "a new player is in the first level after three presses, and finds the warren next time") {
    GameDriver game;
    game.start<StartState>();
    game.choose(0);
    CHECK(game.shows("opening.1"));
    game.choose(0);
    game.wait(Choice::deaf_ticks);
    REQUIRE(run_of(game).choice() != nullptr);
    CHECK(game.shows("choice.act", {{"number", 1}}));
    game.choose(0);
    game.wait(60);
    CHECK(run_of(game).choice() == nullptr);
    CHECK(run_of(game).tally().ticks > 0);
    CHECK(run_of(game).adventure()->terms.pool == pool_with({}));
    CHECK_FALSE(game.shows("choice.act", {{"number", 1}}));

    game.start<StartState>();
    SECTION("Continue") {
        game.choose(0);
        CHECK(run_of(game).journey().roads.size() == 1);
    }
    SECTION("Adventure") {
        game.choose(1);
        CHECK(game.screen_as<WarrenState>() != nullptr);
    }
}

TEST_CASE("the title shows every row, with a run to continue too") {
    Tour tour{false, false};
    tour.start<PlayState>(arriving(1, {}), PlayOptions{.saves = true});
    tour.start<StartState>();
    tour.look("title-continue");
    CHECK(tour.shows("saves.continue"));
    CHECK(tour.shows("title.quit"));
}

TEST_CASE("records begin with the adventure's, and its daily seed offers every relic") {
    Tour tour{GENERATE(false, true), false};
    tour.storage.add_record(Game::Adventure,
                            {"2031-02-03", 120'000, 45'600, false, RunMode::Rogue, 10});
    tour.start<Opener>(open_records);
    tour.settle();
    tour.look("records-adventure");
    CHECK(tour.shows("records.hardships", {{"count", 10}}));
    tour.choose(1);
    CHECK(run_of(tour).adventure()->terms == Terms{});
    CHECK(run_of(tour).adventure()->seed.text() == tour.host.today());
}

} // namespace burrowbound::adventure_title_test
