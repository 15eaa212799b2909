#include "support/adventure_driver.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"

#include "states/adventure/book.hpp"

namespace burrowbound::warren_test {

using namespace testing;

namespace {

Progress all_found() {
    Progress progress{.home = Siblings::first(sibling_count),
                      .relics_met = all_relics,
                      .hardships_open = hardship_count,
                      .opening_seen = true};
    for (const std::string& enemy : enum_names<EntityType>()) progress.meet(enemy);
    for (const dungeon::EnemyKind* kind : dungeon::enemy_kinds()) progress.meet(kind->name);
    return progress;
}

} // namespace

TEST_CASE("every spot in the warren can be walked to, and holds its text") {
    const bool full = GENERATE(false, true);
    Tour tour{full && GENERATE(false, true), false};
    tour.over_level = true;
    if (full) tour.storage.add_progress(all_found());
    const WarrenState& warren = tour.start<WarrenState>();
    const auto visit = [&](std::string_view storey, std::initializer_list<int> columns) {
        for (const int column : columns) {
            walk_to(tour, warren, column);
            tour.look(fmt::format("warren-{}-{}-{:02}", full ? "full" : "empty", storey, column));
        }
    };
    visit("yard", {42, 40, 38, 48, 30, 26, 22, 18, 13, 9, 33});
    tour.hold(Key::Down, 150);
    visit("hall", {35, 37, 40, 43, 48, 31, 25, 21, 4});
    CHECK(tour.shows("warren.is_home") == full);
    CHECK(tour.speaker.cues[index_of(Cue::Chatter)] == full);
}

TEST_CASE("the oak's door leads down to the hall, and the hall's door up again") {
    GameDriver game;
    const WarrenState& warren = game.start<WarrenState>();
    const auto height = [&] { return warren.world().hero().position.y; };
    walk_to(game, warren, 38);
    const int yard = height();
    REQUIRE(game.shows("warren.go_in"));
    game.hold(Key::Up, 60);
    game.wait();
    CHECK(height() > yard);
    REQUIRE(game.shows("warren.go_out"));
    game.tap(Key::Up);
    game.settle();
    CHECK(height() == yard);
    CHECK(game.shows("warren.go_in"));
}

TEST_CASE("the signpost sets out on the terms that were chosen") {
    Tour tour{GENERATE(false, true), false};
    tour.storage.add_progress({.home = {Sibling::Cinder}, .hardships_open = 3});
    tour.start<WarrenState>();
    tour.wait(5);
    tour.tap(Key::Up);
    tour.look_down("plan", 5);
    const bool daily = GENERATE(false, true);
    for (const Key turn : {Key::Right, Key::Right, Key::Left}) {
        tour.down();
        tour.tap(turn);
        tour.look("plan-turned");
    }
    tour.down();
    if (daily) tour.tap(Key::Right);
    tour.choose(1);
    const AdventureOptions& options = *run_of(tour).adventure();
    CHECK(options.terms == Terms{.mode = RunMode::Rogue,
                                 .kit = {Relic::CinderTail},
                                 .pool = daily ? all_relics : pool_with({Sibling::Cinder}),
                                 .hardships = 3});
    CHECK((options.seed.text() == tour.host.today()) == daily);
}

TEST_CASE("a sibling hands over a kit, and the flag sets out with it") {
    GameDriver game;
    game.storage.add_progress({.home = {Sibling::Turnip}});
    const WarrenState& warren = game.start<WarrenState>();
    walk_to(game, warren, 30);
    game.tap(Key::Up);
    hold_until(game, Key::Right, 400, [&] { return game.screen_as<PlayState>() != nullptr; });
    CHECK(run_of(game).inventory().has(Relic::QuakeStone));

    // With that run saved, the flag asks before it is replaced.
    game.start<WarrenState>();
    hold_until(game, Key::Right, 400, [&] { return game.dialog_open(); });
    game.tap(Key::Escape);
    game.settle();
    CHECK_FALSE(game.dialog_open());
    CHECK(game.storage.load_run(Slot{Game::Adventure})->inventory().has(Relic::QuakeStone));
}

TEST_CASE("the book has a line for all that can be met, and keeps the rest in shadow") {
    const bool full = GENERATE(false, true);
    Tour tour{full && GENERATE(false, true), false};
    const Progress progress = full ? all_found() : Progress{.relics_met = {Relic::MoleClaw}};
    tour.start<Opener>([&](Context& context) { return open_book(context, progress); });
    tour.wait();
    CHECK(tour.shows("relic.quake_stone") == full);
    if (!tour.chinese)
        CHECK_THAT(tour.text_on_screen(), ContainsSubstring(full ? "36/36" : "0/36"));
    const int enemies = static_cast<int>(all_found().enemies_met.size());
    for (const int entries : {relic_count, enemies, sibling_count}) {
        for (int entry = 0; entry < (full ? entries : 2); ++entry, tour.tap(Key::Right)) {
            tour.look(fmt::format("book-{}-{}-{:02}", full, entries, entry));
            if (!tour.chinese) CHECK_THAT(tour.text_on_screen(), !ContainsSubstring(".text"));
        }
        tour.tap(Key::Enter);
    }
}

} // namespace burrowbound::warren_test
