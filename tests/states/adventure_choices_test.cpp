#include "support/adventure_driver.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"

#include "states/rebinding.hpp"

namespace burrowbound::adventure_choices_test {

using namespace testing;

namespace {

Run at_shrine(const Inventory& inventory) {
    const AdventureOptions options{.seed = 7};
    Run::Tally tally{.stage = 3, .brought = inventory};
    Events unheard;
    tally.journey.visit_shrine(options, 3, inventory, unheard);
    return {options, tally, RunSpec{options}.stage(3)};
}

} // namespace

TEST_CASE("forks, offers, shops and shrines hold their text") {
    const bool chinese = GENERATE(false, true);
    Tour tour{chinese, chinese};
    const auto visit = [&](std::string_view name, Run run) {
        const auto wares = run.choice()->wares.size();
        tour.start<PlayState>(std::move(run), PlayOptions{});
        for (std::size_t ware = 0; ware < wares; ++ware) {
            tour.wait(30);
            tour.look(fmt::format("{}-{}", name, ware));
            tour.press(Key::Right, PadButton::Right);
        }
        tour.wait(30);
        tour.press(Key::Enter, PadButton::A);
        tour.wait(18);
        tour.look(fmt::format("{}-taken", name));
        tour.wait(60);
    };
    visit("fork", arriving(1, {}));
    visit("offer", arriving(2, well_off));
    visit("shrine", at_shrine(well_off));
    visit("shop", arriving(6, well_off));
    for (const int stage : {4, 7}) {
        Terms sold_out{.pool = {}};
        visit(fmt::format("fork{}", stage), arriving(stage, well_off, sold_out));
    }
}

TEST_CASE("a shop says what stands in the way of a sale") {
    GameDriver game;
    game.start<PlayState>(arriving(3, Inventory{.health = 2}.with("coin", 40)), PlayOptions{});
    game.wait(2 * ticks_per_second);
    const Choice shop = *run_of(game).choice();
    game.tap(Key::Enter);
    CHECK(game.shows("pedlar.thanks"));
    CHECK(game.shows("ware.yours"));
    game.tap(Key::Right);
    game.tap(Key::Enter);
    CHECK(game.shows("pedlar.sorry"));
    CHECK(
        game.shows("ware.more_coins", {{"count", shop.wares[0].price + shop.wares[1].price - 40}}));
    game.tap(Key::Left);
    CHECK(game.shows("ware.sold"));
}

TEST_CASE("jumps left over from the flag buy nothing, but one made after a look does") {
    GameDriver game;
    game.start<PlayState>(arriving(3, Inventory{.health = 2}.with("coin", 500)), PlayOptions{});
    for (int jump = 0; jump < 6; ++jump) {
        game.hold(Key::Space, 5);
        game.wait(5);
    }
    CHECK(run_of(game).inventory().count("coin") == 500);
    game.tap(Key::Right);
    game.tap(Key::Space);
    CHECK(run_of(game).inventory().count("coin") < 500);
}

TEST_CASE("the mouse picks a ware, and a click takes it") {
    GameDriver game;
    game.start<PlayState>(arriving(2, {}), PlayOptions{});
    game.read();
    game.send(device::PointerMoved{{200, 80}});
    game.wait(4);
    CHECK(run_of(game).choice()->cursor == 1);
    game.send(device::Clicked{{20, 80}});
    game.wait(4);
    REQUIRE(run_of(game).choice() != nullptr);
    const Relic third = run_of(game).choice()->wares[2].relic;
    game.send(device::Clicked{{200, 120}});
    game.wait(4);
    CHECK(run_of(game).inventory().relics == Relics{third});
}

TEST_CASE("prompts in a choice name the keys as they are bound") {
    GameDriver game;
    rebind(game.context.settings.bindings, Button::Burrow, 0, Key::K);
    game.start<PlayState>(arriving(3, {}), PlayOptions{});
    game.read();
    CHECK_THAT(game.text_on_screen(), ContainsSubstring("K " + game.context.say("choice.way_out")));
}

} // namespace burrowbound::adventure_choices_test
