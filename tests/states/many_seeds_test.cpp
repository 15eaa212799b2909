#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include "bot/run_pilot.hpp"
#include "bot/stage_measures.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/lab/many_seeds.hpp"

namespace burrowbound::many_seeds_test {
namespace {

using lab::Measure;
using lab::Sampler;
using testing::GameDriver;

Sampler sampled(const lab::Subject& subject, Measure measure, int seeds,
                std::int64_t slice = Sampler::work_per_tick) {
    Sampler sampler{subject, measure};
    while (sampler.count() < seeds) {
        std::int64_t work = slice;
        sampler.advance(work);
    }
    return sampler;
}

double mean_of(const lab::Subject& subject, Measure measure, int seeds = Sampler::seeds) {
    return std::stod(lab::mean_text(sampled(subject, measure, seeds)));
}

const lab::ManySeeds& view_of(const GameDriver& game) {
    return dynamic_cast<const lab::ManySeeds&>(*game.machine->states().back());
}

/// Clicks the prompt, row or label that reads so.
void click_on(GameDriver& game, std::string_view label) {
    std::optional<Point> found;
    game.context.ui.font.proofreader = [&](const Canvas&, std::string_view line, Rect area,
                                           TextStyle) {
        if (line == label) found = area.centre();
    };
    game.machine->draw();
    game.context.ui.font.proofreader = {};
    CAPTURE(label);
    REQUIRE(found);
    game.send(device::Clicked{*found});
    game.wait();
}

void open_many_seeds(GameDriver& game) {
    click_on(game, "Menu");
    game.settle();
    click_on(game, "Many seeds");
}

} // namespace

TEST_CASE("a sample is what the generator and the bot give for that seed") {
    const LevelOptions level{.seed = 40, .raw = true, .width = 30, .chasm = {1, 3}};
    const Sampler verdicts = sampled(level, Measure::Verdict, 12);
    const Sampler gaps = sampled(level, Measure::WidestGap, 12);
    const DungeonOptions floor{.seed = 40, .pack = Pack::built_in("adventure").value()};
    const Sampler ends = sampled(floor, Measure::DeadEnds, 12);
    CHECK(verdicts.tally().size() == 2);
    for (int index = 0; index < 12; ++index) {
        const auto own = std::get<LevelOptions>(gaps.subject_of(index));
        CHECK(own.seed == Seed{40}.plus(index));
        CHECK(gaps[index].value == widest(gap_widths(generate_level(own))));
        CHECK(verdicts[index].value == static_cast<int>(bot::prove_stage(Run{own}, true).verdict));
        CHECK(ends[index].value == dead_ends(DungeonGenerator::generate(
                                       std::get<DungeonOptions>(ends.subject_of(index)))));
    }
}

TEST_CASE("the histograms bear out the classroom's claims") {
    const DungeonOptions raw{.raw = true};
    // Three open sides, each skipped with a chance of 2/5.
    CHECK(std::abs(sampled(raw, Measure::Rooms, 1'000).tally().at(1) - 64) < 25);
    CHECK(sampled(DungeonOptions{}, Measure::Rooms, 200).tally() == std::map<int, int>{{10, 200}});
    CHECK(mean_of(raw, Measure::Regrowths, 200) == 0);
    CHECK(mean_of(DungeonOptions{}, Measure::Regrowths, 200) > 0.1);
    CHECK(mean_of(raw, Measure::QueuedTwice, 200) == 0);
    CHECK(mean_of(DungeonOptions{.raw = true, .mark = Marking::Taken}, Measure::QueuedTwice, 200) >
          1);
    // A stack takes the last direction first, and that is right.
    CHECK(mean_of(DungeonOptions{.raw = true, .order = Order::Stack, .no_shuffle = true},
                  Measure::Lean) >
          mean_of(DungeonOptions{.raw = true, .order = Order::Stack}, Measure::Lean) + 1);
    CHECK(mean_of(DungeonOptions{.rooms = 50, .order = Order::Stack}, Measure::Depth, 50) >
          mean_of(DungeonOptions{.rooms = 50}, Measure::Depth, 50) + 3);
    // Of 100 columns, 6/7 are ground, and 1/8 of those are pillars.
    CHECK(std::abs(mean_of(LevelOptions{.raw = true}, Measure::Pillars, 200) - 10.7) < 0.8);
    CHECK(mean_of(LevelOptions{.raw = true}, Measure::Repairs, 50) == 0);
    CHECK(mean_of(LevelOptions{.chasm = {1, 2}}, Measure::Repairs, 50) > 10);
}

TEST_CASE("a large world is spread over ticks, and one too large is refused") {
    Sampler large{DungeonOptions{.rooms = 20'000}, Measure::Rooms};
    int ticks = 0;
    for (; large.count() == 0; ++ticks) {
        std::int64_t work = Sampler::work_per_tick;
        large.advance(work);
    }
    CHECK(ticks > 4);
    CHECK(large[0].value == 20'000);
    const Sampler huge{LevelOptions{.width = 1'000'000}, Measure::Chasms};
    CHECK(huge.too_large());
    CHECK(huge.done());
}

TEST_CASE("every value of both sides falls in exactly one bar") {
    const int rooms = GENERATE(1, 10, 300);
    const Measure measure = GENERATE(Measure::Lean, Measure::Depth);
    const std::array sides{
        sampled(DungeonOptions{.rooms = rooms}, measure, 30),
        sampled(DungeonOptions{.rooms = rooms, .order = Order::Stack}, measure, 20)};
    const lab::Histogram chart{sides, measure, {0, 0, 160, 50}};
    for (const Sampler& side : sides) {
        int held = 0;
        for (const lab::Bar bar : chart.bars()) held += bar.count_in(side);
        CHECK(held == side.count());
    }
    CHECK(chart.area_of(static_cast<int>(chart.bars().size()) - 1).right() <= 160);
}

TEST_CASE("A is pinned, B is changed, and a picked seed opens with its own side's settings") {
    GameDriver game;
    const auto& stepper = game.start<DungeonGenState>(DungeonOptions{.seed = 7});
    const auto press = [&, pad = GENERATE(false, true)](Key key, PadButton button, int times = 1) {
        for (; times > 0; --times, game.wait()) pad ? game.tap(button) : game.tap(key);
    };
    open_many_seeds(game);
    press(Key::P, PadButton::X);
    press(Key::Down, PadButton::Down);
    press(Key::Right, PadButton::Right);
    press(Key::Escape, PadButton::B);
    game.wait(10);
    const auto sides = view_of(game).sides();
    REQUIRE(sides.size() == 2);
    CHECK(sides[0].subject() == lab::Subject{DungeonOptions{.seed = 7}});
    CHECK(sides[1].subject() == lab::Subject{DungeonOptions{.seed = 7, .raw = true}});

    press(Key::Right, PadButton::Right, 3);
    press(Key::Enter, PadButton::A);
    CHECK_FALSE(game.dialog_open());
    CHECK(stepper.command() == "burrowbound lab dungeon --seed 8 --raw");
    CHECK(stepper.step() == 0);

    open_many_seeds(game);
    game.wait(5);
    press(Key::Down, PadButton::Down);
    press(Key::Enter, PadButton::A);
    CHECK(stepper.command() == "burrowbound lab dungeon --seed 10");
}

TEST_CASE("with clicks alone, a bar leads to a level that cannot be won") {
    GameDriver game;
    const auto& stepper = game.start<LevelGenState>(
        LevelOptions{.seed = 1, .raw = true, .width = 20, .chasm = {1, 4}});
    open_many_seeds(game);
    click_on(game, "Widest gap");
    game.wait(20);
    game.send(device::Clicked{view_of(game).histogram().area_of(1).centre()});
    game.wait();
    game.send(device::Clicked{{40, 30}});
    REQUIRE_FALSE(game.dialog_open());
    game.tap(Key::End);
    CHECK(stepper.sentence().starts_with("The bot can get no further"));
}

} // namespace burrowbound::many_seeds_test
