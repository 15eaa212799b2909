#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int turn_ticks = 36;
constexpr int lane_reach = px(12);

/// Whether a charge would get as far as the hero.
bool has_clear_run(const Tick& tick, const Enemy& enemy) {
    const Point ahead = offset(enemy.facing);
    const Point hero = to_hero(tick, enemy);
    const int distance = dot(hero, ahead);
    if (distance <= 0 || distance > enemy.kind->range ||
        magnitude(dot(hero, across(ahead))) >= lane_reach) {
        return false;
    }
    for (int run = tile_span / 2; run < distance; run += tile_span / 2) {
        if (tick.obstacles.walkers.touches(enemy.position + ahead * run, enemy.kind->radius))
            return false;
    }
    return true;
}

void stalk(const Tick& tick, Enemy& enemy) {
    if (enemy.timer % turn_ticks == 0) enemy.facing = side_toward(to_hero(tick, enemy));
    if (!walk(tick, enemy, offset(enemy.facing) * enemy.kind->speed)) {
        // It turns aside from an obstacle, and so cannot shelter behind one for ever.
        const int way = tick.live.luck.below(2) * 2 - 1;
        enemy.facing = side_toward(across(offset(enemy.facing)) * way);
    }
    if (enemy.timer >= enemy.duration / 2 && has_clear_run(tick, enemy)) {
        wind_up(tick, enemy, charge);
    } else if (enemy.timer >= 2 * enemy.duration) {
        roam(tick, enemy);
    }
}

} // namespace

extern constexpr EnemyKind beetle{.name = "beetle",
                                  .health = 2,
                                  .speed = 8,
                                  .touch_damage = 2,
                                  .range = px(170),
                                  .score = 60,
                                  .threat = 2,
                                  .move = &charge,
                                  .shielded = true,
                                  .keeps_to_lanes = true,
                                  .opened_by = {Blow::Surfacing},
                                  .act = stalk,
                                  .elite = {.during = scorch_trail},
                                  .art = {.row = 9, .turns = true, .sole = 8}};

} // namespace burrowbound::dungeon::bestiary
