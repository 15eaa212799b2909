#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int burrow_speed = 22;
constexpr int rock_flight_ticks = 44;
constexpr int rock_scatter = px(36);

void hurl_rock(const Tick& tick, Point from, Point to) {
    if (!has_room_for_enemy_shot(tick.live.shots)) return;
    tick.live.shots.push_back({.kind = ShotKind::Rock,
                               .position = from,
                               .velocity = (within_walls(to, px(4)) - from) / rock_flight_ticks,
                               .duration = rock_flight_ticks});
}

/// Rocks on every `stride`th point of the compass around `centre`, with the first left to luck.
void scatter_rocks(const Tick& tick, Point from, Point centre, int radius, std::size_t stride) {
    const auto first = static_cast<std::size_t>(tick.live.luck.below(8));
    for (std::size_t i = 0; i < compass.size(); i += stride) {
        hurl_rock(tick, from, centre + with_length(compass[(first + i) % compass.size()], radius));
    }
}

void burrow(const Tick& tick, Enemy& king) {
    const Point hero = to_hero(tick, king);
    king.position = within_arena(king, king.position + with_length(hero, burrow_speed));
    if (king.timer >= king.duration || length(hero) < tuning.hero_radius) begin_step(tick, king);
}

void burst_out(const Tick& tick, Enemy& king) {
    slam(tick, king);
    if (king.enraged) scatter_rocks(tick, king.position, king.position, rock_scatter * 4 / 3, 1);
}

void lob_rocks(const Tick& tick, Enemy& king) {
    hurl_rock(tick, king.position, king.target);
    scatter_rocks(tick, king.position, king.target, rock_scatter, king.enraged ? 2 : 4);
}

constexpr Move erupt{.name = "erupt",
                     .wind_up = 42,
                     .attack = 10,
                     .recover = 60,
                     .erupts = true,
                     .tires = true,
                     .launch = burst_out};
constexpr Move hurl{.name = "hurl",
                    .wind_up = 36,
                    .attack = 14,
                    .recover = 36,
                    .shoots = true,
                    .launch = lob_rocks};

constexpr auto hurl_and_erupt = std::to_array<RoutineStep>({{&hurl}, {&erupt}});
constexpr auto eruptions_and_showers =
    std::to_array<RoutineStep>({{&erupt, true}, {&erupt}, {&hurl, true}, {&hurl}});

} // namespace

extern constexpr EnemyKind mole_king{.name = "mole_king",
                                     .health = 42,
                                     .radius = px(11),
                                     .speed = 8,
                                     .touch_damage = 2,
                                     .score = 2000,
                                     .move = &erupt,
                                     .act_hidden = burrow,
                                     .routine = hurl_and_erupt,
                                     .enraged_routine = eruptions_and_showers,
                                     .art = {.row = 4}};

} // namespace burrowbound::dungeon::bestiary
