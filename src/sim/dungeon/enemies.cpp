#include "sim/dungeon/tick.hpp"

namespace burrowbound::dungeon {
namespace {

Point to_hero(const Tick& tick, const Enemy& enemy) { return tick.hero.position - enemy.position; }

Point random_heading(const Tick& tick) { return compass[tick.live.luck.below(8)]; }

void fade(const Tick& tick, Enemy& ghost) {
    const int patience = tick.floor().roam_ticks;
    enter_mode(ghost, Mode::Hidden, tick.live.luck.between(patience, 2 * patience));
    // While it is hidden, this holds the side of the hero on which it means to appear.
    ghost.velocity = with_length(random_heading(tick), tuning.ghost_haunt_distance);
}

void resume(const Tick& tick, Enemy& enemy) {
    enemy.kind == EnemyKind::Ghost ? fade(tick, enemy) : roam(tick, enemy);
}

void haunt(const Tick& tick, Enemy& ghost) {
    const EnemyRules& rules = rules_of(ghost.kind);
    ghost.target = within_walls(tick.hero.position + ghost.velocity, rules.radius);
    const Point way = ghost.target - ghost.position;
    if (length(way) > rules.speed) ghost.position += with_length(way, rules.speed);
    ghost.facing = side_toward(to_hero(tick, ghost));
    if (ghost.timer < ghost.duration) return;
    if (length(to_hero(tick, ghost)) < rules.range &&
        !tick.obstacles.hero.has(tile_of(ghost.position))) {
        wind_up(tick, ghost, rules.move, rules_of(rules.move).wind_up);
    } else {
        fade(tick, ghost);
    }
}

/// Whether a charge would get as far as the hero.
bool has_clear_run(const Tick& tick, const Enemy& beetle) {
    const EnemyRules& rules = rules_of(beetle.kind);
    const Point ahead = offset(beetle.facing);
    const Point hero = to_hero(tick, beetle);
    const int distance = dot(hero, ahead);
    if (distance <= 0 || distance > rules.range ||
        magnitude(dot(hero, across(ahead))) >= tuning.beetle_lane) {
        return false;
    }
    for (int run = tile_span / 2; run < distance; run += tile_span / 2) {
        if (tick.obstacles.walkers.touches(beetle.position + ahead * run, rules.radius))
            return false;
    }
    return true;
}

void stalk(const Tick& tick, Enemy& beetle) {
    const EnemyRules& rules = rules_of(beetle.kind);
    if (beetle.timer % tuning.beetle_turn_ticks == 0)
        beetle.facing = side_toward(to_hero(tick, beetle));
    if (!walk(tick, beetle, offset(beetle.facing) * rules.speed)) {
        // It turns aside from an obstacle, and so cannot shelter behind one for ever.
        const int way = tick.live.luck.below(2) * 2 - 1;
        beetle.facing = side_toward(across(offset(beetle.facing)) * way);
    }
    if (beetle.timer >= beetle.duration / 2 && has_clear_run(tick, beetle)) {
        wind_up(tick, beetle, rules.move, rules_of(rules.move).wind_up);
    } else if (beetle.timer >= 2 * beetle.duration) {
        roam(tick, beetle);
    }
}

void wander(const Tick& tick, Enemy& enemy) {
    const EnemyRules& rules = rules_of(enemy.kind);
    const Point hero = to_hero(tick, enemy);
    const int distance = length(hero);
    Point step = enemy.velocity;
    if (enemy.kind == EnemyKind::Skeleton) {
        if (distance < tuning.skeleton_too_near) step = with_length(hero, -rules.speed);
        if (distance > tuning.skeleton_too_far) step = with_length(hero, rules.speed);
    }
    if (enemy.kind == EnemyKind::Bat && enemy.timer % 16 == 0) {
        enemy.velocity = with_length(random_heading(tick), rules.speed);
    }
    enemy.facing = side_toward(enemy.kind == EnemyKind::Skeleton ? hero : step);
    if (!walk(tick, enemy, step)) enemy.velocity = across(enemy.velocity);

    if (enemy.timer < enemy.duration) return;
    if (distance < rules.range) {
        wind_up(tick, enemy, rules.move, rules_of(rules.move).wind_up);
    } else {
        roam(tick, enemy);
    }
}

void press_attack(const Tick& tick, Enemy& enemy) {
    const MoveRules& move = rules_of(enemy.move);
    const bool stopped = !walk(tick, enemy, enemy.velocity) && enemy.move == Move::Charge;
    enemy.height = enemy.kind == EnemyKind::Bat
                       ? bat_height - arc_height(enemy.timer, enemy.duration, bat_height)
                       : arc_height(enemy.timer, enemy.duration, move.apex);
    if (stopped) tick.emit(Event::HeadBumped, enemy.position);
    if (stopped || enemy.timer >= enemy.duration) enter_mode(enemy, Mode::Recover, move.recover);
}

/// Unlike its own feet, a blow can carry a walker over the edge of a pit.
void knock_back(const Tick& tick, Enemy& enemy) {
    const EnemyRules& rules = rules_of(enemy.kind);
    if (!rules.flies) slide(enemy.position, enemy.knockback, rules.radius, tick.obstacles.hero);
    enemy.position =
        within_walls(enemy.position + (rules.flies ? enemy.knockback : Point{}), rules.radius);
    enemy.knockback = damped(enemy.knockback);
    if (rules.flies || !tick.terrain.pits.has(tile_of(enemy.position))) return;
    enemy.position = centre_of(tile_of(enemy.position));
    enemy.knockback = {};
    enter_mode(enemy, Mode::Falling, tuning.enemy_fall_ticks);
}

void play_enemy(const Tick& tick, Enemy& enemy) {
    if (enemy.knockback != Point{}) knock_back(tick, enemy);
    const bool expired = enemy.timer >= enemy.duration;
    switch (enemy.mode) {
    case Mode::Roam:
        return enemy.kind == EnemyKind::Beetle ? stalk(tick, enemy) : wander(tick, enemy);
    case Mode::Hidden: return haunt(tick, enemy);
    case Mode::WindUp:
        if (enemy.move != Move::Charge) enemy.facing = side_toward(to_hero(tick, enemy));
        if (expired) attack(tick, enemy);
        return;
    case Mode::Attack: return press_attack(tick, enemy);
    case Mode::Waking:
        if (!expired) return;
        resume(tick, enemy);
        // It has had time enough to size the hero up.
        if (enemy.mode == Mode::Roam)
            enemy.duration = tick.live.luck.between(1, enemy.duration / 2);
        return;
    case Mode::Falling:
        if (expired) kill_enemy(tick, enemy);
        return;
    default:
        if (expired) resume(tick, enemy);
    }
}

} // namespace

bool walk(const Tick& tick, Enemy& enemy, Point by) {
    const EnemyRules& rules = rules_of(enemy.kind);
    if (rules.flies) {
        const Point wanted = enemy.position + by;
        enemy.position = within_walls(wanted, rules.radius);
        return enemy.position == wanted;
    }
    // A boss tramples pots instead of walking round them.
    const TileSet& solid = is_boss(enemy.kind) ? tick.terrain.solid : tick.obstacles.walkers;
    const Point before = enemy.position;
    if (slide(enemy.position, by, rules.radius, solid)) return true;
    if (solid.touches(before, rules.radius)) {
        // Left on the brink of a pit by a blow, or under a block that has gone home.
        const Point tile = tile_of(before);
        const Point refuge =
            solid.has(tile) || is_boss(enemy.kind) ? room_span / 2 : centre_of(tile);
        enemy.position = before + with_length(refuge - before, subpixels);
    }
    return false;
}

void roam(const Tick& tick, Enemy& enemy) {
    const int patience = tick.floor().roam_ticks;
    enter_mode(enemy, Mode::Roam, tick.live.luck.between(patience, 2 * patience));
    // Half drawn to the hero, half wherever it likes.
    const Point heading =
        random_heading(tick) + with_length(to_hero(tick, enemy), tile_span * 3 / 4);
    enemy.velocity = with_length(heading, rules_of(enemy.kind).speed);
}

void wind_up(const Tick& tick, Enemy& enemy, Move move, int duration) {
    enemy.move = move;
    enemy.target = tick.hero.position;
    enter_mode(enemy, Mode::WindUp, duration);
    tick.emit(Event::EnemyWoundUp, enemy.position);
}

void throw_bone(const Tick& tick, Point from, Point direction) {
    if (!has_room_for_enemy_shot(tick.live.shots)) return;
    tick.live.shots.push_back({.kind = ShotKind::Bone,
                               .position = from,
                               .velocity = with_length(direction, tuning.bone_speed),
                               .height = tile_size / 4,
                               .duration = room_span.x / tuning.bone_speed});
}

void attack(const Tick& tick, Enemy& enemy) {
    const MoveRules& move = rules_of(enemy.move);
    // A charge is too fast to dodge once it starts, so it keeps the aim that it announced.
    if (enemy.move != Move::Charge) {
        const int error_x = tick.live.luck.between(-tuning.aim_error, tuning.aim_error);
        const int error_y = tick.live.luck.between(-tuning.aim_error, tuning.aim_error);
        enemy.target = within_walls(tick.hero.position + Point{error_x, error_y}, 0);
    }
    const Point aim = enemy.kind == EnemyKind::Beetle ? offset(enemy.facing) * tile_span
                                                      : enemy.target - enemy.position;
    const bool jump = move.apex > 0;
    enemy.velocity =
        with_length(aim, jump ? std::min(move.speed, length(aim) / move.attack) : move.speed);
    enemy.facing = side_toward(aim);
    enter_mode(enemy, Mode::Attack, move.attack);
    if (enemy.move == Move::Throw) throw_bone(tick, enemy.position, aim);
    const bool shoots =
        enemy.move == Move::Throw || enemy.move == Move::Volley || enemy.move == Move::Hurl;
    tick.emit(shoots ? Event::ShotFired : Event::EnemyAttacked, enemy.position);
}

void wake_enemies(Live& live) {
    for (Enemy& enemy : live.room.enemies) {
        if (enemy.mode >= Mode::Falling) continue;
        const bool crowds_door =
            gap(enemy.position, entrance_position(live.entrance)) < tuning.entrance_clearance;
        if (crowds_door || enemy.height > overhead) enemy.position = enemy.post;
        enemy.height = new_enemy(enemy.kind, {}).height;
        enemy.knockback = {};
        enemy.flash = 0;
        enter_mode(enemy, Mode::Waking,
                   tuning.waking_ticks + live.luck.below(tuning.waking_spread));
    }
}

void play_enemies(const Tick& tick) {
    for (Enemy& enemy : tick.room.enemies) {
        if (enemy.slain()) continue;
        ++enemy.timer;
        if (enemy.flash > 0) --enemy.flash;
        is_boss(enemy.kind) ? play_boss(tick, enemy) : play_enemy(tick, enemy);

        const EnemyRules& rules = rules_of(enemy.kind);
        if (gap(enemy.position, tick.hero.position) < rules.radius + tuning.hero_radius &&
            harmful(enemy)) {
            hurt_hero(tick, rules.damage, enemy.position);
        }
    }
}

} // namespace burrowbound::dungeon
