#pragma once

#include "support/drawn_level.hpp"

#include <algorithm>

namespace burrowbound::testing {

/// Every event of some ticks of play.
struct EventLog {
    std::vector<Event> events;

    int count(Event event) const { return static_cast<int>(std::ranges::count(events, event)); }
};

inline EventLog hold(platformer::World& world, Input input, int ticks) {
    EventLog log;
    while (ticks-- > 0) {
        for (const PlacedEvent& placed : world.step(input)) log.events.push_back(placed.event);
    }
    return log;
}

inline EventLog idle(platformer::World& world, int ticks) { return hold(world, {}, ticks); }

/// The number of the tick, from 1, in which the event came. 0 if it did not come within the limit.
inline int hold_until(platformer::World& world, Input input, Event event, int limit = 1000) {
    for (int tick = 1; tick <= limit; ++tick) {
        if (world.step(input).has(event)) return tick;
    }
    return 0;
}

/// Holds random buttons for random lengths of time, leaning to the right.
class Masher {
public:
    explicit Masher(std::uint64_t seed) : rng_{scramble(seed)} {}

    Input next() {
        if (--ticks_left_ > 0) return held_;
        ticks_left_ = rng_.between(1, rng_.below(2) == 0 ? 4 : 40);
        // Often only one button changes, so that runs and jumps are kept up.
        const unsigned changed =
            rng_.below(2) == 0 ? 1U << rng_.below(button_count) : rng_.below(128);
        held_ = Input::from_bits(held_.bits ^ changed);
        if (rng_.below(2) == 0) held_ = (held_ | Button::Right).pressed_since(Button::Left);
        if (rng_.below(2) == 0) held_ = held_.pressed_since(Button::Up | Button::Down);
        return held_;
    }

private:
    Rng rng_;
    Input held_;
    int ticks_left_ = 0;
};

/// A small level with everything in the legend thrown about, from sparse to cramped.
inline GameLevel jumbled_level(std::uint64_t seed) {
    Rng rng{scramble(seed + 1)};
    const int width = rng.between(10, 30);
    const int height = rng.between(5, 14);
    std::vector<std::string> rows(height, std::string(width, '.'));
    // Each level uses only some of the things, or the springs and ladders would reach everywhere.
    std::string things = "###";
    for (const char thing : std::string{"%%=^~+o?@L2gyGYTBS"}) {
        if (rng.below(3) == 0) things += thing;
    }
    const auto anywhere = [&]() -> char& {
        std::string& row = rows[rng.below(height)];
        return row[rng.below(width)];
    };
    for (char& cell : rows.back()) cell = rng.below(3) == 0 ? '.' : '#';
    for (int count = rng.below(width * height / 6); count > 0; --count) {
        const char thing = things[rng.below(static_cast<int>(things.size()))];
        Point cell{rng.below(width), 0};
        cell.y = rng.below(height);
        const Point step = thing == '=' || rng.below(2) == 0 ? Point{0, 1} : Point{1, 0};
        for (int length = rng.between(1, 4); length > 0 && cell.x < width && cell.y < height;
             --length) {
            rows[cell.y][cell.x] = thing;
            cell += step;
        }
    }
    if (rng.below(3) == 0) {
        anywhere() = '&';
        anywhere() = '$';
    }
    rows[rng.below(height)][width - 2] = 'F';
    rows[rng.below(height - 1)][1] = 'M';
    rows.back()[1] = '#';
    // Or a top row such as "gg" might be taken for one.
    rows.insert(rows.begin(), "title: Jumbled");
    return drawn_level(rows);
}

} // namespace burrowbound::testing
