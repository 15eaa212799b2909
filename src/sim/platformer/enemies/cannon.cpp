#include "sim/platformer/turn.hpp"

namespace burrowbound::platformer {
namespace {

constexpr int cannon_warning_ticks = 40;
/// It holds its fire while the hero is nearer than this.
constexpr int cannon_shyness = 5 * tile / 2;
constexpr int cannon_range_columns = 11;

Haunt cannon_haunt(const Terrain& terrain, Point cell) {
    const auto open = [&](Point at) { return open_to_enemies(terrain, at); };
    const int margin = tuning.shot_size.x / 2;
    return {.left = last_column(cell, -1, cannon_range_columns, open) * tile + margin,
            .right = (last_column(cell, 1, cannon_range_columns, open) + 1) * tile - margin,
            .floor = feet_in(cell).y};
}

void fire(Turn& turn) {
    if (!turn.time_is_up()) return;
    const Enemy& cannon = turn.enemy;
    const bool too_near = std::abs(turn.to_hero.x) < cannon_shyness;
    if (turn.is(EnemyMode::Resting)) {
        // Only from where the hero can see the warning.
        const int sight = tuning.half_screen_columns * tile;
        if (too_near || !turn.hero_within({sight, sight})) return;
        turn.face_hero();
        if (std::abs(turn.end_ahead() - cannon.position.x) < tile) return;
        return turn.enter(EnemyMode::WindingUp, cannon_warning_ticks);
    }
    const bool crowded = turn.terrain.level().old_limits && turn.shots.size() >= tuning.shot_limit;
    if (!too_near && !crowded) {
        const Point muzzle = cannon.position + Point{cannon.facing * tile / 2, -tuning.shot_lift};
        turn.shots.push_back({cannon.id, muzzle, cannon.facing});
        turn.events.add(Event::CannonFired, to_pixels(muzzle));
    }
    turn.settle();
}

} // namespace

const EnemyKind enemy_kinds::cannon{.size = tuning.walker_size,
                                    .shoots = true,
                                    .modelled = true,
                                    .rest_ticks = 150,
                                    .find_haunt = cannon_haunt,
                                    .act = fire};

} // namespace burrowbound::platformer
