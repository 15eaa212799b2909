#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void throw_fan(const Tick& tick, Enemy& warden) {
    fire_fan(tick, warden, to_target(warden), {}, warden.enraged ? 5 : 3);
}

constexpr Move volley{.name = "volley",
                      .wind_up = 34,
                      .attack = 12,
                      .recover = 30,
                      .shoots = true,
                      .launch = throw_fan};

constexpr auto fan_and_charge = std::to_array<RoutineStep>({{&volley}, {&charge}});
constexpr auto fans_and_charges =
    std::to_array<RoutineStep>({{&volley, true}, {&volley}, {&charge, true}, {&charge}});

} // namespace

extern constexpr EnemyKind bone_warden{.name = "bone_warden",
                                       .health = 34,
                                       .radius = px(11),
                                       .speed = 10,
                                       .touch_damage = 2,
                                       .score = 1000,
                                       .move = &volley,
                                       .routine = fan_and_charge,
                                       .enraged_routine = fans_and_charges,
                                       .art = {.row = 2}};

} // namespace burrowbound::dungeon::bestiary
