#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {

constexpr EnemyKind slimelet{.name = "slimelet",
                             .health = 1,
                             .radius = px(4),
                             .speed = 8,
                             .range = px(64),
                             .score = 10,
                             .move = &hop,
                             .frail = true,
                             .art = {.row = 1, .head = 8}};

} // namespace burrowbound::dungeon::bestiary
