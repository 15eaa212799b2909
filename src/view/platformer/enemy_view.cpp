#include "view/platformer/enemy_view.hpp"

namespace burrowbound::platformer {
namespace {

SheetCell enemy_picture(const Enemy& enemy, int tick) {
    const EntityType type = enemy.type;
    const bool hops = kind_of(type).hops;
    // Each keeps its own time, so that a row of them does not march in step.
    const int own_tick = tick + 7 * (enemy.id % 8);
    const bool is_biomes = type >= EntityType::Bee;
    switch (enemy.mode) {
    case EnemyMode::Retreating:
        if (kind_of(type).tunnels) return entity_cell(type, EnemyPose::Attacking, 1);
        break;
    case EnemyMode::Defeated: return entity_cell(type, EnemyPose::Defeated);
    case EnemyMode::WindingUp: return entity_cell(type, EnemyPose::WindingUp);
    case EnemyMode::Attacking:
        return entity_cell(type, EnemyPose::Attacking,
                           hops ? int{enemy.fall_speed > 0} : own_tick / 6 % 2);
    case EnemyMode::Resting:
        if (hops || kind_of(type).flies) break;
        return entity_cell(type, EnemyPose::Resting);
    default: break;
    }
    if (is_biomes)
        return entity_cell(type, EnemyPose::Calm, own_tick / (type == EntityType::Bee ? 3 : 9) % 2);
    // One that never rests never attacks either, so it walks through those frames too.
    return entity_cell(type, EnemyPose::Calm,
                       kind_of(type).rest_ticks == 0 ? own_tick / 7 % 4 : own_tick / 14 % 2);
}

/// A trace of it marks its place, and grows as it is about to come back.
void draw_absence(const Canvas& canvas, const PlatformerArt& art, const Enemy& enemy) {
    constexpr int growing_ticks = 36;
    const Point foot = to_pixels(enemy.position);
    const int grown = std::max(growing_ticks - enemy.timer, 0);
    if (enemy.type != EntityType::Icicle) {
        return stand(
            canvas, art.sprite(entity_cell(enemy.type)), foot,
            {.tint = palette::white, .opacity = static_cast<std::uint8_t>(40 + 4 * grown)});
    }
    stand(canvas, art.sprite(entity_cell(enemy.type, EnemyPose::Stem)), foot);
    stand(canvas.clipped({foot.x - tile_size, foot.y - tile_size, 2 * tile_size, tile_size}),
          art.sprite(entity_cell(enemy.type)),
          foot - Point{0, tile_size - tile_size * grown / growing_ticks}, {.opacity = 170});
}

/// Its head on as much body as is out of the ground, behind its mound.
void draw_risen_worm(const Canvas& canvas, const PlatformerArt& art, const Enemy& worm, int tick,
                     DrawStyle style) {
    constexpr int head_height = 13;
    const Point foot = to_pixels(worm.position);
    const int height = to_pixels(kind_of(worm.type).size.y) + 2;
    const int out = worm.mode == EnemyMode::Attacking ? height - tick / 6 % 2
                                                      : std::min(height, 3 * worm.timer);
    const Canvas above =
        canvas.clipped({foot.x - tile_size, foot.y - 3 * tile_size, 2 * tile_size, 3 * tile_size});
    const Point neck = foot - Point{0, out - head_height};
    stand(above, art.sprite(entity_cell(worm.type, EnemyPose::Stem)), neck + Point{0, 19}, style);
    stand(above, art.sprite(enemy_picture(worm, tick)), neck, style);
    stand(above, art.sprite(entity_cell(worm.type)).part({0, 18, 24, 6}), foot + Point{0, 1});
}

} // namespace

void draw_enemy(const Canvas& canvas, const PlatformerArt& art, const Enemy& enemy, int tick) {
    Point foot = to_pixels(enemy.position);
    DrawStyle style{.mirror = enemy.facing > 0};
    if (enemy.mode == EnemyMode::WindingUp) foot.x += tick / 3 % 2;
    if (enemy.is_reeling()) tick = 0;
    if (enemy.flinch > Enemy::flinch_ticks / 2) style.tint = palette::white;
    if (enemy.mode == EnemyMode::Defeated) {
        constexpr int fading_ticks = 8;
        style.opacity = static_cast<std::uint8_t>(
            255 * std::clamp<int>(enemy.timer, 0, fading_ticks) / fading_ticks);
    }
    if (enemy.mode == EnemyMode::Away) return draw_absence(canvas, art, enemy);
    if (kind_of(enemy.type).tunnels &&
        (enemy.mode == EnemyMode::Attacking || enemy.mode == EnemyMode::Retreating)) {
        return draw_risen_worm(canvas, art, enemy, tick, style);
    }
    if (enemy.type == EntityType::Bee || enemy.type == EntityType::Wisp)
        foot.y += 1 - hover(tick + 5 * enemy.id);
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
