#include "sim/platformer/turn.hpp"

namespace burrowbound::platformer {
namespace {

constexpr int snail_speed = 10;
constexpr int snail_chase_speed = 22;
constexpr int snail_patrol_ticks = 150;
constexpr int snail_alert_ticks = 24;
constexpr Point snail_sight{4 * tile, 3 * tile / 2};
/// It gives up further off than it notices, so that a jump does not shake it.
constexpr Point snail_pursuit{6 * tile, 4 * tile};
/// It runs this far past the hero before it turns.
constexpr int snail_overshoot = tile;

void chase_on_sight(Turn& turn) {
    // Not over the edge of its floor, or it would lie in wait at the top of every ladder.
    const auto sees = [&](Point range) {
        return turn.hero_within(range) && turn.to_hero.y < tile / 2;
    };
    if (turn.is(EnemyMode::WindingUp)) {
        if (turn.time_is_up()) turn.enter(EnemyMode::Attacking);
    } else if (turn.is(EnemyMode::Attacking)) {
        if (!sees(snail_pursuit)) return turn.settle();
        if (std::abs(turn.to_hero.x) > snail_overshoot) turn.face_hero();
        if (!turn.advance(snail_chase_speed)) turn.face_hero();
    } else if (sees(snail_sight)) {
        turn.face_hero();
        turn.enter(EnemyMode::WindingUp, snail_alert_ticks);
        turn.report(Event::SnailAlerted);
    } else if (turn.is(EnemyMode::Patrolling)) {
        turn.patrol(snail_speed);
        if (turn.time_is_up()) turn.settle();
    } else if (turn.time_is_up()) {
        turn.enter(EnemyMode::Patrolling, turn.staggered(snail_patrol_ticks));
    }
}

} // namespace

const EnemyKind enemy_kinds::snail{.size = tuning.snail_size,
                                   .can_be_stomped = true,
                                   .modelled = true,
                                   .rest_ticks = 60,
                                   .act = chase_on_sight};

} // namespace burrowbound::platformer
