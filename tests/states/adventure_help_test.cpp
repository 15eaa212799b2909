#include "support/adventure_driver.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"

namespace burrowbound::adventure_help_test {

using namespace testing;

namespace {

/// On a floor, as its first fight begins.
Run in_a_fight(int stage = 3) {
    Run run{AdventureOptions{.seed = 7, .stage = stage}};
    come_to_play(run);
    for (bot::RunPilot pilot; std::get<dungeon::World>(run.world()).live().room.enemies.empty() ||
                              std::get<dungeon::World>(run.world()).scroll();)
        run.step(pilot.choose(run).value());
    return run;
}

} // namespace

TEST_CASE("the pause page tells what each thing carried does") {
    Tour tour{GENERATE(false, true), false};
    Inventory laden = well_off.with("bomb").with("vine");
    laden.hardships = Hardships::first(2);
    tour.start<PlayState>(arriving(5, laden), PlayOptions{});
    tour.press(Key::Escape, PadButton::Start);
    tour.look_down("pause", 1);
    tour.confirm();
    CHECK(tour.shows("relic.quake_stone.text"));
    for (int entry = 0; entry < 12; ++entry, tour.tap(Key::Right))
        tour.look(fmt::format("satchel-{}", entry));
    tour.tap(Key::Left);
    CHECK(tour.shows("hardship.more_elites"));
}

TEST_CASE("the last floor's first fight tells that each hit costs a heart") {
    const int stage = GENERATE(3, 9);
    Tour tour{false, false};
    tour.start<PlayState>(in_a_fight(stage), PlayOptions{});
    tour.tap(Key::F1);
    tour.wait(20);
    CHECK(tour.shows("dungeon.heavy_hits") == (stage == 9));
}

TEST_CASE("news of the floor gives way to the map's legend") {
    Tour tour{false, false};
    Run run{AdventureOptions{.seed = 7, .stage = 3}};
    come_to_play(run);
    const Sibling caged = sibling_in(std::get<dungeon::World>(run.world()).dungeon());
    const auto tells = [&] {
        return tour.shows("news.caged",
                          {{"name", tour.context.ui.words.name("sibling", name(caged))}});
    };
    tour.start<PlayState>(run, PlayOptions{});
    tour.tap(Key::F1);
    tour.wait(70);
    CHECK(tells());
    tour.tap(Key::M);
    CHECK(tour.shows("map.unentered"));
    CHECK_FALSE(tells());
}

TEST_CASE("a hint comes back to a player who is stuck, and then tells of Show me") {
    Tour tour{GENERATE(false, true), false};
    tour.over_level = true;
    const auto level = std::make_shared<GameLevel>(
        read_text_level("#..#F\n#..##\n#..##\n#..##\n#..##\n#..##\n#M.##\n#####\n#####\n#####\n"));
    level->stage = 2;
    tour.start<PlayState>(Run{AdventureOptions{.seed = 7}, {.stage = 2}, level}, PlayOptions{});
    tour.wait(5);
    CHECK(tour.shows("lesson.wall_kick"));
    tour.machine->handle(device::KeyChanged{Key::Right, true});
    tour.hold(Key::Space, 25);
    tour.wait(2);
    tour.tap(Key::Space);
    tour.wait(2 * ticks_per_second);
    REQUIRE(tour.speaker.events[index_of(Event::WallKicked)]);
    CHECK_FALSE(tour.shows("lesson.wall_kick"));
    tour.wait(5 * ticks_per_second);
    CHECK(tour.shows("lesson.wall_kick"));
    CHECK_FALSE(tour.shows("lesson.show_me"));
    tour.wait(6 * ticks_per_second);
    CHECK(tour.shows("lesson.show_me"));
    tour.look("stuck");
}

TEST_CASE(
    "the wait for a press leaves an adventure's purse in sight, and its maps hold their text") {
    Tour tour{GENERATE(false, true), false};
    tour.over_level = true;
    const int stage = GENERATE(1, 2, 3, 10);
    const AdventureOptions options{.seed = 7};
    tour.start<PlayState>(Run{options,
                              {.stage = stage, .ticks = 1, .brought = well_off},
                              RunSpec{options}.stage(stage)},
                          PlayOptions{});
    tour.wait();
    CHECK(tour.shows("play.carry_on"));
    tour.look(fmt::format("carry-on-{}", stage));
    const Image waiting = tour.machine->draw();
    tour.tap(Key::F1);
    tour.wait(140);
    const Image& playing = tour.machine->draw();
    CHECK(std::equal(waiting.row(8) + 290, waiting.row(8) + 310, playing.row(8) + 290));
    tour.tap(Key::M);
    tour.look(fmt::format("chart-{}", stage));
}

TEST_CASE("a fight below ground waits while the map is read, and goes on without it") {
    Tour tour{GENERATE(false, true), false};
    tour.start<PlayState>(in_a_fight(), PlayOptions{});
    tour.tap(Key::F1);
    const auto before = run_of(tour).tally().ticks;
    tour.tap(Key::M);
    tour.wait(60);
    CHECK(run_of(tour).tally().ticks == before);
    tour.look("map-in-a-fight");
    const auto shows_map = [&] {
        return std::ranges::count(tour.machine->draw().pixels, dungeon::Minimap::unentered_colour) >
               50;
    };
    CHECK(shows_map());
    tour.tap(GENERATE(Key::M, Key::Left));
    CHECK(run_of(tour).tally().ticks > before);
    CHECK_FALSE(shows_map());
}

TEST_CASE("the legend of a floor's map tells only of marks that are known, until play goes on") {
    Tour tour{GENERATE(false, true), false};
    const bool bought = GENERATE(false, true);
    const AdventureOptions options{.seed = 7};
    const Inventory brought = bought ? well_off.with("map") : well_off;
    tour.start<PlayState>(Run{options, {.stage = 6, .brought = brought}, RunSpec{options}.stage(6)},
                          PlayOptions{});
    tour.wait(5 * ticks_per_second);
    tour.tap(Key::M);
    tour.look(fmt::format("legend-{}", bought));
    CHECK(tour.shows("map.unentered"));
    CHECK(tour.shows("map.miniboss") == bought);
    tour.tap(Key::Left);
    CHECK_FALSE(tour.shows("map.unentered"));
}

TEST_CASE("enemies that Show me meets are in the book, even if the player goes back") {
    GameDriver game;
    const AdventureOptions options{.seed = 7};
    game.start<PlayState>(Run{options, {.stage = 3}, RunSpec{options}.stage(3)},
                          PlayOptions{.saves = true});
    game.tap(Key::Escape);
    game.choose(2);
    for (int tick = 0; tick < 3600 && !game.speaker.events[index_of(Event::EnemyHit)]; ++tick)
        game.wait();
    game.tap(Key::Escape);
    game.choose(1);
    REQUIRE_FALSE(game.dialog_open());
    REQUIRE(std::get<dungeon::World>(run_of(game).world()).room_index() == 0);
    game.machine->quit();
    CHECK_FALSE(game.storage.load_records().progress.enemies_met.empty());
}

} // namespace burrowbound::adventure_help_test
