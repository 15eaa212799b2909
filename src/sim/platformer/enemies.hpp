#pragma once

#include "sim/events.hpp"
#include "sim/fields.hpp"
#include "sim/platformer/haunts.hpp"
#include "sim/relics/ailments.hpp"

#include <vector>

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
    /// One that flies, until it comes back.
    Away,
};

/// What the sword meets.
enum class Hide : std::uint8_t {
    Soft,
    /// It glances off the side that the enemy faces, unless that is resting.
    HardInFront,
    /// It always glances off, and nothing else does harm either.
    Hard,
    /// It passes through. Only a Burrow through the enemy beats it.
    Vapour,
};

/// What enemies keep time by.
struct Pace {
    std::int64_t ticks = 0;
    /// They wait half as long between attacks.
    bool restless = false;
};

struct Turn;

/// No enemy is wider or taller.
inline constexpr int largest_enemy = 2 * tile;

/// All that a kind of enemy is, beside its row in the legend. Each is defined in enemies/.
struct EnemyKind {
    Point size;
    bool can_be_stomped = false;
    /// It waits inside its tile, and only the part that is out can bite.
    bool lurks = false;
    /// It is harmless, but for its shots.
    bool shoots = false;
    bool hops = false;
    /// It cannot be stomped while it attacks.
    bool bristles = false;
    /// It keeps its place in the air, and comes back after a defeat, so a route may depend on it.
    bool flies = false;
    /// It is under its floor, and out of reach, but while it attacks.
    bool tunnels = false;
    Hide hide = Hide::Soft;
    /// Against the sword. A stomp takes it all.
    int health = 2;
    /// Whether the proof that a level is unbeatable allows for all that it does.
    bool modelled = false;
    /// On waking, landing and after each attack. At 0 it patrols instead.
    int rest_ticks = 0;
    Haunt (*find_haunt)(const Terrain&, Point cell) = walker_haunt;
    void (*act)(Turn&) = nullptr;

    /// No blow moves it.
    bool is_rooted() const { return lurks || tunnels; }
};

namespace enemy_kinds {
#define BURROWBOUND_ROW(type, name, ...) extern const EnemyKind name;
BURROWBOUND_ENTITIES(BURROWBOUND_ROW)
#undef BURROWBOUND_ROW
inline constexpr std::array all{BURROWBOUND_ENTITIES(BURROWBOUND_PART_ADDRESS)};
} // namespace enemy_kinds

inline const EnemyKind& kind_of(EntityType type) { return *enemy_kinds::all[index_of(type)]; }

struct Enemy {
    static constexpr int flinch_ticks = 16;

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
    /// After a blow it is harmless for `flinch` ticks, and is knocked this way: -1, 0 or 1.
    std::int16_t knock = 0;
    std::uint8_t flinch = 0;
    std::uint8_t wounds = 0;
    /// For so long a relic or a tool holds it still and harmless.
    std::uint8_t daze = 0;
    relics::Ailments ailments;

    Rect box() const { return box_at(position, kind_of(type).size); }
    bool is_dangerous() const;
    bool is_reeling() const { return (flinch | daze) != 0; }
    bool can_be_stomped() const;
    /// Whether a blow from a hero whose feet are here glances off.
    bool turns_a_blow_from(Point hero) const;

    BURROWBOUND_FIELDS(id, position, fall_speed, timer, type, mode, facing, knock, flinch, wounds,
                       daze, ailments)
};

/// A cannon's. It can be stomped.
struct Shot {
    /// The cannon's index in the level's entities.
    int cannon = 0;
    Point position;
    /// -1 or 1.
    int facing = -1;
    /// Sent back by the sword: it is faster, and hurts only enemies.
    bool parried = false;

    Rect box() const { return box_at(position, tuning.shot_size); }

    BURROWBOUND_FIELDS(cannon, position, facing, parried)
};

/// The enemies near the hero, which are the only ones that move.
struct Crowd {
    std::vector<Enemy> enemies;
    std::vector<Shot> shots;
    /// The entities from `first` up to but not including `last` have been woken.
    int first = 0;
    int last = 0;
    /// Once those have been too many, only the ones near the hero's row are awake.
    bool by_rows = false;

    /// Wakes those whose homes have come near, and forgets those left far behind.
    void follow(Point hero, const Terrain& terrain, const Marks& defeated);
    void step(Point hero, const Terrain& terrain, const Pace& pace, Events& events);

    BURROWBOUND_FIELDS(enemies, shots, first, last, by_rows)

private:
    void follow_rows(int row, const Terrain& terrain, const Marks& defeated);
};

} // namespace burrowbound::platformer
