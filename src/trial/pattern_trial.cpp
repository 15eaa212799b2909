#include "trial/course_trial.hpp"
#include "trial/pack_trial.hpp"

#include "sim/platformer/world.hpp"

#include <fmt/format.h>

namespace burrowbound::trial {
namespace {

/// The way in from above is taken before what lies below can be seen.
std::optional<Fault> blind_drop_in(const TestLevel& test, const Hero& hero) {
    constexpr int ticks_to_look_round = 70;
    const Rect opening = chunk::opening(Side::Up).moved(test.corner);
    for (Point cell = opening.corner(); cell.x < opening.right(); ++cell.x) {
        platformer::World world{
            std::make_shared<const GameLevel>(starting_at(test.level, cell)), {}, hero};
        // A tap ends the safety of having just arrived.
        for (int tick = 0; tick < ticks_to_look_round; ++tick) {
            world.step(tick == 0 ? Input{Button::Up} : Input{});
            if (world.inventory().has("wound") || world.is_dying())
                return {{cell, "a hero who drops in here is harmed before there is time to look"}};
        }
    }
    return std::nullopt;
}

} // namespace

Problems try_pattern(const Pattern& pattern, const Hero& hero) {
    CourseTrial trial{hero};
    for (int variant = 0; variant < pattern.variants; ++variant) {
        const TestLevel test = test_level(pattern, variant);
        auto fault = trial.fault_in(test.level);
        if (!fault && pattern.entry == Side::Up) fault = blind_drop_in(test, hero);
        if (fault) {
            return {{test.source_of(fault->cell),
                     fmt::format("{}, variant {}: {}", pattern.name.text, variant, fault->cause)}};
        }
    }
    return {};
}

} // namespace burrowbound::trial
