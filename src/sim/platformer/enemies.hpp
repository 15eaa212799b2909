#pragma once

#include "sim/events.hpp"
#include "sim/fields.hpp"
#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

enum class EnemyMode : std::uint8_t {
    /// Drawn in mid-air, and harmless until it lands.
    Falling,
    /// A snail in its shell, a hopper between hops, a plant inside its pipe, a cannon at ease.
    Resting,
    Patrolling,
    /// The warning before every attack: a snail starts, a hopper crouches, a plant peeps out, a
    /// cannon shudders.
    WindingUp,
    /// A snail's chase, a hop, a plant's rise and bite.
    Attacking,
    /// A plant going back in.
    Retreating,
    /// Harmless, and about to vanish.
    Defeated,
};

constexpr Point enemy_size(EntityType type) {
    if (type == EntityType::Snail) return tuning.snail_size;
    return type == EntityType::Plant ? tuning.plant_size : tuning.walker_size;
}

struct Enemy {
    /// Its index in the level's entities.
    int id = 0;
    /// Of the feet, in units. A plant inside its pipe is its own height below the mouth.
    Point position;
    std::int16_t fall_speed = 0;
    /// Ticks left in this mode, where the mode is timed.
    std::int16_t timer = 0;
    EntityType type = EntityType::Snail;
    EnemyMode mode = EnemyMode::Resting;
    /// -1 or 1.
    std::int16_t facing = -1;

    Rect box() const { return box_at(position, enemy_size(type)); }
    bool is_dangerous() const;

    BURROWBOUND_FIELDS(id, position, fall_speed, timer, type, mode, facing)
};

constexpr bool can_be_stomped(EntityType type) {
    return type == EntityType::Snail || type == EntityType::Hopper;
}

/// A cannon's. It can be stomped.
struct Shot {
    /// The cannon's index in the level's entities.
    int cannon = 0;
    Point position;
    /// -1 or 1.
    int facing = -1;

    Rect box() const { return box_at(position, tuning.shot_size); }

    BURROWBOUND_FIELDS(cannon, position, facing)
};

/// The enemies near the hero, which are the only ones that move.
struct Crowd {
    FixedVector<Enemy, 64> enemies;
    FixedVector<Shot, 12> shots;
    /// The entities from `first` up to but not including `last` have been woken.
    int first = 0;
    int last = 0;

    /// Wakes those whose homes have come near, and forgets those left far behind.
    void follow(Point hero, const Terrain& terrain, const Marks& defeated);
    void step(Point hero, const Terrain& terrain, Events& events);

    BURROWBOUND_FIELDS(enemies, shots, first, last)
};

/// An entity as it is on waking.
Enemy enemy_at_home(const Terrain& terrain, int id);

} // namespace burrowbound::platformer
