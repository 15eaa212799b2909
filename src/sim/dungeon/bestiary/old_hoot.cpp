#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void loose_quills(const Tick& tick, Enemy& owl) {
    if (owl.timer != 1 && (owl.timer != 30 || !owl.enraged)) return;
    fire_fan(tick, owl, to_hero(tick, owl), {ShotLook::Feather, 30}, owl.timer == 1 ? 5 : 4);
}

void raise_thorns(const Tick& tick, Enemy& owl) {
    if (every(owl.enraged ? 12 : 18, owl)) strike_spot(tick, HazardKind::Thorn, tick.hero.position);
}

/// From the wall that is further from the hero, who so has time to see it come.
void beat_wings(const Tick& tick, Enemy& owl) {
    constexpr int beat = 56;
    if (!every(beat, owl) || owl.timer > (owl.enraged ? 3 : 2) * beat) return;
    const int from = owl.target.x < room_span.x / 2 ? room_span.x - tile_span : tile_span;
    const int y = room_span.y / 2;
    add_hazard(tick, {HazardKind::Gust, {from, y}, {room_span.x - from, y}, 0, 30, 130});
}

constexpr Move quills{.name = "quills",
                      .wind_up = 36,
                      .attack = 40,
                      .recover = 74,
                      .shoots = true,
                      .tires = true,
                      .tell = Tell::Fan,
                      .during = loose_quills};
constexpr Move stoop{.name = "stoop",
                     .wind_up = 40,
                     .attack = 44,
                     .recover = 90,
                     .speed = 68,
                     .charges = true,
                     .tires = true,
                     .tell = Tell::Lane};
constexpr Move briars{.name = "briars",
                      .wind_up = 34,
                      .attack = 100,
                      .recover = 80,
                      .shoots = true,
                      .tires = true,
                      .tell = Tell::Thorn,
                      .during = raise_thorns};
constexpr Move gale{.name = "gale",
                    .wind_up = 130,
                    .attack = 220,
                    .recover = 60,
                    .tires = true,
                    .exposes = true,
                    .meanwhile = harry<HazardKind::Thorn>,
                    .during = beat_wings};

constexpr auto owl_routine = std::to_array<RoutineStep>({{&quills}, {&stoop}, {&briars}, {&gale}});
constexpr auto owl_fury = std::to_array<RoutineStep>(
    {{&stoop, true}, {&stoop}, {&briars}, {&quills, true}, {&stoop}, {&gale}});

constexpr Arena overgrown{Ground::Thorns,
                          {"##..............##", "#...##......##...#", "....#........#....",
                           "..................", "..................", "....#........#....",
                           "#...##......##...#", "##..............##"}};

} // namespace

/// A boss of the burrow, whom the boomerang brings down.
extern constexpr EnemyKind old_hoot{.name = "old_hoot",
                                    .health = 150,
                                    .radius = px(11),
                                    .speed = 26,
                                    .score = 1000,
                                    .threat = 0,
                                    .move = &stoop,
                                    .armoured = true,
                                    .opened_by = {Blow::Boomerang},
                                    .resume = take_the_floor,
                                    .routine = owl_routine,
                                    .enraged_routine = owl_fury,
                                    .arena = &overgrown,
                                    .art = {.row = 4, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
