#include "sim/platformer/turn.hpp"

namespace burrowbound::platformer {
namespace {

constexpr int hopper_speed = 20;
constexpr int hopper_rest_ticks = 40;
constexpr int hopper_crouch_ticks = 24;

void hop(Turn& turn) {
    if (turn.is(EnemyMode::Attacking)) {
        turn.advance(hopper_speed);
        return turn.fall();
    }
    if (!turn.time_is_up()) return;
    if (turn.is(EnemyMode::Resting)) {
        if (turn.enemy.position.x == turn.end_ahead()) turn.turn_round();
        return turn.enter(EnemyMode::WindingUp, hopper_crouch_ticks);
    }
    turn.enter(EnemyMode::Attacking);
    turn.enemy.fall_speed = static_cast<std::int16_t>(-turn.haunt.hop_speed);
    turn.report(Event::EnemyHopped);
}

constexpr EnemyKind hopper_kind(bool soft) {
    return {.size = tuning.walker_size,
            .can_be_stomped = soft,
            .hops = true,
            .health = soft ? 2 : 3,
            .modelled = true,
            .rest_ticks = hopper_rest_ticks,
            .act = hop};
}

} // namespace

constexpr EnemyKind enemy_kinds::hopper = hopper_kind(true);
constexpr EnemyKind enemy_kinds::spiky_hopper = hopper_kind(false);

} // namespace burrowbound::platformer
