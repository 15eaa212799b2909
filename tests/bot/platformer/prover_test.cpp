#include "bot/platformer/prover.hpp"

#include "bot/platformer/proving.hpp"
#include "support/catch.hpp"
#include "support/platformer_play.hpp"
#include "support/replaying.hpp"

#include <burrowbound/level_maker.hpp>

namespace burrowbound::bot {
namespace {

using namespace testing;
using platformer::World;
using Rows = std::vector<std::string>;

constexpr LevelSearch walking{.plain_jumps = true};

Verdict verdict_on(const Rows& rows, const LevelSearch& search = {}) {
    return prove(world_from(rows), search).verdict;
}

World generated_world(LevelOptions options, int seed) {
    options.seed = Seed::parse(std::to_string(seed));
    return world_of(generate_level(options));
}

/// Checked here again, without trusting the prover's own replay.
bool wins_with_plain_jumps(World world, const Proof& proof) {
    for (const Input input : proof.inputs) {
        const bool airborne = world.hero().stance == platformer::Stance::Air;
        const Events events = world.step(input);
        if (input.holds(Button::Run) || (airborne && events.has(Event::Jumped))) return false;
    }
    return proof.verdict == Verdict::Proven && world.status() == Status::Won && world.deaths() == 0;
}

void require_all_proven(const LevelOptions& options, int count) {
    for (int seed = 1; seed <= count; ++seed) {
        const World world = generated_world(options, seed);
        CAPTURE(seed, options.stage);
        REQUIRE(wins_with_plain_jumps(world, prove(world, walking)));
    }
}

void require_extremes_proven(int count) {
    for (const auto chance : {&LevelOptions::chasm, &LevelOptions::pillar, &LevelOptions::block,
                              &LevelOptions::snail}) {
        for (const Chance value : {Chance{1, 2}, Chance{1, 1}}) {
            LevelOptions options;
            options.*chance = value;
            require_all_proven(options, count);
        }
    }
}

TEST_CASE("generated levels are won with plain jumps") {
    require_all_proven({}, 300);
    for (int stage = 2; stage <= level_stages + 1; ++stage)
        require_all_proven({.stage = stage}, 20);
    require_extremes_proven(20);
    require_all_proven({.width = 5000}, 1);
    require_all_proven({.height = 100}, 5);
}

TEST_CASE("so are many more", "[.sweep]") {
    for (int stage = 1; stage <= level_stages; ++stage)
        require_all_proven({.stage = stage}, 20'000);
    require_extremes_proven(2000);
}

TEST_CASE("raw levels get a definite verdict, and about three in ten are broken") {
    std::array<int, 3> counts{};
    for (int seed = 1; seed <= 200; ++seed) {
        ++counts[index_of(prove(generated_world({.raw = true}, seed), walking).verdict)];
    }
    CHECK(counts[index_of(Verdict::Unknown)] == 0);
    CHECK(counts[index_of(Verdict::Unbeatable)] > 45);
    CHECK(counts[index_of(Verdict::Unbeatable)] < 85);
}

TEST_CASE("a gap of three columns needs more than plain jumps") {
    const World world = world_from({"M.......F", "####...##"});
    const Proof proof = prove(world, walking);
    CHECK(proof.verdict == Verdict::Unbeatable);
    CHECK(proof.stuck_at == Point{3, 0});
    CHECK(phrase(proof.reason) == "the flag is out of reach with plain jumps");
    CHECK(prove(world).verdict == Verdict::Proven);
    CHECK(verdict_on({"M..g...gF", "####...##"}, walking) == Verdict::Unbeatable);
}

TEST_CASE("impossible levels are shown to be so") {
    const std::string wall = "......#..";
    const auto [name, rows] = GENERATE_COPY(table<std::string, Rows>({
        {"a wall too high", {wall, wall, wall, wall, "M.....#.F", "#########"}},
        {"a gap too wide", {"M...........F", "####........#"}},
        {"a sealed finish", {"....###.", "M...#F#.", "########"}},
        {"a low ceiling over a gap", {"#########", "M.......F", "###....##"}},
        {"a start over a chasm", {"M...F", ".####"}},
        {"a field of spikes", {"M.^^^^^^^^^^.F", "##############"}},
        {"a key behind its lock", {"#######", "M.$.&.F", "#######"}},
        {"a lock with no key", {"M.$.F", "#####"}},
        {"a sealed lock", {"......###", "M.&.F.#$#", "#########"}},
    }));
    CAPTURE(name);
    CHECK(verdict_on(rows) == Verdict::Unbeatable);
    CHECK(verdict_on(rows, walking) == Verdict::Unbeatable);
}

TEST_CASE("a block over the take-off makes a safe gap fatal") {
    CHECK(verdict_on({".........", "M.......F", "####..###"}, walking) == Verdict::Proven);
    CHECK(verdict_on({"SSSSSS...", "M.......F", "####..###"}, walking) == Verdict::Unbeatable);
}

TEST_CASE("the bot uses whatever a level offers") {
    const std::string wall = "......#..";
    const std::string ladder = ".....=#..";
    const auto [name, rows] = GENERATE_COPY(table<std::string, Rows>({
        {"a bounce", {wall, wall, wall, wall, "M...g.#.F", "#########"}},
        {"a spring", {wall, wall, wall, wall, wall, "M...~.#.F", "#########"}},
        {"a ladder", {ladder, ladder, ladder, ladder, ladder, "M....=#.F", "#########"}},
        {"a hidden block", {wall, wall, wall, "....2.#..", wall, "M.....#.F", "#########"}},
        {"a drop", {"M.....", "#%####", "#.####", "#...F#", "######"}},
        {"a shot", {"M...........F", ".............", "............B", "###.........#"}},
        {"a way round a floor", {"F..", "#..", "...", "M..", "#.."}},
        {"a way back", {"......&", ".......", "$.F.M..", "#######"}},
        {"a key over a chasm", {".....&.....", "M........$F", "####...####"}},
        {"ledge grace", {"M..........F", "####.......#"}},
    }));
    CAPTURE(name);
    const World world = world_from(rows);
    const Proof proof = prove(world);
    CHECK(proof.verdict == Verdict::Proven);
    CHECK(replays_to_win(world, proof.inputs));
    CHECK_FALSE(find_impasse(world, false));
}

TEST_CASE("the bot fetches and finds what it needs") {
    const auto corridor = [](char block, int spikes) {
        const std::string roof = "...." + std::string(spikes + 5, '#');
        std::string with_block = roof;
        with_block[1] = block;
        return Rows{roof,
                    roof,
                    with_block,
                    roof,
                    roof,
                    "M...." + std::string(spikes, '^') + "...F",
                    std::string(spikes + 9, '#')};
    };
    const std::string wall = ".......#####";
    const auto [name, rows] = GENERATE_COPY(table<std::string, Rows>({
        {"a star for spikes", corridor('L', 15)},
        {"nearly all of a star", corridor('L', 50)},
        {"a shield for spikes", corridor('@', 8)},
        {"a shield from far back",
         {".@" + std::string(40, '.') + "#######", std::string(42, '.') + "#######",
          std::string(42, '.') + "#######", std::string(30, '.') + "M..............y..F",
          std::string(49, '#')}},
        {"hidden stairs",
         {"..........F.", wall, wall, wall, "...2...#####", wall, wall, ".....2.#####", wall,
          "M......#####", "############"}},
        {"longer hidden stairs",
         {"..........F.", wall, wall, ".....2.#####", wall, wall, "...2...#####", wall, wall,
          ".2.....#####", wall, wall, "...2...#####", wall, "M......#####", "############"}},
    }));
    CAPTURE(name);
    World world = world_from(rows);
    const Proof proof = prove(world);
    REQUIRE(proof.verdict == Verdict::Proven);
    for (const Input input : proof.inputs) REQUIRE_FALSE(world.step(input).has(Event::HeroDied));
    CHECK(world.status() == Status::Won);
}

std::optional<World> jumbled_world(int seed) {
    return world_with(jumbled_level(seed), seed % 2 == 0 ? classic_hero() : wild_hero(seed));
}

void require_bot_matches_random_buttons(int last_seed) {
    int won_at_random = 0;
    for (int seed = 1; seed <= last_seed; ++seed) {
        const auto world = jumbled_world(seed);
        if (!world || !random_buttons_win(*world, seed, 300)) continue;
        ++won_at_random;
        CAPTURE(seed);
        REQUIRE(prove(*world).verdict == Verdict::Proven);
    }
    CHECK(won_at_random > last_seed / 3);
}

TEST_CASE("the bot proves whatever random buttons win") { require_bot_matches_random_buttons(300); }

TEST_CASE("and so in many more jumbled levels", "[.sweep]") {
    require_bot_matches_random_buttons(20'000);
}

TEST_CASE("a stuck search goes back to its first states") {
    const int seed = GENERATE(4433, 12'534, 12'559);
    CHECK(prove(jumbled_world(seed).value()).verdict == Verdict::Proven);
}

TEST_CASE("ledge grace is tried even from below the level's last row") {
    CHECK(prove(jumbled_world(1829).value()).verdict == Verdict::Proven);
}

TEST_CASE("the bot takes over from any state of play") {
    for (int seed = 1; seed <= 40; ++seed) {
        World world = generated_world({.stage = seed % level_stages + 1}, seed);
        Masher masher(seed);
        for (int tick = 0; tick < 40 * seed; ++tick) world.step(masher.next());
        CAPTURE(seed);
        // The hero may be past saving here, but the level can still be won after the death.
        const Proof from_here = prove(world, {.step_budget = 20'000});
        REQUIRE(from_here.verdict != Verdict::Unbeatable);
        REQUIRE(replays_to_win(world, from_here.inputs) == (from_here.verdict == Verdict::Proven));
        REQUIRE(prove(world.at_safe_point()).verdict == Verdict::Proven);
    }
}

TEST_CASE("the bot waits out a death, and has nothing to do after a win") {
    World world = world_from({"M....F", "##.###"});
    REQUIRE(hold_until(world, Button::Right, Event::HeroDied) > 0);
    const Proof proof = prove(world);
    REQUIRE(proof.verdict == Verdict::Proven);
    for (const Input input : proof.inputs) world.step(input);
    CHECK(prove(world).verdict == Verdict::Proven);
    CHECK(prove(world).inputs.empty());
}

TEST_CASE("an enemy that cannot be passed gives unknown, even with the assist on") {
    World world = world_from({"#########", "M...y...F", "#########"});
    world.set_invulnerable(true);
    const Proof proof = prove(world, {.step_budget = 30'000});
    CHECK(proof.verdict == Verdict::Unknown);
    CHECK(phrase(proof.reason) == "no way on to the flag was found");
    CHECK(proof.steps >= 30'000);
}

TEST_CASE("a proof is the same however it is sliced") {
    for (int seed = 1; seed <= 24; ++seed) {
        const World world =
            seed % 2 == 0 ? generated_world({.raw = true}, seed) : world_of(jumbled_level(seed));
        const LevelSearch limits{.plain_jumps = seed % 3 != 0, .step_budget = 5000};
        const Proof whole = prove(world, limits);
        const auto prover = prover_for(world, limits);
        std::optional<Proof> sliced;
        int slices = 0;
        for (; !sliced; ++slices) sliced = prover->advance(seed);
        CAPTURE(seed);
        CHECK(slices > 1);
        CHECK(sliced->verdict == whole.verdict);
        CHECK(sliced->inputs == whole.inputs);
        CHECK(sliced->steps == whole.steps);
        CHECK(sliced->stuck_at == whole.stuck_at);
    }
}

TEST_CASE("a level always gets the same proof") {
    const World world = generated_world({.stage = level_stages}, 1);
    CHECK(prove(world).inputs == prove(world).inputs);
}

} // namespace
} // namespace burrowbound::bot
