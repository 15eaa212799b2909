#include "sim/dungeon/hero_moves.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound::dungeon {
namespace {

/// The vine ends its own pose. This is only a bound.
constexpr int longest_lash = ticks_per_second;

void lob_bomb(const Tick& tick, Point direction) {
    Body& hero = tick.hero;
    hero.gear.bomb = {.fuse = gear_tuning.fuse,
                      .flight = gear_tuning.bomb_flight,
                      .position = within_walls(hero.position, 1),
                      .velocity = at_speed(aim_of(hero, direction), gear_tuning.bomb_speed)};
    spend(hero.gear, Tool::Bomb);
    strike_pose(hero, Pose::Throw, tuning.throw_ticks);
    tick.emit(Event::BombThrown, hero.position);
}

void blast(const Tick& tick, Point at) {
    const auto reaches = [&](Point place, int radius) {
        return length(place - at) < gear_tuning.blast_reach + radius;
    };
    tick.emit(Event::RadishBurst, at);
    for (Enemy& enemy : tick.room.enemies) {
        if (can_be_hit(enemy) && reaches(enemy.position, enemy.kind->radius)) {
            strike(tick, enemy, Blow::Bomb, gear_tuning.blast_damage, at);
        }
    }
    for (const Stash& pot : Pots{tick.room.pots}) {
        if (!reaches(centre_of(pot.tile), 0)) continue;
        remove_pot(tick, pot.tile);
        tick.emit(Event::PotBroken, centre_of(pot.tile));
    }
    tick.live.shots.erase_if(
        [&](const Shot& shot) { return shot.kind == ShotKind::Bone && reaches(shot.position, 0); });
    blast_fixtures(tick, at, gear_tuning.blast_reach);
}

void fly_bomb(const Tick& tick, Bomb& bomb) {
    const Point next = bomb.position + bomb.velocity;
    if (stops_shots(tick, next) || enemy_touching(tick, next, gear_tuning.bomb_radius)) {
        bomb.velocity = {};
    }
    bomb.position += bomb.velocity;
    if (--bomb.flight > 0) return;
    const bool lost = tick.terrain.pits.has(tile_of(bomb.position));
    tick.emit(lost ? Event::ShotBurst : Event::BombLanded, bomb.position);
    if (!lost) return;
    bomb = {};
    tick.hero.gear.recharge[index_of(Tool::Bomb)] = 0;
}

void lash_out(const Tick& tick) {
    Body& hero = tick.hero;
    hero.gear.vine = {.tip = within_walls(hero.position, 1)};
    strike_pose(hero, Pose::Lash, longest_lash);
    tick.emit(Event::VineThrown, hero.position);
}

/// False if there is nowhere to stand before the post.
bool catch_post(const Tick& tick, Point post) {
    Body& hero = tick.hero;
    const Point landing = post - offset(hero.facing);
    if (tick.obstacles.walkers.has(landing)) return false;
    hero.gear.vine.tip = centre_of(post);
    hero.gear.passage = {hero.position, centre_of(landing)};
    hero.knockback = {};
    strike_pose(hero, Pose::Pulled, longest_lash);
    tick.emit(Event::VineCaught, centre_of(post));
    return true;
}

/// True if the enemy comes back with the vine.
bool catch_enemy(const Tick& tick, Enemy& enemy) {
    const bool answered = answers_blow(tick, enemy, Blow::Vine);
    if (!answered && enemy.kind->boss()) {
        tick.emit(Event::Deflected, tick.hero.gear.vine.tip);
        return false;
    }
    spend(tick.hero.gear, Tool::Vine);
    tick.emit(Event::VineCaught, enemy.position);
    if (!answered) stun_enemy(tick, enemy, gear_tuning.hauled_ticks);
    return enemy.mode == Mode::Stunned && !enemy.kind->boss() && !enemy.kind->rooted;
}

void reach_out(const Tick& tick, Vine& vine) {
    const Body& hero = tick.hero;
    vine.tip += offset(hero.facing) * gear_tuning.vine_speed;
    if (Enemy* enemy = enemy_touching(tick, vine.tip, gear_tuning.vine_radius)) {
        vine.state = catch_enemy(tick, *enemy) ? VineState::Hauling : VineState::Returning;
        if (vine.state == VineState::Hauling) vine.tip = enemy->position;
        return;
    }
    if (tick.terrain.posts.has(tile_of(vine.tip)) && catch_post(tick, tile_of(vine.tip))) return;
    const bool struck = strike_fixtures(tick, vine.tip, gear_tuning.vine_radius);
    const bool stopped = !struck && stops_shots(tick, vine.tip);
    if (stopped) tick.emit(Event::Deflected, vine.tip);
    if (struck || stopped || gap(vine.tip, hero.position) >= gear_tuning.vine_reach) {
        vine.state = VineState::Returning;
    }
}

/// An enemy is dragged as a blow would carry it, and so drops into any pit on the way.
void haul(const Tick& tick, Vine& vine) {
    const Body& hero = tick.hero;
    Enemy* const held = std::ranges::find_if(tick.room.enemies, [&](const Enemy& enemy) {
        return enemy.mode == Mode::Stunned && !enemy.kind->boss() &&
               gap(enemy.position, vine.tip) <= 2 * gear_tuning.pull_speed;
    });
    if (held == tick.room.enemies.end()) {
        vine.state = VineState::Returning;
        return;
    }
    const Point way = hero.position - held->position;
    const bool stuck = hero.timer > longest_lash * 2 / 3;
    const bool arrived = length(way) < gear_tuning.hauled_to + held->kind->radius + px(4);
    held->knockback = arrived || stuck ? Point{} : with_length(way, gear_tuning.pull_speed);
    vine.tip = held->position;
    if (arrived || stuck) vine.state = VineState::Returning;
}

} // namespace

bool use_tool(const Tick& tick, Point direction) {
    Body& hero = tick.hero;
    const std::optional<Tool> tool = tool_in_hand(tick.live.inventory);
    if (!tool || !is_ready(tick.live, *tool)) return false;
    turn(hero, direction);
    if (tool == Tool::Boomerang) return throw_boomerang(tick, direction);
    tool == Tool::Bomb ? lob_bomb(tick, direction) : lash_out(tick);
    return true;
}

void play_bomb(const Tick& tick) {
    Bomb& bomb = tick.hero.gear.bomb;
    if (--bomb.fuse == 0) return blast(tick, std::exchange(bomb, {}).position);
    if (bomb.flight > 0) fly_bomb(tick, bomb);
}

void play_vine(const Tick& tick) {
    Body& hero = tick.hero;
    Vine& vine = hero.gear.vine;
    if (hero.pose == Pose::Pulled) {
        if (!follow_passage(tick, gear_tuning.pull_speed)) return;
        strike_pose(hero, Pose::Stand);
        return tick.emit(Event::Landed, hero.position);
    }
    if (vine.state == VineState::Reaching) return reach_out(tick, vine);
    if (vine.state == VineState::Hauling) return haul(tick, vine);
    const Point home = hero.position - vine.tip;
    if (length(home) <= 2 * gear_tuning.vine_speed) return strike_pose(hero, Pose::Stand);
    vine.tip += with_length(home, 2 * gear_tuning.vine_speed);
}

} // namespace burrowbound::dungeon
