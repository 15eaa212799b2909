#include "bot/playthrough.hpp"
#include "bot/run_pilot.hpp"
#include "formats/stage_writer.hpp"
#include "formats/storage/saved_run.hpp"
#include "formats/storage/storage.hpp"
#include "support/burrower_play.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/memory_host.hpp"
#include "support/perishing.hpp"

#include <nlohmann/json.hpp>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

/// The first act and the choices after it.
Replay first_act(std::uint64_t seed) {
    const RunSpec spec = AdventureOptions{.seed = seed};
    Run run{spec};
    bot::RunPilot pilot{bot::Taste::Random};
    ReplayRecorder recorder{spec};
    while (run.tally().stage < 4 || run.choice()) {
        const Input input = run.status() == Status::Playing ? pilot.choose(run).value() : Input{};
        run.step(input);
        recorder.add(input, run);
    }
    return recorder.replay();
}

/// Twenty seconds each time, from somewhere on the bot's way. Restoring refuses a hero who is in a
/// wall or out of the world, and the bot must still be able to win.
void fidget_in_stages(int times) {
    for (int seed = 0; seed < times; ++seed) {
        CAPTURE(seed);
        Run run{
            AdventureOptions{.seed = seed, .stage = seed % 10 + 1, .terms = {.given = all_relics}}};
        while (run.choice()) run.step(bot::press_in_choice(run, bot::Taste::None));
        const std::vector<Input> win = bot::prove_stage(run, false).inputs;
        const int part = Rng{scramble(seed)}.below(static_cast<int>(win.size()) * 9 / 10);
        for (int tick = 0; tick < part; ++tick) run.step(win[tick]);
        Fidget fidget{static_cast<std::uint64_t>(seed)};
        for (int tick = 0; tick < 20 * ticks_per_second && run.status() != Status::Won; ++tick) {
            run.step(fidget.next() | (tick % 50 == 0 ? Input{Button::Tool} : Input{}));
            if (tick % 10 == 0)
                std::visit([](auto world) { world.restore(world.state()); }, run.world());
        }
        while (run.choice()) run.step(bot::press_in_choice(run, bot::Taste::None));
        while (run.inventory().health == 0) run.step({});
        if (run.status() == Status::Won) continue;
        CHECK(bot::prove_stage(run, false).verdict == bot::Verdict::Proven);
    }
}

} // namespace

TEST_CASE("either road at a fork leads into its biome, for the whole act") {
    for (const bool turn : {false, true}) {
        Run run{AdventureOptions{.seed = 2}};
        for (int tick = 0; tick < Choice::deaf_ticks; ++tick) run.step({});
        if (turn) run.step(Button::Right);
        const Biome biome = run.choice()->chosen().road.biome;
        CHECK((biome == std::get<SharedLevel>(run.spec().stage(1))->biome) == !turn);
        const Stage ahead = run.stage();
        run.step(Button::Jump);
        CHECK_FALSE(run.choice());
        CHECK((run.stage() == ahead) == !turn);
        CHECK(std::get<SharedLevel>(run.stage())->biome == biome);
        CHECK(std::get<SharedLevel>(run.stage_on_this_road(run.spec(), 2))->biome == biome);
    }
}

TEST_CASE("an adventure replays, and goes on from a save at any moment as it would have",
          "[slow]") {
    const auto replay = read_replay(as_json(first_act(4)));
    CHECK_FALSE(first_difference(replay));

    Run run{replay->spec};
    Run resumed = run;
    Rng rng{1};
    int saves_in_choices = 0;
    for (const ReplayTick tick : replay->ticks) {
        if (rng.below(run.choice() ? 10 : 1'500) == 0) {
            saves_in_choices += int{run.choice() != nullptr};
            resumed = run_from_json(JsonTree{run_to_json(resumed)}.root());
            REQUIRE(resumed.hash() == run.hash());
        }
        run.step(tick.input);
        resumed.step(tick.input);
    }
    CHECK(resumed.hash() == run.hash());
    CHECK(resumed.inventory().relics.size() >= 2);
    CHECK(saves_in_choices > 3);
}

TEST_CASE("the last heart costs half the purse in Story mode, and the run in Rogue mode") {
    Run story = about_to_perish(RunMode::Story);
    const int purse = story.inventory().count("coin");
    const int room = std::get<dungeon::World>(story.world()).room_index();
    while (story.status() == Status::Playing) story.step({});
    story.step({});
    CHECK(story.status() == Status::Playing);
    CHECK(std::get<dungeon::World>(story.world()).room_index() == room);
    CHECK(story.inventory().count("coin") == purse - purse / 2);
    CHECK(story.inventory().health == story.inventory().max_health);
    CHECK(story.deaths() == 1);

    Run rogue = about_to_perish(RunMode::Rogue);
    while (rogue.inventory().health > 0) rogue.step({});
    rogue.step(back_to_safe_point);
    for (int tick = 0; tick < 600; ++tick) rogue.step({});
    CHECK(rogue.perished());
}

TEST_CASE("the bot settles on one of two equal ways to an enemy", "[slow]") {
    const Run run{AdventureOptions{.seed = 1770}};
    CHECK(bot::play_through(run, bot::Player::Bot, bot::Taste::None).won());
}

TEST_CASE("a save whose choice does not fit is refused") {
    nlohmann::json save = parse_json(run_to_json(Run{AdventureOptions{.seed = 1}}));
    save["tally"]["journey"]["open"][0]["cursor"] = 2;
    CHECK_THROWS_AS(run_from_json(JsonField{save}), InputError);

    nlohmann::json classic = parse_json(run_to_json(Run{LevelOptions{.seed = 1}}));
    classic["tally"] = parse_json(run_to_json(Run{AdventureOptions{.seed = 1}}))["tally"];
    CHECK_THROWS_AS(run_from_json(JsonField{classic}), InputError);
}

TEST_CASE("each stage's line reads back with the adventure's hero, and is won") {
    const AdventureOptions options{.seed = 9};
    for (const int stage : {2, 3}) {
        std::string line;
        write_adventure_stage(line, options, stage, Format::Json);
        const auto json = nlohmann::json::parse(line);
        CHECK(json["stage"] == stage);
        CHECK(json["act"] == 1);
        CHECK(json["biome"].is_string());
        const auto spec = std::get<RunSpec>(read_document(line, "line"));
        CHECK(spec.hero.name == "burrower");
        CHECK(bot::prove_stage(Run{spec}, false).verdict == bot::Verdict::Proven);
    }
}

TEST_CASE("two copies of the game merge the warren's progress, even over a full disk") {
    MemoryStore store;
    Storage one{store};
    Storage other{store};
    one.add_progress({.home = {Sibling::Maple}, .enemies_met = {"bat"}, .hardships_open = 2});
    store.failing = "records";
    other.add_progress({.home = {Sibling::Moss}, .enemies_met = {"slime"}, .hardships_open = 1});
    CHECK(other.catch_up());
    store.failing.reset();
    CHECK_FALSE(other.catch_up());
    CHECK(one.load_records().progress == Progress{.home = {Sibling::Maple, Sibling::Moss},
                                                  .enemies_met = {"bat", "slime"},
                                                  .hardships_open = 2});
}

TEST_CASE("random buttons with every relic strand the rabbit in no stage", "[slow]") {
    fidget_in_stages(10);
}
TEST_CASE("nor does an hour of them", "[.sweep]") { fidget_in_stages(180); }
