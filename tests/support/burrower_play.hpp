#pragma once

#include "sim/hero_design.hpp"
#include "support/platformer_play.hpp"

namespace burrowbound::testing {

inline const Hero& burrower() {
    static const Hero hero = built_in_hero("burrower")->hero();
    return hero;
}

inline platformer::World burrower_in(const std::vector<std::string>& rows,
                                     Inventory inventory = {}) {
    return platformer::World{std::make_shared<const GameLevel>(drawn_level(rows)), inventory,
                             burrower()};
}

/// So many presses of Sword, each in time to follow the last.
template <class World>
EventLog swing_away(World& world, int swings, Input beside = {}) {
    EventLog log;
    for (int tick = 0; tick < 12 * swings; ++tick) {
        for (const PlacedEvent& placed :
             world.step(tick % 12 == 0 ? beside | Button::Sword : beside))
            log.events.push_back(placed.event);
    }
    return log;
}

/// Any of the adventure's buttons, each held for a short while.
class Fidget {
public:
    explicit Fidget(std::uint64_t seed) : rng_{scramble(seed)} {}

    Input next() {
        using enum Button;
        for (const Button button : {Up, Down, Left, Right, Jump, Sword, Burrow}) {
            if (rng_.below(button == Sword ? 24 : 10) != 0) continue;
            held_ = Input::from_bits(held_.bits ^ Input{button}.bits);
        }
        return held_;
    }

private:
    Rng rng_;
    Input held_;
};

/// A jumbled level with clods of soft soil among the rest.
inline GameLevel jumbled_soil(std::uint64_t seed) {
    GameLevel level = jumbled_level(seed);
    Rng rng{scramble(seed + 2)};
    for (int clods = rng.between(3, 12); clods > 0; --clods) {
        Rect clod{rng.between(3, level.tiles.width() - 1)};
        clod.y = rng.below(level.tiles.height());
        clod.width = rng.between(1, 5);
        clod.height = rng.between(1, 4);
        for (int x = clod.x; x < std::min(clod.right(), level.tiles.width()); ++x) {
            for (int y = clod.y; y < std::min(clod.bottom(), level.tiles.height()); ++y) {
                const Point cell{x, y};
                const auto is_here = [&](const auto& thing) { return thing.cell == cell; };
                if (std::ranges::any_of(level.objects, is_here)) continue;
                if (std::ranges::any_of(level.entities, is_here)) continue;
                level.tiles.set(cell, Tile::Soil);
            }
        }
    }
    return level;
}

} // namespace burrowbound::testing
