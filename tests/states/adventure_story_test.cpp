#include "support/adventure_driver.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"

#include "states/adventure/story.hpp"

#include <map>

namespace burrowbound::adventure_story_test {

using namespace testing;

namespace {

void run_home(GameDriver& game, const std::function<void()>& at_each_stride = [] {}) {
    for (int stride = 0; stride < 60 && !game.shows("story.home"); ++stride) {
        game.machine->handle(device::KeyChanged{Key::Right, true});
        game.hold(Key::Space, 20);
        game.wait(14);
        at_each_stride();
    }
    game.machine->handle(device::KeyChanged{Key::Right, false});
    REQUIRE(game.shows("story.home"));
}

/// Seed 7 on the tick after the stairs of a floor are taken.
const Run& down_the_stairs(int stage) {
    static std::map<int, Run> known;
    const AdventureOptions options{.seed = 7};
    if (!known.contains(stage)) {
        Run run{options, {.stage = stage}, RunSpec{options}.stage(stage)};
        for (bot::RunPilot pilot; run.status() == Status::Playing;)
            run.step(pilot.choose(run).value() | no_damage_assist);
        known.emplace(stage, std::move(run));
    }
    return known.at(stage);
}

} // namespace

TEST_CASE("the opening tells its story in fifteen seconds, and then the run begins") {
    Tour tour{GENERATE(false, true), false};
    tour.start<Opener>(to_adventure);
    for (int moment = 0; moment < 20; ++moment) {
        tour.wait(44);
        tour.look(fmt::format("opening-{:02}", moment));
    }
    CHECK(tour.shows("opening.4"));
    CHECK(tour.speaker.events[index_of(Event::BossRoared)]);
    tour.wait(45);
    CHECK(run_of(tour).adventure() != nullptr);
}

TEST_CASE("the Mole King is seen to get away twice, and then to be buried", "[slow]") {
    Tour tour{GENERATE(false, true), false};
    const int stage = GENERATE(3, 6, 9);
    const std::string again = stage == 3 ? "" : stage == 6 ? "_again" : "_last";
    const Run& won = down_the_stairs(stage);
    tour.start<PlayState>(won, PlayOptions{});
    tour.wait(3 * ticks_per_second);
    const auto see = [&](const std::string& line, const Arguments& arguments = {}) {
        CHECK(tour.shows("getaway." + line + again, arguments));
        tour.look(fmt::format("getaway-{}-{}", stage, line));
    };
    const Sibling captive = kings_captive({}, won.journey().freed).value();
    see("cry", {{"name", tour.context.ui.words.name("sibling", name(captive))}});
    tour.wait(2 * ticks_per_second);
    see("taunt");
    tour.wait(3 * ticks_per_second);
    see("onward");
    tour.wait(3 * ticks_per_second);
    CHECK_FALSE(tour.dialog_open());
    CHECK(run_of(tour).tally().stage == stage + 1);
    CHECK(tour.shows("choice.offer") == (stage < 9));
    CHECK(run_of(tour).journey().freed == won.journey().freed);
}

TEST_CASE("the getaway can be skipped, and is left out once the sack is empty", "[slow]") {
    GameDriver game;
    const bool all_home = GENERATE(false, true);
    if (all_home) game.storage.add_progress({.home = Siblings::first(sibling_count)});
    game.start<PlayState>(down_the_stairs(3), PlayOptions{});
    game.wait(2 * ticks_per_second);
    REQUIRE(game.dialog_open() != all_home);
    if (!all_home) game.tap(Key::Enter, 3);
    game.settle();
    CHECK(run_of(game).tally().stage == 4);
    CHECK(game.shows("choice.offer"));
}

TEST_CASE("a fall in Story mode costs half the purse, and one in Rogue mode ends the run") {
    Tour tour{GENERATE(false, true), false};
    const RunMode mode = GENERATE(RunMode::Story, RunMode::Rogue);
    Inventory frail = well_off;
    frail.health = 1;
    frail.relics.remove(Relic::LeakyPurse);
    tour.start<PlayState>(on_a_short_road(5, {.mode = mode}, frail, ".M..^^^^.F"),
                          PlayOptions{.saves = true});
    hold_until(tour, Key::Right, 300, [&] { return run_of(tour).status() == Status::Lost; });
    tour.wait(110);
    if (mode == RunMode::Story) {
        CHECK_FALSE(tour.dialog_open());
        CHECK(tour.shows("news.fall", {{"count", 50}}));
        return;
    }
    tour.read();
    tour.look("perished");
    tour.confirm();
    REQUIRE(tour.screen_as<WarrenState>() != nullptr);
    CHECK(tour.shows("plan.rogue"));
}

TEST_CASE("the last stage leads to a homecoming that is played, and then to the warren") {
    Tour tour{GENERATE(false, true), false};
    tour.over_level = true;
    tour.storage.add_progress({.home = Siblings::first(9)});
    tour.start<PlayState>(on_a_short_road(10, {}, well_off), PlayOptions{.saves = true});
    hold_until(tour, Key::Right, 400, [&] { return tour.dialog_open(); });
    tour.wait(600);
    CHECK(tour.shows("story.run_home"));
    int stride = 0;
    run_home(tour, [&] {
        if (++stride % 4 == 0) tour.look(fmt::format("homecoming-{:02}", stride));
    });
    CHECK(tour.speaker.events[index_of(Event::HeartTaken)]);
    CHECK(tour.shows("story.missing", {{"count", 2}}));
    tour.look("home");
    tour.wait(250);
    tour.read();
    tour.look("won");
    CHECK(tour.shows("ending.record"));
    tour.confirm();
    walk_to(tour, *tour.screen_as<WarrenState>(), 36);
    CHECK(tour.shows("warren.home", {{"count", 10}, {"all", sibling_count}}));
}

} // namespace burrowbound::adventure_story_test
