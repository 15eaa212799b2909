#include "base/limits.hpp"
#include "bot/platformer/model_player.hpp"
#include "bot/platformer/prover.hpp"
#include "bot/platformer/win_measures.hpp"
#include "support/burrower_play.hpp"
#include "support/catch.hpp"

namespace burrowbound::bot {
namespace {

using namespace testing;
using platformer::World;
using Rows = std::vector<std::string>;

struct Played {
    World end;
    EventLog log;

    void step(Input input) {
        for (const PlacedEvent& placed : end.step(input)) log.events.push_back(placed.event);
    }
    bool won() const { return end.status() == Status::Won; }
    int wounds() const { return end.inventory().count("wound"); }
};

Played proven_win(const World& world, const LevelSearch& search = {}) {
    const Proof proof = prove(world, search);
    INFO("stuck at " << proof.stuck_at.x << ", " << proof.stuck_at.y);
    REQUIRE(proof.verdict == Verdict::Proven);
    Played played{world};
    for (const Input input : proof.inputs) played.step(input);
    REQUIRE(played.won());
    return played;
}

Played played_as(Player player, const World& world, std::uint64_t seed) {
    const auto model = model_player(world, player, Rng{seed});
    Played played{world};
    while (played.end.status() == Status::Playing) {
        const auto input = model->choose(played.end);
        if (!input) break;
        played.step(*input);
    }
    return played;
}

World gap_of(int columns) {
    const std::string gap(static_cast<std::size_t>(columns), '.');
    return burrower_in(
        {"......" + gap + "......", ".M...." + gap + "....F.", "######" + gap + "######"});
}

const Rows with_prizes{"........................", "..........c.............",
                       ".........###....o.......", "........................",
                       ".....o..................", ".M....................F.",
                       "########################"};

TEST_CASE("the bot finds each of the burrower's moves where nothing else will do") {
    const auto uses = [](Event event, const Rows& rows) {
        INFO(rows[rows.size() - 2]);
        const Played played = proven_win(burrower_in(rows));
        CHECK(played.wounds() == 0);
        return played.log.count(event);
    };
    CHECK(uses(Event::Dashed, {"..................", ".M..............F.", "#####.......######"}) >
          0);
    CHECK(uses(Event::Dived, {"##############", "......##......", ".M....##....F.",
                              "###::::::::###", "###::::::::###", "##############"}) > 0);
    CHECK(uses(Event::Surfaced, {"........::.....::...........", "........::.....::...........",
                                 ".M......::.....::.........F.", "#####...::.....::......#####"}) >
          1);
    CHECK(uses(Event::SwordBounced,
               {"######################", "......................", "......................",
                "......................", ".M..................F.", "####^^^^^^^^^^^^^^####",
                "######################"}) > 0);
    Rows chimney{"##########", "#.......F#"};
    chimney.insert(chimney.end(), 14, "#...######");
    chimney.insert(chimney.end(), {"#.M.######", "##########"});
    CHECK(uses(Event::WallKicked, chimney) > 2);
}

TEST_CASE("it waits for what keeps time, and trusts what gives way") {
    for (const std::string middle : {".mmm,,,,,,,,,,..", "..,,,,,,,,,,mmm.", "...NN.....ZZ....",
                                     "...__.....__....", "....n......n....", "....z.....z....."}) {
        INFO(middle);
        const std::string sky(middle.size(), '.');
        CHECK(proven_win(burrower_in({".M.." + sky + "..F.", "####" + middle + "####"})).wounds() ==
              0);
    }
}

TEST_CASE("it takes a hit only if it must, and never its last") {
    const Rows tunnel{"############", "############", ".M...O....F.", "############"};
    const Rows hall{"............", "............", ".M...O....F.", "############"};
    CHECK(proven_win(burrower_in(hall)).wounds() == 0);
    CHECK(proven_win(burrower_in(tunnel)).log.count(Event::HeroHurt) == 1);
    CHECK(prove(burrower_in(tunnel, {.health = 1}), {.step_budget = 100'000}).verdict ==
          Verdict::Unknown);
}

TEST_CASE("it carries on from a fall that it cannot prevent") {
    World world = gap_of(4);
    while (world.hero().position.y <= world.terrain().height() * platformer::tile) {
        world.step(world.hero().stance == platformer::Stance::Air ? Button::Down | Button::Burrow
                                                                  : Button::Right);
    }
    REQUIRE_FALSE(world.is_dying());
    CHECK(proven_win(world).log.count(Event::HeroFell) == 1);
}

TEST_CASE("only rock all round makes a level unbeatable for the burrower") {
    const LevelSearch briefly{.step_budget = 20'000};
    CHECK(prove(burrower_in({"#####....", "#.M.#..F.", "#########"})).verdict ==
          Verdict::Unbeatable);
    CHECK(prove(burrower_in({"#####....", "#.M.:..F.", "#########"})).verdict == Verdict::Proven);
    CHECK(prove(gap_of(14), briefly).verdict == Verdict::Unknown);
}

TEST_CASE("the bot goes by way of any cell, or of all the prizes near its way") {
    const World world = burrower_in(with_prizes);
    CHECK(proven_win(world).end.inventory().count("golden_carrot") == 0);
    const Played aimed = proven_win(world, {.by_way_of = {{10, 1}}});
    CHECK(aimed.end.inventory().count("golden_carrot") == 1);
    const Played thorough = proven_win(world, {.thorough = true});
    CHECK(thorough.end.inventory().count("golden_carrot") == 1);
    CHECK(thorough.log.count(Event::CoinTaken) == 2);
}

TEST_CASE("slack is the number of ticks on which a press works") {
    // Run for so many ticks, then jump and hold on.
    const World world = gap_of(4);
    const auto attempt = [&](int run_up) {
        std::vector<Input> inputs;
        for (World played = world; played.status() == Status::Playing;) {
            inputs.push_back(std::ssize(inputs) < run_up ? Button::Right
                                                         : Button::Right | Button::Jump);
            played.step(inputs.back());
            if (played.is_dying() || inputs.size() > 400) return std::vector<Input>{};
        }
        return inputs;
    };
    std::vector<int> working;
    for (int run_up = 20; run_up < 80; ++run_up) {
        if (!attempt(run_up).empty()) working.push_back(run_up);
    }
    REQUIRE(in_range(static_cast<int>(working.size()), 2, 12));
    for (const int run_up : {working.front(), working.back()}) {
        const WinMeasures measures = measure_win(world, attempt(run_up));
        CHECK(measures.slack == std::ssize(working));
        CHECK(measures.jumps == 1);
        CHECK(measures.path > 13 * tile_size + 40);
    }
}

TEST_CASE("the bot prefers a roomy win") {
    for (int columns = 1; columns <= 7; ++columns) {
        const World world = gap_of(columns);
        CHECK(measure_win(world, prove(world).inputs).slack >= 10);
    }
    const World widest = gap_of(9);
    const Proof proof = prove(widest);
    REQUIRE(proof.verdict == Verdict::Proven);
    CHECK(measure_win(widest, proof.inputs).slack < 10);
}

TEST_CASE("a burrower's proof is the same however the work is divided") {
    for (const bool thorough : {false, true}) {
        const World world = burrower_in(with_prizes);
        const auto prover = prover_for(world, {.thorough = thorough});
        std::optional<Proof> proof;
        int slices = 0;
        for (; !proof; ++slices) proof = prover->advance(20);
        CHECK(slices > 10);
        CHECK(proof->inputs == prove(world, {.thorough = thorough}).inputs);
    }
}

TEST_CASE("the models lose hearts where a level is tight, and none where it is roomy", "[slow]") {
    const auto wounds = [](Player player, const World& world) {
        int total = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed)
            total += played_as(player, world, seed).wounds();
        return total;
    };
    CHECK(wounds(Player::Steady, gap_of(2)) == 0);
    CHECK(wounds(Player::Novice, gap_of(2)) == 0);
    CHECK(wounds(Player::Steady, gap_of(6)) == 0);
    const int steady = wounds(Player::Steady, gap_of(9));
    CHECK(steady > 0);
    CHECK(wounds(Player::Novice, gap_of(9)) > steady);
    CHECK(wounds(Player::Bot, gap_of(9)) == 0);
    CHECK(played_as(Player::Steady, burrower_in(with_prizes), 1).log.count(Event::CoinTaken) == 2);
}

TEST_CASE("the masher jumps and swings, and never burrows") {
    const Played easy = played_as(
        Player::Masher,
        burrower_in({"....#.................", ".M..#.......E.......F.", "################..####"}),
        1);
    CHECK(easy.won());
    CHECK(easy.log.count(Event::SwordSwung) > 2);
    const Played hard = played_as(Player::Masher, gap_of(7), 1);
    CHECK_FALSE(hard.won());
    CHECK(hard.log.count(Event::Dashed) == 0);
}

} // namespace
} // namespace burrowbound::bot
