#pragma once

#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

/// A coin or a heart that has been knocked loose. It bounces, lies for a while, and comes to a hero
/// who passes near, so that there is no need to stop running.
struct Loot {
    static constexpr int lifetime = 480;
    static constexpr int fastest = 6 * pixel;

    enum class Kind : std::uint8_t { Coin, Heart };

    Kind kind = Kind::Coin;
    /// Of its middle, in units.
    Point position;
    Point velocity;
    /// The ticks until it can be taken.
    int wait = 0;
    int age = 0;
    /// After its wait it goes to the hero, through whatever lies between.
    bool drawn = false;

    /// One tick. True if it has reached `hero`, which draws it from as far off as `pull`.
    bool step(Point hero, int pull, const Surroundings& around);

    BURROWBOUND_FIELDS(kind, position, velocity, wait, age, drawn)
};

} // namespace burrowbound::platformer
