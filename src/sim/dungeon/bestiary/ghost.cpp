#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int haunting_distance = px(40);

constexpr Move lunge{
    .name = "lunge", .wind_up = 32, .attack = 24, .recover = 56, .speed = 36, .tires = true};

void fade(const Tick& tick, Enemy& enemy) {
    enter_mode(enemy, Mode::Hidden, patience(tick));
    enemy.station = with_length(random_heading(tick), haunting_distance);
}

void haunt(const Tick& tick, Enemy& enemy) {
    const EnemyKind& kind = *enemy.kind;
    enemy.target = within_walls(tick.hero.position + enemy.station, kind.radius);
    const Point way = to_target(enemy);
    if (length(way) > kind.speed) enemy.position += with_length(way, kind.speed);
    enemy.facing = side_toward(to_hero(tick, enemy));
    if (enemy.timer < enemy.duration) return;
    if (length(to_hero(tick, enemy)) < kind.range &&
        !tick.obstacles.hero.has(tile_of(enemy.position))) {
        wind_up(tick, enemy, lunge);
    } else {
        fade(tick, enemy);
    }
}

void shed_sparks(const Tick& tick, Enemy& enemy) {
    fire_all_round(tick, enemy, {ShotLook::Spark, 22}, 1);
}

} // namespace

extern constexpr EnemyKind ghost{.name = "ghost",
                                 .health = 2,
                                 .speed = 15,
                                 .touch_damage = 2,
                                 .range = px(64),
                                 .score = 60,
                                 .threat = 2,
                                 .move = &lunge,
                                 .flies = true,
                                 .fades = true,
                                 .act_hidden = haunt,
                                 .resume = fade,
                                 .elite = {.finish = shed_sparks},
                                 .art = {.row = 6, .turns = true, .bobs = true}};

} // namespace burrowbound::dungeon::bestiary
