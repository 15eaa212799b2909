#pragma once

#include "sim/events.hpp"
#include "sim/fields.hpp"
#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

enum class Stance : std::uint8_t { Ground, Air, Ladder };

/// The hero as far as movement goes.
struct Hero {
    /// Of the feet, in units: see tuning.hpp.
    Point position;
    Point velocity;
    /// -1 or 1.
    int facing = 1;
    Stance stance = Stance::Ground;
    bool skidding = false;
    bool jump_held = false;
    /// Whether letting go of Jump cuts this rise short. A spring's cannot be cut.
    bool jumping = false;
    std::uint8_t jump_buffer = 0;
    std::uint8_t ledge_grace = 0;

    Rect box() const { return box_at(position, tuning.hero_size); }

    BURROWBOUND_FIELDS(position, velocity, facing, stance, skidding, jump_held, jumping,
                       jump_buffer, ledge_grace)
};

/// A hero at rest, standing if there is a floor there.
Hero hero_at(Point feet, const Surroundings& around);

/// One tick of movement. Returns the cell that the hero's head struck, if any.
std::optional<Point> move_hero(Hero& hero, Input input, const Surroundings& around, Events& events);

/// Off an enemy: higher with Jump held.
void bounce(Hero& hero, Input input);

} // namespace burrowbound::platformer
