#include "sim/dungeon/tick.hpp"

namespace burrowbound::dungeon {
namespace {

void perform(const Tick& tick, Enemy& enemy, Behaviour usual, Behaviour of_an_elite) {
    if (usual) usual(tick, enemy);
    if (enemy.elite && of_an_elite) of_an_elite(tick, enemy);
}

void press_attack(const Tick& tick, Enemy& enemy) {
    const Move& move = *enemy.move;
    const bool stopped = !walk(tick, enemy, enemy.velocity) && move.charges;
    enemy.height = enemy.kind->hover + arc_height(enemy.timer, enemy.duration, move.apex);
    if (stopped) tick.emit(Event::HeadBumped, enemy.position);
    perform(tick, enemy, move.during, enemy.kind->elite.during);
    if (!stopped && enemy.timer < enemy.duration) return;
    perform(tick, enemy, move.finish, enemy.kind->elite.finish);
    if (enemy.elite && enemy.kind->elite.repeats && ++enemy.attacks % 2 == 1) {
        return wind_up(tick, enemy, move);
    }
    enter_mode(enemy, Mode::Recover, move.recover);
}

/// Unlike its own feet, a blow can carry a walker over the edge of a pit.
void knock_back(const Tick& tick, Enemy& enemy) {
    const EnemyKind& kind = *enemy.kind;
    if (kind.rooted) enemy.knockback = {};
    if (!kind.flies) slide(enemy.position, enemy.knockback, kind.radius, tick.obstacles.hero);
    enemy.position =
        within_walls(enemy.position + (kind.flies ? enemy.knockback : Point{}), kind.radius);
    enemy.knockback = damped(enemy.knockback);
    if (kind.flies || !tick.terrain.pits.has(tile_of(enemy.position))) return;
    enemy.position = centre_of(tile_of(enemy.position));
    enemy.knockback = {};
    enter_mode(enemy, Mode::Falling, tuning.enemy_fall_ticks);
}

void play_enemy(const Tick& tick, Enemy& enemy) {
    if (enemy.knockback != Point{}) knock_back(tick, enemy);
    const bool expired = enemy.timer >= enemy.duration;
    switch (enemy.mode) {
    case Mode::Roam: return enemy.kind->act(tick, enemy);
    case Mode::Hidden: return enemy.kind->act_hidden(tick, enemy);
    case Mode::Waiting: return await_wave(tick, enemy);
    case Mode::WindUp:
        if (!enemy.move->charges) enemy.facing = side_toward(to_hero(tick, enemy));
        if (expired) attack(tick, enemy);
        return;
    case Mode::Attack: return press_attack(tick, enemy);
    case Mode::Waking:
        if (!expired) return;
        enemy.kind->resume(tick, enemy);
        // It has had time enough to size the hero up.
        if (enemy.mode == Mode::Roam)
            enemy.duration = tick.live.luck.between(1, std::max(enemy.duration / 2, 1));
        return;
    case Mode::Falling:
        if (expired) kill_enemy(tick, enemy);
        return;
    default:
        if (expired) enemy.kind->resume(tick, enemy);
    }
}

} // namespace

bool walk(const Tick& tick, Enemy& enemy, Point by) {
    const EnemyKind& kind = *enemy.kind;
    if (kind.flies) {
        const Point wanted = enemy.position + by;
        enemy.position = within_walls(wanted, kind.radius);
        return enemy.position == wanted;
    }
    // A boss tramples pots instead of walking round them.
    const TileSet& solid = kind.boss() ? tick.terrain.solid : tick.obstacles.walkers;
    const Point before = enemy.position;
    if (slide(enemy.position, by, kind.radius, solid)) return true;
    if (solid.touches(before, kind.radius)) {
        // Left on the brink of a pit by a blow, or under a block that has gone home.
        const Point tile = tile_of(before);
        const Point refuge = solid.has(tile) || kind.boss() ? room_span / 2 : centre_of(tile);
        enemy.position = before + with_length(refuge - before, subpixels);
    }
    return false;
}

int patience(const Tick& tick) {
    const int usual = tick.rules.roam_ticks;
    const int least = tick.live.inventory.has(Hardship::Restless) ? (usual + 1) / 2 : usual;
    return tick.live.luck.between(least, 2 * least);
}

void prowl(const Tick& tick, Enemy& enemy, Point step, Point gaze) {
    const bool near = length(to_hero(tick, enemy)) < enemy.kind->range;
    enemy.facing = side_toward(gaze);
    if (!walk(tick, enemy, step)) enemy.velocity = across(enemy.velocity);
    if (enemy.timer < enemy.duration) return;
    near ? wind_up(tick, enemy, *enemy.kind->move) : roam(tick, enemy);
}

void wander(const Tick& tick, Enemy& enemy) { prowl(tick, enemy, enemy.velocity, enemy.velocity); }

void roam(const Tick& tick, Enemy& enemy) {
    enter_mode(enemy, Mode::Roam, patience(tick));
    // Half drawn to the hero, half wherever it likes.
    const Point heading =
        random_heading(tick) + with_length(to_hero(tick, enemy), tile_span * 3 / 4);
    enemy.velocity = with_length(heading, enemy.kind->speed);
}

void wind_up(const Tick& tick, Enemy& enemy, const Move& move) {
    enemy.move = &move;
    enemy.target = tick.hero.position;
    enter_mode(enemy, Mode::WindUp, move.wind_up);
    tick.emit(Event::EnemyWoundUp, enemy.position);
}

void fire(const Tick& tick, Point from, Point direction, Missile missile) {
    if (!has_room_for_enemy_shot(tick.live.shots)) return;
    tick.live.shots.push_back({.kind = ShotKind::Bone,
                               .position = from,
                               .velocity = with_length(direction, missile.speed),
                               .height = tile_size / 4,
                               .duration = room_span.x / missile.speed,
                               .look = missile.look});
}

void attack(const Tick& tick, Enemy& enemy) {
    const Move& move = *enemy.move;
    if (!move.charges) {
        const int error_x = tick.live.luck.between(-tuning.aim_error, tuning.aim_error);
        const int error_y = tick.live.luck.between(-tuning.aim_error, tuning.aim_error);
        enemy.target = within_walls(tick.hero.position + Point{error_x, error_y}, 0);
    }
    const Point aim = enemy.kind->keeps_to_lanes ? offset(enemy.facing) * tile_span
                                                 : enemy.target - enemy.position;
    const bool jump = move.apex > 0;
    enemy.velocity =
        with_length(aim, jump ? std::min(move.speed, length(aim) / move.attack) : move.speed);
    enemy.facing = side_toward(aim);
    enter_mode(enemy, Mode::Attack, move.attack);
    tick.emit(move.shoots ? Event::ShotFired : Event::EnemyAttacked, enemy.position);
    perform(tick, enemy, move.launch, enemy.kind->elite.launch);
}

void wake_enemies(Live& live) {
    for (Enemy& enemy : live.room.enemies) {
        if (enemy.mode >= Mode::Falling || enemy.mode == Mode::Waiting) continue;
        const bool crowds_door =
            gap(enemy.position, entrance_position(live.entrance)) < tuning.entrance_clearance;
        if (crowds_door || enemy.height > overhead) enemy.position = enemy.post;
        enemy.height = enemy.kind->hover;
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
        enemy.kind->boss() ? play_boss(tick, enemy) : play_enemy(tick, enemy);

        const EnemyKind& kind = *enemy.kind;
        if (gap(enemy.position, tick.hero.position) < kind.radius + tuning.hero_radius &&
            harmful(enemy)) {
            hurt_hero(tick, kind.touch_damage, enemy.position);
        }
    }
    if (!tick.live.hazards.empty()) play_hazards(tick);
    play_waves(tick);
}

} // namespace burrowbound::dungeon
