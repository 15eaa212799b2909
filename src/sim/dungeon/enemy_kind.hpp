#pragma once

#include "sim/dungeon/space.hpp"

#include <initializer_list>
#include <span>
#include <string_view>

/// What defines a kind of enemy. Each definition is a file in bestiary/. Times are in ticks,
/// distances in subpixels, speeds in subpixels a tick and damage in half hearts.
namespace burrowbound::dungeon {

struct Arena;
struct Enemy;
struct Tick;

using Behaviour = void (*)(const Tick&, Enemy&);

/// The ways in which the hero can strike. A Finisher is the third swing of a combo.
enum class Blow : std::uint8_t {
    Sword,
    Finisher,
    Spin,
    Pot,
    Boomerang,
    Bomb,
    Vine,
    Surfacing,
    Parry
};

struct Blows {
    unsigned bits = 0;

    constexpr Blows(std::initializer_list<Blow> blows = {}) {
        for (const Blow blow : blows) bits |= 1U << index_of(blow);
    }
    constexpr bool has(Blow blow) const { return (bits >> index_of(blow) & 1U) != 0; }
};

/// How a wind-up shows which attack is coming.
enum class Tell : std::uint8_t {
    None,
    // On the floor: the run of a charge, a line from wall to wall through its aim, a circle of
    // Move::reach, a thread to each enemy that it will mend, and the ways that its shots will fly.
    Lane,
    Sight,
    Circle,
    Threads,
    Fan,
    Spokes,
    // Over its head: what it is about to raise, drop, throw or call.
    Thorn,
    Hand,
    Rock,
    Goo,
    Bomb,
    Slimelet,
    Ant,
};

/// An attack: announced for `wind_up`, made for `attack`, and leaving an opening for `recover`.
struct Move {
    /// Saves hold it, so it never changes, and no two moves share one.
    std::string_view name;
    int wind_up = 0;
    int attack = 0;
    int recover = 0;
    /// For a jump, the most that it may be.
    int speed = 0;
    /// In pixels: the height of a jump, or below zero the depth of a dive.
    int apex = 0;
    /// Too fast to dodge once it starts, so it keeps the aim that it announced. A wall ends it.
    bool charges = false;
    bool shoots = false;
    /// The enemy burrows first, and is still underground as it winds up.
    bool erupts = false;
    /// The enemy looks dazed while it recovers.
    bool tires = false;
    /// While a boss winds this up, the blows in its `opened_by` bring it down.
    bool exposes = false;
    Tell tell = Tell::None;
    int reach = 0;
    /// Run on each tick of a boss's wind-up.
    Behaviour meanwhile = nullptr;
    /// Run as the attack starts, on each of its ticks, and as it ends.
    Behaviour launch = nullptr;
    Behaviour during = nullptr;
    Behaviour finish = nullptr;

    /// Null if no enemy has such a move.
    static const Move* named(std::string_view name);
};

/// One attack of a boss's routine.
struct RoutineStep {
    const Move* move = nullptr;
    /// The next attack follows at once, with the shortest wind-up and no opening between.
    bool flurry = false;
};

/// What an elite adds to its kind's attack. Every elite is also hardier, and steadfast.
struct EliteForm {
    Behaviour launch = nullptr;
    Behaviour during = nullptr;
    Behaviour finish = nullptr;
    /// It attacks twice running.
    bool repeats = false;
};

enum class FigureSheet : std::uint8_t { Classic, Adventure };

/// Where an enemy is in the sheet of enemies or of bosses, and how it stands. In pixels.
struct EnemyArt {
    /// The first of its rows. A boss has one for each phase.
    int row = 0;
    /// It has three rows, facing down, up and right.
    bool turns = false;
    /// From its position down to its feet, and up to where signs show over its head.
    int sole = 7;
    int head = 14;
    /// Ticks a frame, for one that flies.
    int wingbeat = 9;
    bool bobs = false;
    FigureSheet sheet = FigureSheet::Classic;
};

/// The usual ways to pass the time between attacks, and to start doing so.
void wander(const Tick& tick, Enemy& enemy);
void roam(const Tick& tick, Enemy& enemy);

struct EnemyKind {
    /// Files, packs, saves and the catalogue of words hold it, so it never changes.
    std::string_view name;
    /// In sword hits.
    int health = 1;
    int radius = px(6);
    int speed = 0;
    int touch_damage = 1;
    /// It attacks only a hero within this distance.
    int range = 0;
    int score = 0;
    /// What it costs of a room's budget.
    int threat = 1;
    /// Its attack, or the one that a boss is known for.
    const Move* move = nullptr;

    /// Over pits and blocks, `hover` pixels up.
    bool flies = false;
    int hover = 0;
    /// The boomerang kills it instead of stunning it.
    bool frail = false;
    /// Only a pot hurts it from the front.
    bool shielded = false;
    /// It attacks straight ahead, along a row or column that is marked on the floor.
    bool keeps_to_lanes = false;
    /// It turns solid as it winds up, perhaps right beside the hero, and is harmless until then.
    bool fades = false;
    /// The sword glances off but while it recovers or is stunned.
    bool armoured = false;
    /// These stun it with its shield or armour down.
    Blows opened_by;
    /// No blow moves it.
    bool rooted = false;
    /// A blow does not make it reel, or break off its attack. A stun still does.
    bool steadfast = false;
    /// Those that it calls up last only while one such stands.
    bool summons = false;
    /// It has a boss's routine, but its fall does not end the floor.
    bool miniboss = false;

    /// A tick of Mode::Roam, which a boss spends pacing, and of Mode::Hidden.
    Behaviour act = wander;
    Behaviour act_hidden = nullptr;
    /// What it turns to on waking, and after an attack or a blow.
    Behaviour resume = roam;
    /// Called in place of the usual death, when a blow takes its last health.
    void (*die)(const Tick&, Enemy&, int damage, Point blow) = nullptr;

    EliteForm elite;

    /// A boss's attacks in each phase, over and over. Empty for any other enemy. A duellist takes
    /// each round in a new order, and ends it with the attack that exposes it.
    std::span<const RoutineStep> routine;
    std::span<const RoutineStep> enraged_routine;
    /// Null for a boss that leaves its floor as it is.
    const Arena* arena = nullptr;
    /// Run on each tick of its second phase, unless it lies open.
    Behaviour rage = nullptr;

    EnemyArt art;

    constexpr bool boss() const { return !routine.empty(); }
    constexpr bool floor_boss() const { return boss() && !miniboss; }
    /// One of the adventure's bosses and minibosses.
    constexpr bool duellist() const { return miniboss || (armoured && boss()); }
    constexpr int art_rows() const { return boss() ? 2 : art.turns ? 3 : 1; }
    /// Null if it has no move of that name.
    const Move* move_named(std::string_view move_name) const;
    /// Null if there is none.
    static const EnemyKind* named(std::string_view name);
};

/// Every kind, in an order that means nothing.
std::span<const EnemyKind* const> enemy_kinds();

} // namespace burrowbound::dungeon
