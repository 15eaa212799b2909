#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int too_near = px(56);
constexpr int too_far = px(104);

void throw_at_target(const Tick& tick, Enemy& enemy) {
    throw_bone(tick, enemy.position, enemy.target - enemy.position);
}

constexpr Move bone_throw{.name = "throw",
                          .wind_up = 28,
                          .attack = 10,
                          .recover = 24,
                          .shoots = true,
                          .launch = throw_at_target};

void keep_distance(const Tick& tick, Enemy& enemy) {
    const Point hero = to_hero(tick, enemy);
    Point step = enemy.velocity;
    if (length(hero) < too_near) step = with_length(hero, -enemy.kind->speed);
    if (length(hero) > too_far) step = with_length(hero, enemy.kind->speed);
    prowl(tick, enemy, step, hero);
}

} // namespace

extern constexpr EnemyKind skeleton{.name = "skeleton",
                                    .health = 3,
                                    .speed = 12,
                                    .range = px(190),
                                    .score = 40,
                                    .threat = 3,
                                    .move = &bone_throw,
                                    .act = keep_distance,
                                    .art = {.row = 3, .turns = true}};

} // namespace burrowbound::dungeon::bestiary
