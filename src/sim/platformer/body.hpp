#pragma once

#include "sim/events.hpp"
#include "sim/fields.hpp"
#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

enum class Stance : std::uint8_t { Ground, Air, Ladder, Tunnel };

/// Burrow: a dash through the air, which goes on as a tunnel through soft soil.
struct Dig {
    /// After a dash in the open, the ticks until the next.
    static constexpr int rest_ticks = 10;
    /// A tunnel that has turned back so often gives up, and leaves where it came in.
    static constexpr int most_turns = 4;

    /// -1, 0 or 1 on each axis. It outlasts the move.
    Point heading;
    /// Where the feet were just before the tunnel.
    Point mouth;
    /// The ticks of dash that are left.
    std::uint8_t dash = 0;
    std::uint8_t rest = 0;
    std::uint8_t buffer = 0;
    std::uint8_t turns = 0;
    bool held = false;
    bool spare_used = false;

    BURROWBOUND_FIELDS(heading, mouth, dash, rest, buffer, turns, held, spare_used)
};

/// The moves that relics add.
struct Knacks {
    bool air_hop = false;
    bool spare_burrow = false;
};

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
    /// For this long a kick off a wall cannot be steered.
    std::uint8_t kick_ticks = 0;
    /// Down the wall that it faces.
    bool sliding = false;
    bool hopped = false;
    bool can_burrow = true;
    /// With the sword held downward.
    bool plunging = false;
    Dig dig;

    bool is_dashing() const { return dig.dash > 0; }
    bool is_burrowing() const { return is_dashing() || stance == Stance::Tunnel; }
    /// Gives back all that a landing does.
    void refresh() {
        can_burrow = true;
        hopped = dig.spare_used = sliding = false;
        kick_ticks = 0;
    }

    BURROWBOUND_FIELDS(position, velocity, facing, stance, skidding, jump_held, jumping,
                       jump_buffer, ledge_grace, gathered, kick_ticks, sliding, hopped, can_burrow,
                       plunging, dig)
};

/// A hero at rest, standing if there is a floor there.
Body hero_at(Point feet, const Surroundings& around);

/// One tick of movement. Returns the cell that the hero's head struck, if any.
std::optional<Point> move_hero(Body& body, Input input, const Surroundings& around, Events& events,
                               Knacks knacks = {});

/// Throws the hero upward, which ends a dash. Letting go of Jump may cut the rise short.
void launch(Body& body, int speed, bool can_be_cut);

/// Whether the hero can be here: in the open, or in a tunnel with nothing but soil in the way.
bool has_room(const Body& body, const Surroundings& around);

/// Off an enemy: higher with Jump held.
void bounce(Body& body, const Hero& hero, Input input);

} // namespace burrowbound::platformer
