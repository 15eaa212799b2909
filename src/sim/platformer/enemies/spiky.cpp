#include "sim/platformer/turn.hpp"

namespace burrowbound::platformer {
namespace {

constexpr int spiky_speed = 12;

void pace(Turn& turn) { turn.patrol(spiky_speed); }

} // namespace

const EnemyKind enemy_kinds::spiky{
    .size = tuning.walker_size, .health = 3, .modelled = true, .act = pace};

} // namespace burrowbound::platformer
