#pragma once

#include "sim/dungeon/enemy_kind.hpp"
#include "sim/dungeon/gear.hpp"
#include "sim/dungeon/item.hpp"
#include "sim/fields.hpp"
#include "sim/relics/ailments.hpp"

/// Everything that moves. Positions and velocities are in subpixels, and heights in pixels.
namespace burrowbound::dungeon {

struct Pickup {
    const Item* item = nullptr;
    Point position;
    /// A gem's score or a key's number.
    int value = 0;
    /// Ticks left of its bounce after being dropped. It can be taken at 0.
    int bounce = 0;
    /// Riding home on the boomerang.
    bool fetched = false;

    BURROWBOUND_FIELDS(item, position, value, bounce, fetched)
    friend bool operator==(const Pickup&, const Pickup&) = default;
};

enum class Pose : std::uint8_t {
    Stand,
    Walk,
    /// Leaning on the pushable block.
    Push,
    Swing,
    Lift,
    /// Throwing a pot, the boomerang or a bomb.
    Throw,
    /// Holding the vine while it is out.
    Lash,
    /// Underground.
    Dive,
    /// On the vine, toward a post.
    Pulled,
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
    Gear gear;

    BURROWBOUND_FIELDS(position, facing, pose, timer, duration, carrying, wading, blink, prize,
                       knockback, gear)
};

constexpr bool is_free(const Body& hero) { return hero.pose < Pose::Swing; }
constexpr bool burrowed(const Body& hero) { return hero.pose == Pose::Dive; }
/// The sword has been held for longer than a tap.
constexpr bool is_charging(const Body& hero) {
    return hero.gear.sword.charge > Sword::buffer_ticks;
}
/// Underground or on the vine, where nothing hurts and no pit opens.
constexpr bool off_the_floor(const Body& hero) {
    return burrowed(hero) || hero.pose == Pose::Pulled;
}

enum class Mode : std::uint8_t {
    /// Still and harmless, just after the hero comes in or it is spawned.
    Waking,
    Roam,
    /// Faded or underground. Harmless, and cannot be hurt.
    Hidden,
    /// Not yet in the room. Once its wave has come, its place is marked until it appears.
    Waiting,
    /// Announces Enemy::move.
    WindUp,
    Attack,
    /// The opening after an attack.
    Recover,
    Stunned,
    /// A boss at the start of each phase.
    Roar,
    /// Knocked into a pit.
    Falling,
    /// Bosses only: the others vanish at once, with Event::EnemyKilled.
    Dying,
};

struct Enemy {
    const EnemyKind* kind = nullptr;
    /// The attack under way, or the latest.
    const Move* move = nullptr;
    Point position;
    int height = 0;
    Side facing = Side::Down;
    Mode mode = Mode::Waking;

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
    /// A bit for each step of its routine that a duellist has opened with in this round.
    int played = 0;
    /// Where the attack is aimed: the landing place during a boss's jump.
    Point target;
    Point velocity;
    Point knockback;
    /// Where it returns to if it was left near the door that the hero comes back by.
    Point post;
    /// Where it means to be, measured from the hero.
    Point station;
    /// The waves that must fall before it comes.
    int wave = 0;
    /// What it leaves when it falls.
    int coins = 0;
    /// For a boss, this is the hardship that makes it tougher.
    bool elite = false;
    /// Called up by another, and gone when that one falls.
    bool summoned = false;
    /// In a bubble, which takes the next blow.
    bool warded = false;
    /// While it is stunned, its shield or armour is down.
    bool opened = false;
    /// While it is stunned, it lies on its back.
    bool flipped = false;
    relics::Ailments ailments;

    /// It leaves the room by the end of the tick.
    bool slain() const { return health == 0 && mode != Mode::Dying; }
    bool underground() const {
        return move->erupts && (mode == Mode::Hidden || mode == Mode::WindUp);
    }

    BURROWBOUND_FIELDS(kind, position, height, facing, mode, move, timer, duration, health, flash,
                       enraged, attacks, played, target, velocity, knockback, post, station, wave,
                       coins, elite, summoned, warded, opened, flipped, ailments)
};

/// From Pot on they are the hero's. Parried is a Bone that the sword has sent back.
enum class ShotKind : std::uint8_t { Bone, Rock, Pot, Boomerang, Parried };

/// How a Bone is drawn.
enum class ShotLook : std::uint8_t { Bone, Spore, Glob, Feather, Spark, Shard };

struct Shot {
    ShotKind kind = ShotKind::Bone;
    Point position;
    Point velocity;
    int height = 0;
    /// Ticks in the air. At `duration` a rock or pot lands and the boomerang turns back.
    int timer = 0;
    int duration = 0;
    ShotLook look = ShotLook::Bone;

    /// A rock flies overhead and hurts only here.
    Point landing() const { return position + velocity * (duration - timer); }

    BURROWBOUND_FIELDS(kind, position, velocity, height, timer, duration, look)
};

} // namespace burrowbound::dungeon
