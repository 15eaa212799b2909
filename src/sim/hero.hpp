#pragma once

#include "sim/gravity.hpp"

#include <string>

namespace burrowbound {

/// Who is played in the platformer: a size, speeds and moves. Lengths are in 1/32 pixel, sideways
/// speeds in those a tick, and vertical speeds as Gravity counts them. A move that the hero lacks
/// has the figure at which it does nothing, so that its readers need no special case.
///
/// What a proof may rely on, for any hero that passes validate() and has no adventure moves:
/// - The box is from 4 to 64 px each way, so it may span several cells. Its width is even.
/// - A tick goes up or down first, by gravity.step(), at the old x; then across, by at most
///   run_speed, which is less than a tile. A climb is less than a tile a tick too.
/// - A step up or down may be several tiles long. It stops at the first ceiling, spring or floor
///   on its way. A step of 0 counts as going down.
/// - A step that is longer than the hero is tall also touches the keys, coins and enemies that it
///   passes, at the old x. Flags, checkpoints and ladders count only where a tick ends.
/// - Every vertical speed fits 16 bits with its sign, and every height of the feet is a multiple
///   of height_step().
struct Hero {
    /// Accelerations are in this many parts of a sideways speed's unit, each tick.
    static constexpr int acceleration_parts = 256;
    /// An acceleration that reaches any speed in one tick.
    static constexpr int at_once = 1024 * acceleration_parts;
    /// No vertical speed is more than this many times that of the plain jump.
    static constexpr int fastest_ratio = 16;

    std::string name;
    Point size;
    int walk_speed = 0;
    /// With Run held. The same as walk_speed for a hero who cannot run.
    int run_speed = 0;
    int ground_acceleration = 0;
    int air_acceleration = 0;
    /// Between walking and running speed: gaining it, and shedding it on the ground.
    int run_acceleration = 0;
    int skid_deceleration = 0;

    /// The plain jump defines it.
    Gravity gravity;
    /// With Run held. At least jump_speed().
    int run_jump_speed = 0;
    /// Letting go of Jump slows the rise to this. run_jump_speed for a hero with no short hop.
    int released_jump_speed = 0;
    int spring_speed = 0;
    /// Off an enemy.
    int bounce_speed = 0;
    /// With Jump held, a bounce is as strong as a jump.
    bool bounce_jump = false;
    /// Down and Jump drop through a platform.
    bool drop_through = false;
    /// For how many ticks a jump counts after leaving a ledge, and before landing.
    int ledge_grace = 0;
    int jump_buffer = 0;
    /// How far a rising hero slips sideways round the corner of a ceiling: at most half a tile.
    int corner_nudge = 0;
    /// In lengths a tick. At 0, ladders cannot be held.
    int climb_speed = 0;
    /// How long a Burrow lasts. At 0 the hero has none.
    int burrow_ticks = 0;
    /// Of a dash and a tunnel seen from the side, in lengths a tick.
    int burrow_speed = 0;
    /// Upward, out of soft soil.
    int burst_speed = 0;
    /// Upward, off a wall. At 0 the hero neither kicks off walls nor slides down them.
    int wall_kick_speed = 0;
    /// The adventure's sword, in both views.
    bool sword = false;
    /// A hit or a fall costs health above ground too, and money goes into one purse.
    bool hearts = false;

    bool has_adventure_moves() const { return (burrow_ticks | wall_kick_speed) != 0; }
    int top_speed(bool running) const { return running ? run_speed : walk_speed; }
    int jump_speed(bool running = false) const {
        return running ? run_jump_speed : gravity.rise_ticks * Gravity::per_tick;
    }
    int jump_height(bool running = false) const { return gravity.rise_from(jump_speed(running)); }
    /// How far the hero slides in the air before coming to rest.
    int stopping_distance(int speed) const {
        return speed * speed * acceleration_parts / (2 * air_acceleration);
    }
    /// The widest gap that a perfect jump at full speed clears, to a floor `rise` above the
    /// take-off: a plain jump, or one with Run and all the hero's grace. Negative if it is too low.
    int widest_gap(bool running, int rise = 0) const;
    int height_step() const;

    /// Throws InputError naming the first figure that is out of bounds.
    void validate() const;

    friend bool operator==(const Hero&, const Hero&) = default;
    BURROWBOUND_FIELDS(name, size, walk_speed, run_speed, ground_acceleration, air_acceleration,
                       run_acceleration, skid_deceleration, gravity, run_jump_speed,
                       released_jump_speed, spring_speed, bounce_speed, bounce_jump, drop_through,
                       ledge_grace, jump_buffer, corner_nudge, climb_speed, burrow_ticks,
                       burrow_speed, burst_speed, wall_kick_speed, sword, hearts)
};

/// The rabbit of the classic games.
const Hero& classic_hero();

} // namespace burrowbound
