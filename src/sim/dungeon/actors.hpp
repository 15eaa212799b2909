#pragma once

#include "sim/dungeon/space.hpp"
#include "sim/fields.hpp"

/// Everything that moves. Positions and velocities are in subpixels, and heights in pixels.
namespace burrowbound::dungeon {

enum class Item : std::uint8_t { None, Heart, Gem, Key, Boomerang, HeartContainer };

struct Pickup {
    Item item = Item::None;
    Point position;
    /// A gem's score or a key's number.
    int value = 0;
    /// Ticks left of its bounce after being dropped. It can be taken at 0.
    int bounce = 0;
    /// Riding home on the boomerang.
    bool fetched = false;

    BURROWBOUND_FIELDS(item, position, value, bounce, fetched)
};

enum class Pose : std::uint8_t {
    Stand,
    Walk,
    /// Leaning on the pushable block.
    Push,
    Swing,
    Lift,
    /// Throwing a pot or the boomerang.
    Throw,
    /// Holding up Body::prize.
    Cheer,
    Hurt,
    /// Down a pit.
    Fall,
    Dead,
    /// Going down to the next floor.
    Win,
};

struct Body {
    Point position;
    Side facing = Side::Up;
    Pose pose = Pose::Stand;
    /// Ticks spent in this pose. From Swing on, a pose lasts for `duration` ticks.
    int timer = 0;
    int duration = 0;
    /// Has a pot overhead, from the first tick of Lift.
    bool carrying = false;
    bool wading = false;
    /// Ticks left of the invulnerability that follows a hit.
    int blink = 0;
    Pickup prize;
    Point knockback;

    BURROWBOUND_FIELDS(position, facing, pose, timer, duration, carrying, wading, blink, prize,
                       knockback)
};

enum class EnemyKind : std::uint8_t {
    Slime,
    Slimelet,
    Bat,
    Skeleton,
    Ghost,
    Beetle,
    SlimeKing,
    BoneWarden,
    MoleKing,
};
inline constexpr std::size_t enemy_kind_count = index_of(EnemyKind::MoleKing) + 1;

constexpr bool is_boss(EnemyKind kind) { return kind >= EnemyKind::SlimeKing; }

enum class Mode : std::uint8_t {
    /// Still and harmless, just after the hero comes in or a slime splits.
    Waking,
    Roam,
    /// A faded ghost, or the Mole King under his mound. Harmless, and cannot be hurt.
    Hidden,
    /// Announces Enemy::move. A ghost turns solid; before Erupt the Mole King is still underground.
    WindUp,
    Attack,
    /// The opening after an attack. After a Charge the enemy is dazed.
    Recover,
    Stunned,
    /// A boss at the start of each phase.
    Roar,
    /// Knocked into a pit.
    Falling,
    /// Bosses only: the others vanish at once, with Event::EnemyKilled.
    Dying,
};

enum class Move : std::uint8_t {
    Hop,    // slime, slimelet
    Swoop,  // bat
    Throw,  // skeleton
    Lunge,  // ghost
    Charge, // beetle, Bone Warden
    Leap,   // Slime King
    Volley, // Bone Warden
    Erupt,  // Mole King
    Hurl,   // Mole King
};

struct Enemy {
    EnemyKind kind = EnemyKind::Slime;
    Point position;
    int height = 0;
    Side facing = Side::Down;
    Mode mode = Mode::Waking;
    Move move = Move::Hop;
    /// Ticks spent in this mode, which lasts for `duration` at most.
    int timer = 0;
    int duration = 0;
    int health = 0;
    /// Ticks left of the flash that follows a hit.
    int flash = 0;
    /// A boss in its second phase.
    bool enraged = false;
    /// Attacks made so far, which is a boss's place in its routine.
    int attacks = 0;
    /// Where the attack is aimed: the landing place during a Leap.
    Point target;
    Point velocity;
    Point knockback;
    /// Where it returns to if it was left near the door that the hero comes back by.
    Point post;

    /// It leaves the room by the end of the tick.
    bool slain() const { return health == 0 && mode != Mode::Dying; }
    bool underground() const {
        return kind == EnemyKind::MoleKing &&
               (mode == Mode::Hidden || (mode == Mode::WindUp && move == Move::Erupt));
    }

    BURROWBOUND_FIELDS(kind, position, height, facing, mode, move, timer, duration, health, flash,
                       enraged, attacks, target, velocity, knockback, post)
};

enum class ShotKind : std::uint8_t { Bone, Rock, Pot, Boomerang };

struct Shot {
    ShotKind kind = ShotKind::Bone;
    Point position;
    Point velocity;
    int height = 0;
    /// Ticks in the air. At `duration` a rock or pot lands and the boomerang turns back.
    int timer = 0;
    int duration = 0;

    /// A rock flies overhead and hurts only here.
    Point landing() const { return position + velocity * (duration - timer); }

    BURROWBOUND_FIELDS(kind, position, velocity, height, timer, duration)
};

} // namespace burrowbound::dungeon
