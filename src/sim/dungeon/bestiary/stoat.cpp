#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void hurl_boomerang(const Tick& tick, Enemy& stoat) {
    const auto send = [&](Point way, int delay) {
        const Point clear = line_to_wall(stoat.position, stoat.position + way) - stoat.position;
        const Point far = stoat.position + with_length(way, std::min(length(clear), px(150)));
        add_hazard(tick, {HazardKind::Boomerang, stoat.position, far, px(5), delay, 96});
    };
    const Point aim = to_target(stoat);
    send(aim, 0);
    if (!stoat.enraged) return;
    for (const int side : {-1, 1}) send(turned(aim, side), 30);
}

void flick_darts(const Tick& tick, Enemy& stoat) {
    fire_fan(tick, stoat, to_hero(tick, stoat), {ShotLook::Feather, 30}, 3);
}

constexpr Move fling{.name = "fling",
                     .wind_up = 36,
                     .attack = 14,
                     .recover = 80,
                     .charges = true,
                     .shoots = true,
                     .tires = true,
                     .tell = Tell::Sight,
                     .launch = hurl_boomerang};
constexpr Move dart{.name = "dart",
                    .wind_up = 34,
                    .attack = 30,
                    .recover = 60,
                    .speed = 64,
                    .charges = true,
                    .tires = true,
                    .tell = Tell::Lane};
constexpr Move flick{.name = "flick",
                     .wind_up = 32,
                     .attack = 12,
                     .recover = 36,
                     .shoots = true,
                     .tell = Tell::Fan,
                     .launch = flick_darts};

constexpr auto stoat_routine = std::to_array<RoutineStep>({{&fling}, {&dart}, {&flick}});
constexpr auto stoat_fury =
    std::to_array<RoutineStep>({{&fling}, {&dart, true}, {&dart}, {&flick, true}, {&fling}});

} // namespace

/// The burrow's miniboss, who has the boomerang.
extern constexpr EnemyKind stoat{.name = "stoat",
                                 .health = 38,
                                 .radius = px(8),
                                 .speed = 30,
                                 .score = 300,
                                 .threat = 6,
                                 .move = &fling,
                                 .miniboss = true,
                                 .resume = back_away,
                                 .routine = stoat_routine,
                                 .enraged_routine = stoat_fury,
                                 .art = {.row = 0, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
