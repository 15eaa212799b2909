#include "states/rebinding.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"

#include "formats/text_level.hpp"
#include "states/adventure/book.hpp"
#include "states/adventure/story.hpp"
#include "states/adventure/warren_state.hpp"
#include "states/play/play_state.hpp"
#include "states/title/records_screen.hpp"
#include "states/title/start_state.hpp"

namespace burrowbound::adventure_screens_test {
namespace {

using testing::GameDriver;
using testing::Opener;
using testing::Tour;

Progress all_found() {
    Progress progress{.home = Siblings::first(sibling_count),
                      .relics_met = all_relics,
                      .hardships_open = hardship_count,
                      .opening_seen = true};
    for (const std::string& enemy : enum_names<EntityType>()) progress.meet(enemy);
    for (const dungeon::EnemyKind* kind : dungeon::enemy_kinds()) progress.meet(kind->name);
    return progress;
}

/// At the start of a stage, with what comes before it still to be chosen.
Run arriving(int stage, Inventory inventory, Terms terms = {}) {
    const AdventureOptions options{.seed = 7, .terms = terms};
    Run::Tally tally{.stage = stage, .brought = inventory};
    Events unheard;
    tally.journey.arrive(options, stage, tally.brought, unheard);
    return {options, tally, RunSpec{options}.stage(stage)};
}

Run at_shrine(const Inventory& inventory) {
    const AdventureOptions options{.seed = 7};
    Run::Tally tally{.stage = 3, .brought = inventory};
    Events unheard;
    tally.journey.visit_shrine(options, 3, inventory, unheard);
    return {options, tally, RunSpec{options}.stage(3)};
}

/// A stage of ten columns, which by default is won with every carrot by running right.
Run on_a_short_road(int stage, Terms terms, Inventory inventory,
                    const std::string& road = ".M.c.c.c.F") {
    auto level =
        std::make_shared<GameLevel>(read_text_level("..........\n" + road + "\n##########\n"));
    level->biome = Biome::Meadow;
    return {
        AdventureOptions{.seed = 7, .terms = terms}, {.stage = stage, .brought = inventory}, level};
}

const Inventory well_off = [] {
    using enum Relic;
    Inventory inventory{.health = 5,
                        .relics = {QuakeStone, CinderTail, Icicle, LeakyPurse, Dandelion}};
    return inventory.with("coin", 100).with("golden_carrot", 2).with("boomerang");
}();

const Run& run_of(const GameDriver& game) {
    REQUIRE(game.screen_as<PlayState>() != nullptr);
    return game.screen_as<PlayState>()->run();
}

/// Holds a key until the condition is met, which it must be within the time.
void hold_until(GameDriver& game, Key key, int most_ticks, const std::function<bool()>& met) {
    game.machine->handle(device::KeyChanged{key, true});
    for (; most_ticks > 0 && !met(); --most_ticks) game.wait();
    game.machine->handle(device::KeyChanged{key, false});
    REQUIRE(met());
}

void walk_to(GameDriver& game, const WarrenState& warren, int column) {
    const auto x = [&] { return platformer::to_pixels(warren.world().hero().position.x); };
    const int goal = column * tile_size + tile_size / 2;
    hold_until(game, x() < goal ? Key::Right : Key::Left, 600,
               [&] { return std::abs(x() - goal) < 6; });
    game.wait(10);
}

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

} // namespace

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

TEST_CASE("a fight below ground waits while the map is read") {
    Tour tour{GENERATE(false, true), false};
    Run run{AdventureOptions{.seed = 7, .stage = 3}};
    testing::come_to_play(run);
    for (bot::RunPilot pilot; std::get<dungeon::World>(run.world()).live().room.enemies.empty() ||
                              std::get<dungeon::World>(run.world()).scroll();)
        run.step(pilot.choose(run).value());
    tour.start<PlayState>(run, PlayOptions{});
    tour.tap(Key::F1);
    const auto before = run_of(tour).tally().ticks;
    tour.tap(Key::M);
    tour.wait(60);
    CHECK(run_of(tour).tally().ticks == before);
    tour.look("map-in-a-fight");
    tour.tap(Key::M);
    CHECK(run_of(tour).tally().ticks > before);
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
    walk_to(tour, *tour.screen_as<WarrenState>(), 37);
    CHECK(tour.shows("warren.home", {{"count", 10}, {"all", sibling_count}}));
}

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
    visit("yard", {42, 40, 48, 30, 26, 22, 18, 13, 9, 33});
    tour.hold(Key::Down, 150);
    visit("hall", {35, 40, 43, 48, 31, 25, 21, 4});
    CHECK(tour.shows("warren.is_home") == full);
    CHECK(tour.speaker.cues[index_of(Cue::Chatter)] == full);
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

} // namespace burrowbound::adventure_screens_test
