#pragma once

#include "sim/events.hpp"
#include "sim/fields.hpp"
#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

enum class Stance : std::uint8_t { Ground, Air, Ladder };

/// The hero as far as movement goes.
struct Body {
    /// Of the feet, in units: see units.hpp.
    Point position;
    /// Sideways in units a tick, and downward as Gravity counts it.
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
    /// What a slow acceleration has gathered toward the next unit of sideways speed.
    std::uint8_t gathered = 0;

    BURROWBOUND_FIELDS(position, velocity, facing, stance, skidding, jump_held, jumping,
                       jump_buffer, ledge_grace, gathered)
};

/// A hero at rest, standing if there is a floor there.
Body hero_at(Point feet, const Surroundings& around);

/// One tick of movement. Returns the cell that the hero's head struck, if any.
std::optional<Point> move_hero(Body& body, Input input, const Surroundings& around, Events& events);

/// Off an enemy: higher with Jump held.
void bounce(Body& body, const Hero& hero, Input input);

} // namespace burrowbound::platformer
