#pragma once

#include "sim/adventure/fortune.hpp"
#include "sim/dungeon/enemies.hpp"
#include "sim/dungeon/world.hpp"

/// The rules of play, shared between the files that make up World::step.
namespace burrowbound::dungeon {

/// What the rules work on during one tick.
struct Tick {
    Live& live;
    const Terrain& terrain;
    Obstacles& obstacles;
    const Dungeon& dungeon;
    const FloorRules& rules;
    Events& events;
    const Hero& hero_spec;
    Body& hero = live.hero;
    RoomState& room = live.room;

    const Room& plan() const { return dungeon.rooms[room.index]; }
    void emit(Event event, Point position) const { events.add(event, to_pixels(position)); }
    /// To be called when a pot, the block or a door changes.
    void refresh_obstacles() const { obstacles = obstacles_in(terrain, room); }
    bool has_relics() const { return live.inventory.relics.bits != 0; }
    void add_score(int points) const { live.inventory.add_score(points); }
};

inline void strike_pose(Body& hero, Pose pose, int duration = 0) {
    hero.pose = pose;
    hero.timer = 0;
    hero.duration = duration;
}

inline void enter_mode(Enemy& enemy, Mode mode, int duration) {
    enemy.opened = enemy.opened && mode == Mode::Stunned;
    enemy.flipped = false;
    enemy.mode = mode;
    enemy.timer = 0;
    enemy.duration = duration;
}

/// Knockback dies away over about ten ticks.
constexpr Point damped(Point knockback) {
    return gap(knockback, {}) < subpixels / 2 ? Point{} : knockback * 4 / 5;
}

// hero.cpp
struct Usable {
    Interaction interaction = Interaction::None;
    Point tile;
};
Usable usable(const Live& live, const Terrain& terrain);
/// `pressed` are the buttons that have just gone down.
void play_hero(const Tick& tick, Input input, Input pressed);

// combat.cpp
bool can_be_hit(const Enemy& enemy);
/// One that can be hit, or null.
Enemy* enemy_touching(const Tick& tick, Point position, int radius);
/// To be called first for every blow on a tangible enemy. True if that is the end of the blow.
bool answers_blow(const Tick& tick, Enemy& enemy, Blow blow);
/// Every blow of the hero's that does damage, with all that may answer it. False if it glanced off.
bool strike(const Tick& tick, Enemy& enemy, Blow blow, int damage, Point from);
/// Takes health whatever guards it. `blow` is the way that it is knocked.
void hit_enemy(const Tick& tick, Enemy& enemy, int damage, Point blow);
/// A longer stun that it is already under goes on.
void stun_enemy(const Tick& tick, Enemy& enemy, int ticks);
void hurt_hero(const Tick& tick, int damage, Point from);
void lose_health(const Tick& tick, int damage, Harm harm = Harm::Blow);
void kill_enemy(const Tick& tick, Enemy& enemy);

// shots.cpp
/// Whether something that flies low would meet a wall or a thing here.
bool stops_shots(const Tick& tick, Point position);
void fly_shots(const Tick& tick);

// enemies.cpp
void wake_enemies(Live& live);
void play_enemies(const Tick& tick);
inline Point to_hero(const Tick& tick, const Enemy& enemy) {
    return tick.hero.position - enemy.position;
}
inline Point random_heading(const Tick& tick) { return compass[tick.live.luck.below(8)]; }
/// A random time to let pass before the next attack.
int patience(const Tick& tick);
/// Takes a step, facing along `gaze`, and attacks once its time is up and the hero is in range.
void prowl(const Tick& tick, Enemy& enemy, Point step, Point gaze);
void wind_up(const Tick& tick, Enemy& enemy, const Move& move);
/// Launches the move that was wound up.
void attack(const Tick& tick, Enemy& enemy);
struct Missile {
    ShotLook look = ShotLook::Bone;
    int speed = tuning.bone_speed;
};
void fire(const Tick& tick, Point from, Point direction, Missile missile = {});
/// False if something was in the way.
bool walk(const Tick& tick, Enemy& enemy, Point by);

// waves.cpp
Enemy enemy_at(const Post& post);
/// Fits a room that is entered for the first time to the hero's hardships and experience.
void muster(Live& live, const Hero& hero);
/// Puts a fight that was lost back to its start. Coins that have been dropped are not again.
void restart_fight(Live& live, const Interior& interior);
/// Does nothing while the room has `most` that were summoned.
void summon(const Tick& tick, const Enemy& caller, const EnemyKind& kind, Point at, int most);
/// To be called when an enemy has fallen. The next wave does not wait for one straggler.
void hasten_wave(const Tick& tick);
void await_wave(const Tick& tick, Enemy& enemy);
void play_waves(const Tick& tick);

// hazards.cpp
void add_hazard(const Tick& tick, Hazard hazard);
void play_hazards(const Tick& tick);

// relic_arena.cpp, for a hero who has a relic
void step_relics(const Tick& tick);
void answer_relics(const Tick& tick);
/// The damage that the sword is to do instead.
int relics_strike(const Tick& tick, const Enemy& enemy, int damage);
void relics_kill(const Tick& tick, const Enemy& enemy);

// bosses.cpp
void play_boss(const Tick& tick, Enemy& boss);
void boss_was_hit(const Tick& tick, Enemy& boss);
/// The step of its routine that a boss is making, or will make next.
const RoutineStep& step_of(const Enemy& boss);
void begin_step(const Tick& tick, Enemy& boss);
/// Clear of the torches in the corners, yet near enough for a slam to reach into them.
Point within_arena(const Enemy& boss, Point position);
void slam(const Tick& tick, const Enemy& boss);

// room.cpp
/// Whether a door of the hero's room is open, or on its way there.
bool door_released(const Live& live, Puzzle puzzle, const Room& plan, Side side);
void play_room(const Tick& tick);
void try_lock(const Tick& tick, Side side);
/// Whether a block that can be pushed is on this tile, or sliding off it.
bool block_at(const Tick& tick, Point tile);
/// Pushes the block in front of the hero.
void push_block(const Tick& tick, Side heading);
/// Sends the block home if a hero on this tile could no longer bring it to the switch.
void free_wedged_block(const Tick& tick, Point hero_tile);
void remove_pot(const Tick& tick, Point tile);

// fixtures.cpp
/// For every tick that the hero is underground: turns up loose earth, and finds hidden doors.
void dig(const Tick& tick);
/// A blow over a square. True if a crystal, a lamp or a shut cage was in it.
bool strike_fixtures(const Tick& tick, Point position, int radius);
void blast_fixtures(const Tick& tick, Point position, int radius);
/// Moves a hero who is on ice, and can do nothing else. False for one who is not.
bool glide(const Tick& tick, Point direction);
/// A chest, a cage or a shrine.
bool can_open(const Live& live, const Terrain& terrain, Point tile);
void open_at(const Tick& tick, Point tile);

// puzzle_play.cpp
void play_puzzle(const Tick& tick);
/// Puts everything back as it began, unless the room is solved.
void reset_puzzle(const Terrain& terrain, RoomState& room);
/// Starts the puzzle afresh if the solver finds no way on for a hero on this tile.
void rescue_puzzle(const Tick& tick, Point hero_tile);

// items.cpp
/// `coins` is for a coin that stands for several.
void drop(const Tick& tick, const Item* item, Point position, int coins = 0);
void drop_prize(const Tick& tick);
/// A hero who leaves without picking up the boss's prize gets it all the same.
void claim_prize(const Tick& tick);
void open_chest(const Tick& tick);
void collect_pickups(const Tick& tick);

} // namespace burrowbound::dungeon
