#include "bot/platformer/reach.hpp"

#include "bot/platformer/prover.hpp"
#include "bot/platformer/proving.hpp"
#include "support/catch.hpp"
#include "support/platformer_play.hpp"

#include <bitset>
#include <limits>

namespace burrowbound::bot {
namespace {

using namespace testing;
using namespace platformer::piloting;
using platformer::GoalKind;
using platformer::Stance;
using platformer::World;

bool is_within_reach(const World& world, Reach& reach) {
    const platformer::Body& hero = world.hero();
    const bool standing = hero.stance == Stance::Ground && !world.is_dying();
    // Peaks show an error of a fraction of a pixel, which floors would mostly hide.
    const bool peaking = hero.stance == Stance::Air && hero.velocity.y == 0 &&
                         hero.ledge_grace == 0 && !world.is_dying();
    return (!standing || reach.may_stand_at(hero.position)) &&
           (!peaking || reach.may_peak_at(hero.position)) &&
           (!world.has_key() || reach.may_reach(GoalKind::Key)) &&
           (world.status() != Status::Won || reach.may_reach(GoalKind::Flag));
}

void require_sound(int first_seed, int last_seed, bool wild) {
    int impasses = 0;
    for (int seed = first_seed; seed <= last_seed; ++seed) {
        const bool plain = seed % (wild ? 2 : 4) != 0;
        const auto start = world_with(jumbled_level(seed), wild ? wild_hero(seed) : classic_hero());
        if (!start) continue;
        Reach reach{*start, plain, true};
        run_to_end(reach);
        CAPTURE(seed);
        bool stays_within = true;
        bool won = false;
        play_at_random(*start, plain, seed, 150, [&](const World& world) {
            won = won || world.status() == Status::Won;
            return stays_within = stays_within && is_within_reach(world, reach);
        });
        REQUIRE(stays_within);

        // The bot's attempt is a second witness, and one that aims for the hard places.
        World world = *start;
        const Proof proof = prove(world, {.plain_jumps = plain, .step_budget = 5000});
        REQUIRE(std::ranges::all_of(proof.inputs, [&](Input input) {
            world.step(input);
            return is_within_reach(world, reach);
        }));
        if (won || proof.verdict == Verdict::Proven) REQUIRE_FALSE(find_impasse(*start, plain));
        if (proof.verdict == Verdict::Unbeatable) ++impasses;
    }
    // An analysis that called everything reachable would pass the checks above.
    CHECK(impasses > (last_seed - first_seed) / 5);
}

TEST_CASE("whatever play reaches, the analysis calls reachable") { require_sound(1, 60, false); }

TEST_CASE("and so for any hero") { require_sound(1, 80, true); }

TEST_CASE("and so in many more levels", "[.sweep]") {
    require_sound(61, 6000, false);
    require_sound(81, 6000, true);
}

void require_same_with_a_goal(int first_seed, int last_seed) {
    int compared = 0;
    for (int seed = first_seed; seed <= last_seed; ++seed) {
        const auto start =
            world_with(jumbled_level(seed), seed % 3 == 0 ? classic_hero() : wild_hero(seed));
        if (!start) continue;
        const bool plain = seed % 2 == 0;
        Reach all{*start, plain, true};
        run_to_end(all);
        Reach aimed{*start, plain, true};
        std::int64_t work = std::numeric_limits<std::int64_t>::max();
        aimed.run(work, GoalKind::Flag);
        CAPTURE(seed);
        REQUIRE(aimed.may_reach(GoalKind::Flag) == all.may_reach(GoalKind::Flag));
        if (all.may_reach(GoalKind::Flag)) continue;
        ++compared;
        REQUIRE(aimed.may_reach(GoalKind::Key) == all.may_reach(GoalKind::Key));
        int differences = 0;
        for (int x = 0; x < start->terrain().width(); ++x) {
            for (int y = 0; y < start->terrain().height(); ++y) {
                const Point feet = platformer::feet_in({x, y});
                differences += int{aimed.may_stand_at(feet) != all.may_stand_at(feet)};
            }
        }
        REQUIRE(differences == 0);
    }
    CHECK(compared > (last_seed - first_seed) / 10);
}

TEST_CASE("the flights that are left out on the way to a goal would have met nothing") {
    require_same_with_a_goal(1, 60);
}

TEST_CASE("nor would they in many more levels", "[.sweep]") { require_same_with_a_goal(61, 3000); }

TEST_CASE("open cells lead to every goal that the arcs reach") {
    int walled_in = 0;
    for (int seed = 1; seed <= 150; ++seed) {
        const auto start = world_with(jumbled_level(seed), wild_hero(seed));
        if (!start) continue;
        const bool lock_may_open = seed % 2 == 0;
        Reach reach{*start, false, lock_may_open};
        run_to_end(reach);
        ReachMap map{*start, lock_may_open};
        map.flood(start->hero().position);
        CAPTURE(seed);
        for (const GoalKind goal : {GoalKind::Key, GoalKind::Lock, GoalKind::Flag}) {
            if (reach.may_reach(goal)) REQUIRE(map.has_met(goal));
        }
        if (!map.has_met(GoalKind::Flag)) ++walled_in;
    }
    CHECK(walled_in > 0);
}

TEST_CASE("operations on spans agree with the same on sets of bits") {
    using Bits = std::bitset<48>;
    const auto spans_of = [](Bits bits) {
        Spans spans;
        for (int x = 0; x < 48; ++x) {
            if (bits[x]) append(spans, {x, x});
        }
        return spans;
    };
    const auto same = [&](const Spans& spans, Bits bits) {
        return std::ranges::equal(spans, spans_of(bits), [](Span a, Span b) {
            return a.low == b.low && a.high == b.high;
        });
    };
    Rng rng{1};
    for (int round = 0; round < 300; ++round) {
        const Bits a{rng.next()};
        const Bits b{rng.next()};
        Spans rest = spans_of(a);
        remove(rest, spans_of(b));
        Spans both = spans_of(a);
        const int growth = insert(both, spans_of(b));
        REQUIRE(same(within(spans_of(a), spans_of(b)), a & b));
        REQUIRE(same(rest, a & ~b));
        REQUIRE(same(both, a | b));
        REQUIRE(growth == std::ssize(both) - std::ssize(spans_of(a)));
    }
}

} // namespace
} // namespace burrowbound::bot
