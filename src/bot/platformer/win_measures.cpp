#include "bot/platformer/win_measures.hpp"

#include "bot/platformer/scouting/passage.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::bot {
namespace {

/// Rounded down.
std::int64_t length_of(Point step) {
    const std::int64_t square = std::int64_t{step.x} * step.x + std::int64_t{step.y} * step.y;
    std::int64_t root = std::abs(step.x) + std::abs(step.y);
    while (root * root > square) root = (root + square / root) / 2;
    return root;
}

} // namespace

WinMeasures measure_win(const platformer::World& world, std::span<const Input> inputs) {
    namespace scouting = platformer::scouting;
    WinMeasures measures;
    platformer::World played = world;
    std::int64_t path = 0;
    for (const Input input : inputs) {
        const Point before = played.hero().position;
        const Events events = played.step(input);
        measures.jumps += int{events.has(Event::Jumped) || events.has(Event::WallKicked)};
        if (!events.has(Event::Respawned)) path += length_of(played.hero().position - before);
    }
    measures.path = static_cast<int>(path / platformer::pixel);

    const scouting::Itinerary itinerary{world};
    const auto tightest =
        scouting::tightest_press({world, itinerary}, inputs, scouting::Passage::Care::EveryTick);
    measures.slack = tightest.slack;
    if (tightest.slack < scouting::ample_slack) {
        measures.tightest = platformer::cell_of(tightest.feet);
    }
    return measures;
}

} // namespace burrowbound::bot
