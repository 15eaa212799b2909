#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void throw_at_target(const Tick& tick, Enemy& enemy) {
    fire(tick, enemy.position, to_target(enemy));
}

constexpr Move bone_throw{.name = "throw",
                          .wind_up = 28,
                          .attack = 10,
                          .recover = 24,
                          .shoots = true,
                          .launch = throw_at_target};

void throw_to_each_side(const Tick& tick, Enemy& enemy) {
    for (const int side : {-1, 1}) fire(tick, enemy.position, turned(to_target(enemy), side));
}

} // namespace

constexpr EnemyKind skeleton{.name = "skeleton",
                             .health = 3,
                             .speed = 12,
                             .range = px(190),
                             .score = 40,
                             .threat = 2,
                             .move = &bone_throw,
                             .act = keep_distance,
                             .elite = {.launch = throw_to_each_side},
                             .art = {.row = 3, .turns = true}};

} // namespace burrowbound::dungeon::bestiary
