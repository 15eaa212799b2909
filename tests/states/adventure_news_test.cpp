#include "support/adventure_driver.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"

namespace burrowbound::adventure_news_test {

using namespace testing;

TEST_CASE("a stage that is won leads on with no dialog, and a freed sibling is announced") {
    Tour tour{GENERATE(false, true), false};
    tour.over_level = true;
    tour.start<PlayState>(on_a_short_road(1, {}, {}), PlayOptions{.saves = true});
    hold_until(tour, Key::Right, 200, [&] { return run_of(tour).status() == Status::Won; });
    tour.wait(10);
    tour.look("news-freed");
    CHECK(tour.shows("news.freed", {{"name", tour.context.say("sibling.parsnip")}}));
    tour.wait(120);
    CHECK_FALSE(tour.dialog_open());
    CHECK(tour.shows("choice.offer"));
}

TEST_CASE("a golden carrot and the flag tell of a sibling who is held, and of none who is home") {
    Tour tour{GENERATE(false, true), false};
    const bool home = GENERATE(false, true);
    if (home) tour.storage.add_progress({.home = {Sibling::Parsnip}});
    tour.over_level = true;
    tour.start<PlayState>(on_a_short_road(1, {}, well_off, ".M.c.....F"), PlayOptions{});
    const Arguments news{{"count", 1}, {"name", tour.context.say("sibling.parsnip")}};
    tour.hold(Key::Right, 30);
    tour.wait(10);
    if (!home) tour.look("news-carrot");
    CHECK(tour.shows("news.carrot", news) != home);
    hold_until(tour, Key::Right, 200, [&] { return run_of(tour).status() == Status::Won; });
    tour.wait(30);
    if (!home) tour.look("news-still-held");
    CHECK(tour.shows("news.still_held", news) != home);
}

TEST_CASE("a floor tells who is caged, and the Mole King's fall who is free", "[slow]") {
    Tour tour{GENERATE(false, true), false};
    const auto named = [&](Sibling who) {
        return Arguments{{"name", tour.context.ui.words.name("sibling", name(who))}};
    };
    const AdventureOptions options{.seed = 7};
    const Stage floor = RunSpec{options}.stage(3);
    tour.start<PlayState>(Run{options, {.stage = 3}, floor}, PlayOptions{});
    tour.wait(60);
    tour.look("news-caged");
    CHECK(tour.shows("news.caged", named(sibling_in(*std::get<SharedDungeon>(floor)))));

    Run fight{options, {.stage = 9}, RunSpec{options}.stage(9)};
    const auto& world = std::get<dungeon::World>(fight.world());
    adventure::Interlude interlude{tour.context.platformer_art, tour.context.ui, fight, {}};
    bot::RunPilot pilot;
    for (Events events;
         !events.has(Event::BossDefeated) || !world.dungeon().rooms[world.room_index()].boss;) {
        events = fight.step(pilot.choose(fight).value() | no_damage_assist);
        interlude.update(fight, events);
    }
    std::string told;
    tour.context.ui.font.proofreader = [&](const Canvas&, std::string_view line, Rect, TextStyle) {
        told = line;
    };
    Image picture{screen.width, screen.height};
    interlude.draw(Canvas{picture}, {});
    CHECK(told == tour.context.say("news.out_of_the_sack", named(Sibling::Truffle)));
    CHECK(tour.context.ui.font.width(told) < screen.width - 2 * tile_size);
}

TEST_CASE("the collapse tells why to climb") {
    Tour tour{GENERATE(false, true), false};
    const AdventureOptions options{.seed = 7};
    tour.over_level = true;
    tour.start<PlayState>(Run{options, {.stage = 10}, RunSpec{options}.stage(10)},
                          PlayOptions{.bot = true});
    for (int tick = 0; tick < 1800 && !tour.speaker.events[index_of(Event::CollapseBegan)]; ++tick)
        tour.wait();
    tour.wait(20);
    tour.look("news-collapse");
    CHECK(tour.shows("news.collapse"));
}

} // namespace burrowbound::adventure_news_test
