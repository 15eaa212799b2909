#include "view/platformer/enemy_view.hpp"

namespace burrowbound::platformer {
namespace {

SheetCell enemy_picture(const Enemy& enemy, int tick) {
    const EntityType type = enemy.type;
    const bool hops = kind_of(type).hops;
    // Each keeps its own time, so that a row of them does not march in step.
    const int own_tick = tick + 7 * (enemy.id % 8);
    switch (enemy.mode) {
    case EnemyMode::Defeated: return entity_cell(type, EnemyPose::Defeated);
    case EnemyMode::WindingUp: return entity_cell(type, EnemyPose::WindingUp);
    case EnemyMode::Attacking:
        return entity_cell(type, EnemyPose::Attacking,
                           hops ? int{enemy.fall_speed > 0} : own_tick / 6 % 2);
    case EnemyMode::Resting:
        if (hops) break;
        return entity_cell(type, EnemyPose::Resting);
    default: break;
    }
    // One that never rests never attacks either, so it walks through those frames too.
    return entity_cell(type, EnemyPose::Calm,
                       kind_of(type).rest_ticks == 0 ? own_tick / 7 % 4 : own_tick / 14 % 2);
}

} // namespace

void draw_enemy(const Canvas& canvas, const PlatformerArt& art, const Enemy& enemy, int tick) {
    Point foot = to_pixels(enemy.position);
    DrawStyle style{.mirror = enemy.facing > 0};
    if (enemy.mode == EnemyMode::WindingUp) foot.x += tick / 3 % 2;
    if (enemy.mode == EnemyMode::Defeated) {
        constexpr int fading_ticks = 8;
        style.opacity = static_cast<std::uint8_t>(
            255 * std::clamp<int>(enemy.timer, 0, fading_ticks) / fading_ticks);
    }
    if (lurks(enemy.type)) {
        if (enemy.mode == EnemyMode::Resting) return;
        if (enemy.mode == EnemyMode::WindingUp) foot.y -= 6;
        stand(canvas, art.sprite(entity_cell(enemy.type, EnemyPose::Stem)), foot, style);
        foot.y -= to_pixels(kind_of(enemy.type).size.y) + 2 - tile_size;
    }
    stand(canvas, art.sprite(enemy_picture(enemy, tick)), foot, style);
}

void draw_shot(const Canvas& canvas, const PlatformerArt& art, const Shot& shot, int tick) {
    stand(canvas, art.sprite(ObjectPicture::Shot, tick / 4 % 2),
          to_pixels(shot.position + Point{0, tuning.shot_lift}), {.mirror = shot.facing > 0});
}

} // namespace burrowbound::platformer
