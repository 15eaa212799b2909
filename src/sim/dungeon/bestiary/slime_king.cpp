#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int most_minions = 4;

void land(const Tick& tick, Enemy& king) {
    slam(tick, king);
    if (step_of(king).flurry) return;
    for (int i = 0; i < 2 && std::ssize(tick.room.enemies) <= most_minions; ++i) {
        Enemy minion = new_enemy(slimelet, king.position);
        minion.post = king.post;
        minion.knockback = with_length(random_heading(tick), tuning.enemy_knockback);
        tick.room.enemies.push_back(minion);
    }
}

constexpr Move leap{.name = "leap",
                    .wind_up = 36,
                    .attack = 46,
                    .recover = 54,
                    .speed = 52,
                    .apex = 56,
                    .tires = true,
                    .launch = aim_leap,
                    .finish = land};

constexpr auto leaps = std::to_array<RoutineStep>({{&leap}});
constexpr auto triple_leaps =
    std::to_array<RoutineStep>({{&leap, true}, {&leap, true}, {&leap}, {&leap}});

} // namespace

extern constexpr EnemyKind slime_king{.name = "slime_king",
                                      .health = 24,
                                      .radius = px(11),
                                      .speed = 6,
                                      .score = 500,
                                      .move = &leap,
                                      .routine = leaps,
                                      .enraged_routine = triple_leaps,
                                      .art = {.row = 0}};

} // namespace burrowbound::dungeon::bestiary
