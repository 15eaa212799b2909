#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int flying_height = 8;
constexpr int swerve_ticks = 16;

constexpr Move swoop{.name = "swoop",
                     .wind_up = 26,
                     .attack = 36,
                     .recover = 30,
                     .speed = 42,
                     .apex = -flying_height};

void flutter(const Tick& tick, Enemy& enemy) {
    const Point step = enemy.velocity;
    if (enemy.timer % swerve_ticks == 0) {
        enemy.velocity = with_length(random_heading(tick), enemy.kind->speed);
    }
    prowl(tick, enemy, step, step);
}

} // namespace

constexpr EnemyKind bat{.name = "bat",
                        .health = 1,
                        .radius = px(5),
                        .speed = 14,
                        .range = px(110),
                        .score = 20,
                        .move = &swoop,
                        .flies = true,
                        .hover = flying_height,
                        .frail = true,
                        .act = flutter,
                        .elite = {.repeats = true},
                        .art = {.row = 2, .wingbeat = 4}};

} // namespace burrowbound::dungeon::bestiary
