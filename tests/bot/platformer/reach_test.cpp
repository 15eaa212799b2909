#include "bot/platformer/reach.hpp"

#include "bot/platformer/prover.hpp"
#include "bot/platformer/proving.hpp"
#include "support/catch.hpp"
#include "support/platformer_play.hpp"

#include <bitset>

namespace burrowbound::bot {
namespace {

using namespace testing;
using namespace platformer::piloting;
using platformer::GoalKind;
using platformer::Stance;
using platformer::World;

bool is_within_reach(const World& world, const Reach& reach) {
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

/// Plays on from states that random play has reached before, which gets much further than one go.
bool random_play_stays_within(const World& start, const Reach& reach, bool plain, int seed) {
    Masher masher(seed);
    Rng rng{scramble(seed)};
    std::map<std::pair<int, int>, int> found;
    std::vector<World> states{start};
    for (int round = 0; round < 150; ++round) {
        World world = states[rng.below(static_cast<int>(states.size()))];
        for (int tick = 0; tick < 80; ++tick) {
            const bool airborne = world.hero().stance == Stance::Air;
            const Input input = masher.next().pressed_since(plain ? Button::Run : Button::Use);
            if (world.step(input).has(Event::Jumped) && airborne && plain) break;
            if (!is_within_reach(world, reach)) return false;
            const Point cell = platformer::cell_of(world.hero().position);
            if (world.hero().stance != Stance::Air && ++found[{cell.x, cell.y}] == 1) {
                states.push_back(world);
            }
        }
    }
    return true;
}

void require_sound(int first_seed, int last_seed) {
    int impasses = 0;
    for (int seed = first_seed; seed <= last_seed; ++seed) {
        const bool plain = seed % 4 != 0;
        World world = world_of(jumbled_level(seed));
        Reach reach{world, plain, true};
        run_to_end(reach);
        CAPTURE(seed);
        REQUIRE(random_play_stays_within(world, reach, plain, seed));

        // The bot's attempt is a second witness, and one that aims for the hard places.
        const World start = world;
        const Proof proof = prove(start, {.plain_jumps = plain, .step_budget = 5000});
        REQUIRE(std::ranges::all_of(proof.inputs, [&](Input input) {
            world.step(input);
            return is_within_reach(world, reach);
        }));
        if (proof.verdict == Verdict::Proven) REQUIRE_FALSE(find_impasse(start, plain));
        if (proof.verdict == Verdict::Unbeatable) ++impasses;
    }
    // An analysis that called everything reachable would pass the checks above.
    CHECK(impasses > (last_seed - first_seed) / 5);
}

TEST_CASE("whatever play reaches, the analysis calls reachable") { require_sound(1, 60); }

TEST_CASE("and so in many more levels", "[.sweep]") { require_sound(61, 6000); }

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
        SpanSet set;
        REQUIRE((same(within(spans_of(a), spans_of(b)), a & b) &&
                 same(outside(spans_of(a), spans_of(b)), a & ~b) &&
                 same(united(spans_of(a), spans_of(b)), a | b) && same(set.claim(spans_of(a)), a) &&
                 same(set.claim(spans_of(b)), b & ~a) &&
                 same(set.claim(spans_of(~Bits{})), ~(a | b))));
    }
}

} // namespace
} // namespace burrowbound::bot
