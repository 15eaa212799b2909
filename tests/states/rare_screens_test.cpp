// The screens that a short game never comes to.
#include "support/catch.hpp"
#include "support/tour.hpp"

#include "formats/text_level.hpp"
#include "states/adventure/warren_state.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"
#include "states/troubles.hpp"

#include <sstream>

namespace burrowbound::rare_screens_test {
namespace {

using testing::Opener;
using testing::Tour;

Run on_level(std::string_view rows) {
    return Run{std::make_shared<const GameLevel>(read_text_level(rows))};
}

void wait_for_dialog(Tour& tour) {
    for (int tick = 0; tick < 600 && !tour.dialog_open(); ++tick) tour.wait();
    REQUIRE(tour.dialog_open());
    tour.read();
}

/// Lets the bot play one of the adventure's stages, and looks whenever there are new words: hints,
/// captions, news and bosses' names. Returns how many there were.
std::size_t watch_stage(Tour& tour, const AdventureOptions& options, int most_ticks,
                        std::set<std::string>& seen) {
    const Run& run = tour.start<PlayState>(Run{options}, PlayOptions{.bot = true}).run();
    const std::size_t before = seen.size();
    for (int tick = 0; tick < most_ticks && !tour.dialog_open(); tick += 30) {
        tour.wait(30);
        if (run.tally().stage != options.stage) break;
        // The bot is through a choice before its cards have come to rest, and while it thinks the
        // stage's name is still sliding in.
        if (run.choice() != nullptr || run.tally().ticks < 20) continue;
        std::istringstream words{tour.text_on_screen()};
        bool news = false;
        for (std::string word; words >> word;)
            news |=
                word.find_first_of("0123456789") == std::string::npos && seen.insert(word).second;
        tour.over_level = run.game() == Game::Platformer;
        if (news)
            tour.look(
                fmt::format("stage-{:02}-{}-{:05}", options.stage, options.seed.text(), tick));
    }
    return seen.size() - before;
}

} // namespace

TEST_CASE("every trouble with a stored file holds its text") {
    Tour tour{GENERATE(false, true), false};
    for (std::size_t kind = 0; kind <= index_of(Trouble::Kind::Conflict); ++kind) {
        // Names and causes come from the system, untranslated. Digits stand in for them.
        const std::string long_text(28, '0');
        const Warning warning = warning_of(
            tour.context, {static_cast<Trouble::Kind>(kind), long_text, long_text, long_text});
        tour.start<Opener>(
            [&](Context& context) { return tell(context, warning.title, warning.text); });
        tour.settle();
        tour.look(fmt::format("trouble-{}", kind));
    }
}

TEST_CASE("saved runs, and the questions about them, hold their text") {
    Tour tour{GENERATE(false, true), false};
    for (const RunSpec& spec :
         {RunSpec{DungeonOptions{.seed = 7}}, RunSpec{LevelOptions{.seed = 7}}}) {
        Slot slot{game_of(spec)};
        REQUIRE_FALSE(tour.storage.store_run(Run{spec}, slot, Store::Pace::Sure));
    }
    tour.start<StartState>();
    tour.look("title-saves");
    CHECK(tour.shows("title.quit"));
    tour.choose(0);
    tour.look_down("saves", 2);
    tour.tap(Key::Escape);
    tour.choose(2);
    tour.look_down("saves-replace", 2);
    tour.choose(0);
    tour.tap(Key::R);
    tour.look("start-over");
    CHECK(tour.shows("play.start_over"));
}

TEST_CASE("the maps hold their text") {
    Tour tour{GENERATE(false, true), false};
    const auto open_map = [&](std::string_view name, const RunSpec& spec) {
        const Run& run = tour.start<PlayState>(Run{spec}, PlayOptions{}).run();
        tour.over_level = run.game() == Game::Platformer;
        tour.wait(200);
        tour.tap(Key::M);
        tour.settle();
        tour.look(name);
    };
    open_map("map-dungeon", DungeonOptions{.seed = 7});
    open_map("map-level", LevelOptions{.seed = 7});
}

TEST_CASE("Show me, a stuck bot and a replay hold their text") {
    Tour tour{GENERATE(false, true), false};
    tour.over_level = true;
    tour.start<PlayState>(Run{LevelOptions{.seed = 7}}, PlayOptions{});
    tour.tap(Key::Escape);
    tour.choose(1);
    tour.tap(Key::Escape);
    tour.look_down("take-over", 3);
    CHECK(tour.shows("show_me.watch_on"));
    // The level's own prompts would lie under the dialog's hint.
    CHECK_FALSE(tour.shows("prompt.jump"));

    tour.start<PlayState>(
        on_level("....................\n.M.................F\n###...............##\n"),
        PlayOptions{.bot = true});
    wait_for_dialog(tour);
    tour.look("bot-stuck");

    Run run{DungeonOptions{.seed = 7}};
    ReplayRecorder recorder{run.spec()};
    for (int tick = 0; tick < 60; ++tick) {
        run.step({});
        recorder.add({}, run);
    }
    tour.start<PlayState>(Run{run.spec()},
                          PlayOptions{.replay = std::make_shared<const Replay>(recorder.replay())});
    tour.tap(Key::Enter);
    tour.look("replay-paused");
    tour.tap(Key::Enter);
    wait_for_dialog(tour);
    tour.look("replay-over");
    CHECK(tour.shows("watch.replay_over"));
}

TEST_CASE("every relic holds its text in an offer") {
    Tour tour{GENERATE(false, true), false};
    // Some are offered only to whoever holds another.
    Relics held;
    for (int offer = 0; offer < relic_count; ++offer) {
        const AdventureOptions options{.seed = 7};
        Run::Tally tally{.stage = 2, .brought = {.relics = held}};
        tally.journey.arrive(options, 2, tally.brought);
        const Run run{options, tally, RunSpec{options}.stage(2)};
        if (run.choice() == nullptr) break;
        tour.start<PlayState>(run, PlayOptions{});
        for (const Ware& ware : run.choice()->wares) {
            if (ware.kind != Ware::Kind::Relic) continue;
            tour.wait(30);
            tour.look("offer-" + name(ware.relic));
            tour.tap(Key::Right);
            held.add(ware.relic);
        }
    }
    CHECK(held.size() == relic_count - std::ranges::count_if(all_relics.members(), is_rare));
}

TEST_CASE("every hardship and every kit holds its text at the signpost") {
    Tour tour{GENERATE(false, true), false};
    tour.storage.add_progress(
        {.home = Siblings::first(sibling_count), .hardships_open = hardship_count});
    tour.start<WarrenState>();
    tour.wait(5);
    tour.tap(Key::Up);
    tour.down();
    for (const auto& [row, turns] :
         {std::pair{"kit", 6}, {"hardship", hardship_count}, {"seed", 1}}) {
        tour.down();
        for (int turn = 0; turn < turns; ++turn) {
            tour.tap(Key::Right);
            tour.look(fmt::format("plan-{}-{}", row, turn));
        }
    }
}

TEST_CASE("the adventure's hints and HUDs hold their text and its pause shows every row") {
    Tour tour{GENERATE(false, true), false};
    std::set<std::string> seen;
    for (const int stage : {3, 1})
        CHECK(watch_stage(tour, {.seed = 7, .stage = stage}, 900, seen) > 3);

    tour.start<PlayState>(Run{AdventureOptions{.seed = 7, .stage = 10}},
                          PlayOptions{.saves = true});
    tour.tap(Key::Escape);
    tour.look("adventure-pause");
    CHECK(tour.shows("play.show_me"));
    CHECK(tour.shows("play.save_and_title"));
}

TEST_CASE("all that whole adventures say holds its text", "[.sweep]") {
    Tour tour{GENERATE(false, true), false};
    std::set<std::string> seen;
    for (const int seed : {7, 8, 9}) {
        for (int stage = 1; stage <= 10; ++stage)
            watch_stage(tour, {.seed = seed, .stage = stage}, 40'000, seen);
    }
    CHECK(seen.size() > 80);
}

} // namespace burrowbound::rare_screens_test
