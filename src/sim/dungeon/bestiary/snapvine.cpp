#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int chomp_reach = px(40);

void lash_out(const Tick& tick, Enemy& plant) {
    add_hazard(tick, {HazardKind::Lash, plant.position, line_to_wall(plant.position, plant.target),
                      px(4), 0, 16});
}

void chomp_round(const Tick& tick, Enemy& plant) {
    for (int angle = 0; angle < 12; ++angle) {
        const Point way =
            with_length(turned(compass[0], angle), angle % 2 == 0 ? px(20) : chomp_reach - px(6));
        strike_spot(tick, HazardKind::Thorn, plant.position + way);
    }
    strike_spot(tick, HazardKind::Thorn, tick.hero.position);
}

void spit_seeds(const Tick& tick, Enemy& plant) {
    constexpr int beat = 24;
    if (every(beat, plant)) fire_all_round(tick, plant, {ShotLook::Spore, 28}, plant.timer / beat);
}

constexpr Move whip{.name = "whip",
                    .wind_up = 36,
                    .attack = 18,
                    .recover = 44,
                    .charges = true,
                    .shoots = true,
                    .tell = Tell::Sight,
                    .launch = lash_out};
constexpr Move bristle{.name = "bristle",
                       .wind_up = 26,
                       .attack = 50,
                       .recover = 50,
                       .tires = true,
                       .tell = Tell::Thorn,
                       .launch = chomp_round};
constexpr Move sow{.name = "sow",
                   .wind_up = 36,
                   .attack = 40,
                   .recover = 40,
                   .tell = Tell::Spokes,
                   .during = spit_seeds};

constexpr auto snapvine_routine = std::to_array<RoutineStep>({{&whip}, {&bristle}, {&sow}});
constexpr auto snapvine_fury =
    std::to_array<RoutineStep>({{&whip, true}, {&whip, true}, {&bristle}, {&sow, true}, {&whip}});

} // namespace

/// The deep's miniboss, who is the vine.
extern constexpr EnemyKind snapvine{.name = "snapvine",
                                    .health = 124,
                                    .radius = px(9),
                                    .speed = 14,
                                    .touch_damage = 2,
                                    .score = 700,
                                    .threat = 10,
                                    .move = &whip,
                                    .miniboss = true,
                                    .resume = back_away,
                                    .routine = snapvine_routine,
                                    .enraged_routine = snapvine_fury,
                                    .art = {.row = 12, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
