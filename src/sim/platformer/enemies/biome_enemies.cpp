#include "sim/platformer/turn.hpp"

namespace burrowbound::platformer {
namespace {

void wait(Turn& /*turn*/) {}

} // namespace

const EnemyKind enemy_kinds::bee{.size = tuning.walker_size, .can_be_stomped = true, .act = wait};
const EnemyKind enemy_kinds::boar{.size = tuning.walker_size, .can_be_stomped = true, .act = wait};
const EnemyKind enemy_kinds::worm{.size = tuning.walker_size, .can_be_stomped = true, .act = wait};
const EnemyKind enemy_kinds::gumball{
    .size = tuning.walker_size, .can_be_stomped = true, .act = wait};
const EnemyKind enemy_kinds::icicle{
    .size = tuning.walker_size, .can_be_stomped = true, .act = wait};
const EnemyKind enemy_kinds::wisp{.size = tuning.walker_size, .can_be_stomped = true, .act = wait};

} // namespace burrowbound::platformer
