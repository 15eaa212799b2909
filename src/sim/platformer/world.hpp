#pragma once

#include "sim/inventory.hpp"
#include "sim/platformer/body.hpp"
#include "sim/platformer/enemies.hpp"
#include "sim/platformer/fencing.hpp"
#include "sim/platformer/loot.hpp"
#include "sim/platformer/toolbelt.hpp"
#include "sim/relics/magic.hpp"
#include "sim/status.hpp"

namespace burrowbound::platformer {

/// A gem or a power-up that has come out of a block and waits to be touched.
struct Pickup {
    Prize prize = Prize::Gem;
    /// Of its feet, in units.
    Point position;
    /// Ticks until it is out of its block, and the distance that it moves down in each of them.
    int emerging = 0;
    int speed = 0;

    Rect box() const { return box_at(position, tuning.item_size); }

    BURROWBOUND_FIELDS(prize, position, emerging, speed)
};

/// Countdowns, in ticks.
struct Timers {
    /// Until the hero is back at the checkpoint.
    int dying = 0;
    /// Safe, for having just arrived and not yet moved.
    int arrival = 0;
    /// Safe, for having just lost the shield.
    int mercy = 0;
    /// Invincible. The warning begins at tuning.star_warning_ticks.
    int star = 0;
    int stomp_grace = 0;
    /// Just out of soft soil.
    int burst = 0;

    BURROWBOUND_FIELDS(dying, arrival, mercy, star, stomp_grace, burst)
};

enum class GoalKind : std::uint8_t { Key, Lock, Flag };

struct Goal {
    GoalKind kind = GoalKind::Flag;
    Point cell;
};

/// The part of a world that changes, as far as it is near the hero.
struct Play {
    Status status = Status::Playing;
    std::int64_t ticks = 0;
    Body hero;
    Timers timers;
    Inventory inventory;
    int deaths = 0;
    bool has_key = false;
    bool unlocked = false;
    bool touching_lock = false;
    bool invulnerable = false;
    /// The start or the last checkpoint, as an index into the level's objects.
    int safe_point = 0;
    Crowd crowd;
    /// Those near the hero.
    std::vector<Pickup> pickups;
    Land land;
    Fencing fencing;
    /// Where a fall leads a hero with hearts: the last firm ground.
    Point footing;
    std::vector<Loot> loot;
    relics::Magic magic;
    Toolbelt belt;

    BURROWBOUND_FIELDS(status, ticks, hero, timers, inventory, deaths, has_key, unlocked,
                       touching_lock, invulnerable, safe_point, crowd, pickups, land, fencing,
                       footing, loot, magic, belt)
};

/// All that a save needs beside the level. The lists hold indices of objects and of entities.
struct State {
    Play play;
    std::vector<int> used;
    std::vector<int> defeated;
    std::vector<int> scored;
    std::vector<Pickup> left_behind;

    BURROWBOUND_FIELDS(play, used, defeated, scored, left_behind)
};

/// One level being played. A tick and a copy cost the same at any size. A death leads back to the
/// last checkpoint. A hero with hearts pays for hits and falls with those, and is Lost when they
/// run out.
class World {
public:
    using State = platformer::State;

    explicit World(std::shared_ptr<const GameLevel> level, Inventory inventory = {},
                   const Hero& hero = classic_hero());

    Events step(Input input);
    Status status() const { return play_.status; }
    std::uint64_t hash() const;

    /// After a trade that was made outside the world.
    void set_inventory(const Inventory& inventory) { play_.inventory = inventory; }
    /// The "no damage" assist. Chasms still send the hero back.
    void set_invulnerable(bool on) { play_.invulnerable = on; }
    /// The world as it would be on coming back at the last checkpoint, or at the start.
    World at_safe_point() const;

    State state() const;
    /// Throws InputError, and changes nothing, if the state does not fit the level.
    void restore(const State& state);

    const GameLevel& level() const { return terrain_->level(); }
    const Terrain& terrain() const { return *terrain_; }
    Surroundings surroundings() const {
        return {*terrain_, &used_, play_.unlocked, play_.ticks, {}, play_.land.cracks, hero_box()};
    }
    const Land& land() const { return play_.land; }
    std::int64_t ticks() const { return play_.ticks; }
    const Inventory& inventory() const { return play_.inventory; }
    /// In this level.
    int deaths() const { return play_.deaths; }
    int score() const { return play_.inventory.score; }
    const Body& hero() const { return play_.hero; }
    const Hero& hero_spec() const { return terrain_->hero(); }
    Rect hero_box() const { return box_at(play_.hero.position, hero_spec().size); }
    /// Its middle.
    Point hero_pixel() const { return to_pixels(hero_box().centre()); }
    const Timers& timers() const { return play_.timers; }
    bool is_dying() const { return play_.timers.dying > 0; }
    std::span<const Enemy> enemies() const { return play_.crowd.enemies; }
    std::span<const Shot> shots() const { return play_.crowd.shots; }
    const Fencing& fencing() const { return play_.fencing; }
    const Toolbelt& belt() const { return play_.belt; }
    std::span<const Loot> loot() const { return play_.loot; }
    bool has_relics() const { return play_.inventory.relics.bits != 0; }
    const relics::Magic& magic() const { return play_.magic; }
    relics::Bearer bearer() const;
    /// Whether any of it is out in the open, where it can bite and be struck.
    bool is_exposed(const Enemy& enemy) const;
    std::span<const Pickup> pickups() const { return play_.pickups; }

    /// Whether the level's object with this index has been taken (a coin or a key), hit (a block),
    /// revealed (a hidden block), opened (a lock) or reached (a checkpoint).
    bool is_used(int object) const;
    /// The index of the start or checkpoint to which a death leads.
    int safe_point() const { return play_.safe_point; }
    /// True from when the key is taken, also after it has opened the lock.
    bool has_key() const { return play_.has_key; }
    bool is_flag_raised() const { return play_.unlocked || !terrain_->lock(); }
    Goal goal() const;

private:
    bool prizes_fade() const { return level().seed || level().old_limits; }
    bool is_below_level() const { return hero_box().y >= terrain_->height() * tile; }
    void move_all(Input input, Events& events);
    void use_gear(Input input, Events& events);
    void end_tick(Events& events);
    void arrive();
    void appear_at(Point feet);
    void come_back(Input input, Events& events);
    void count_down(Input input, Events& events);
    void strike(Point cell, Events& events);
    void touch_cells(const Sweep& hero, Events& events);
    void touch_mechanics(const Sweep& hero, Events& events);
    void touch_checkpoints(Events& events);
    void touch_pickups(const Sweep& hero, Events& events);
    bool may_touch_enemies(const Sweep& hero) const;
    void touch_enemies(const Sweep& hero, Input input, int feet_before, Events& events);
    void follow_hero(Point before);
    void leave_behind(const Pickup& pickup);
    void sort_out_pickups();
    void defeat(Enemy& enemy, Events& events);
    void hurt(Point from, Events& events);
    void hurt_by_ground(Events& events);
    void die(Events& events);
    /// Out of play for so many ticks.
    void go_down(int ticks, Event event, Events& events);
    void award(int points);

    // fencing.cpp
    void wield_sword(Input input, Events& events);
    /// For relics and tools, which leave alone whatever a route may need to bounce on.
    bool is_fair_game(const Enemy& enemy) const;
    bool slash(Enemy& enemy, Events& events);
    /// With nowhere that it comes from, it does not make the enemy flinch.
    void wound(Enemy& enemy, int damage, std::optional<Point> from, Events& events);
    bool parry(Rect blade, Events& events);
    void land_parried_shots(Events& events);

    // toolbelt.cpp
    void wield_tool(Input input, Events& events);
    Enemy* enemy_under_tool();
    void fly_tool(Events& events);
    void fly_bomb(bool set_off, Events& events);
    void toss_hero(Point way);

    // loot.cpp
    void drop(Loot::Kind kind, int count, Point at, int wait);
    bool holds_a_heart(Point cell, int one_in) const;
    void drop_from(const Enemy& enemy);
    bool drop_from_block(Point cell, Prize prize);
    void gather_loot(Events& events);
    void draw_coins_in(Point from, int reach);

    // hearts.cpp
    void note_footing();
    void take_blow(Point from, Events& events);
    void take_fall(Events& events);
    void lose(Events& events);

    // relic_arena.cpp
    class RelicArena;
    void step_relics(Events& events);
    void answer_relics(Events& events);
    /// The damage that the sword is to do.
    int relics_strike(const Enemy& enemy, Events& events);
    void relics_kill(const Enemy& enemy, Events& events);

    std::shared_ptr<const Terrain> terrain_;
    Marks used_;
    /// Enemies come back after a death, in case one is needed to bounce on, but score only once.
    Marks defeated_;
    Marks scored_;
    /// Pickups that are far from the hero, by region.
    SharedMap<std::vector<Pickup>> left_behind_;
    Play play_;
};

} // namespace burrowbound::platformer
