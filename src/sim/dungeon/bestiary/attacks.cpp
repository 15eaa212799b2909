#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int too_near = px(56);
constexpr int too_far = px(104);
constexpr int ring_speed = 24;
constexpr int shortest_mark = 34;
constexpr int pool_warning = 26;
constexpr int pool_ticks = 150;
constexpr int bomb_fuse = 50;

} // namespace

void keep_distance(const Tick& tick, Enemy& enemy) {
    const Point hero = to_hero(tick, enemy);
    Point step = enemy.velocity;
    if (length(hero) < too_near) step = with_length(hero, -enemy.kind->speed);
    if (length(hero) > too_far) step = with_length(hero, enemy.kind->speed);
    prowl(tick, enemy, step, hero);
}

void stand_ground(const Tick& tick, Enemy& enemy) { prowl(tick, enemy, {}, to_hero(tick, enemy)); }

void take_the_floor(const Tick& tick, Enemy& boss) {
    enter_mode(boss, Mode::Roam, patience(tick) + tuning.stagger_ticks);
    const Point way = room_span / 2 + random_heading(tick) - boss.position;
    boss.velocity = with_length(way, std::min(boss.kind->speed, length(way) / boss.duration));
}

void back_away(const Tick& tick, Enemy& boss) {
    enter_mode(boss, Mode::Roam, patience(tick) + tuning.stagger_ticks);
    const Point inward = (room_span / 2 - boss.position) / 4;
    boss.velocity =
        with_length(inward - with_length(to_hero(tick, boss), tile_span), boss.kind->speed);
}

void aim_leap(const Tick&, Enemy& boss) {
    boss.target = within_arena(boss, boss.position + boss.velocity * boss.duration);
    boss.velocity = to_target(boss) / boss.duration;
}

Point turned(Point way, int twelfths) {
    constexpr std::array sine{0, 128, 222, 256, 222, 128, 0, -128, -222, -256, -222, -128};
    const int angle = (twelfths % 12 + 12) % 12;
    const Point unit = with_length(way, tile_span);
    return (unit * sine[(angle + 3) % 12] + across(unit) * sine[angle]) / tile_span;
}

void fire_fan(const Tick& tick, const Enemy& enemy, Point aim, Missile missile, int count) {
    const Point way = with_length(aim, tile_span);
    for (int i = 0; i < count; ++i) {
        fire(tick, enemy.position, way + across(way) * (2 * i + 1 - count) / 5, missile);
    }
}

void fire_all_round(const Tick& tick, const Enemy& enemy, Missile missile, int first_twelfth) {
    for (int angle = 0; angle < 12; angle += 2) {
        fire(tick, enemy.position, turned(to_hero(tick, enemy), first_twelfth + angle), missile);
    }
}

void send_ring(const Tick& tick, Point centre, int reach, int warning) {
    add_hazard(tick, {HazardKind::Ring, centre, centre, reach, warning, reach / ring_speed});
}

void strike_spot(const Tick& tick, HazardKind kind, Point at, int delay) {
    const int reach = kind == HazardKind::Rock ? px(12) : px(9);
    const int duration = kind == HazardKind::Rock ? 4 : 22;
    add_hazard(tick, {kind, at, at, reach, shortest_mark + delay, duration});
}

void leave_pool(const Tick& tick, HazardKind kind, Point at) {
    add_hazard(tick,
               {kind, at, at, kind == HazardKind::Goo ? px(11) : px(8), pool_warning, pool_ticks});
}

void lob_bomb(const Tick& tick, Point from, Point to) {
    add_hazard(tick, {HazardKind::Bomb, from, to, px(24), Hazard::lob_ticks + bomb_fuse, 4});
}

void spill_goo(const Tick& tick, Enemy& enemy) {
    leave_pool(tick, HazardKind::Goo, enemy.position);
}

void scorch_trail(const Tick& tick, Enemy& enemy) {
    if (enemy.timer % 5 == 0) leave_pool(tick, HazardKind::Fire, enemy.position);
}

void surround_hero(const Tick& tick, const Enemy& caller, const EnemyKind& kind, int count) {
    const Point first = random_heading(tick);
    for (int i = 0; i < count; ++i) {
        // Every other one is out of a spin's reach.
        const Point way = with_length(turned(first, 12 * i / count), px(i % 2 == 0 ? 60 : 30));
        summon(tick, caller, kind, tick.hero.position + way, count);
    }
}

Point anywhere(const Tick& tick) {
    const int x = tick.live.luck.between(room_floor.x, room_floor.right() - 1);
    const int y = tick.live.luck.between(room_floor.y, room_floor.bottom() - 1);
    return centre_of({x, y});
}

} // namespace burrowbound::dungeon::bestiary
