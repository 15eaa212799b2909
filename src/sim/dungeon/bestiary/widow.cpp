#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void drip_venom(const Tick& tick, Enemy& widow) {
    if (!every(widow.enraged ? 18 : 24, widow)) return;
    add_hazard(tick, {HazardKind::Goo, widow.position, tick.hero.position, px(13), 36, 170});
}

void hatch_ants(const Tick& tick, Enemy& widow) {
    surround_hero(tick, widow, ant, widow.enraged ? 4 : 3);
}

void string_thread(const Tick& tick, Point through, Point slant) {
    add_hazard(tick, {HazardKind::Web, line_to_wall(through, through - slant),
                      line_to_wall(through, through + slant), px(3), 38, 16});
}

void pluck_thread(const Tick& tick, Enemy& widow) {
    // Her venom leaves too little floor for more.
    const bool crowded = std::ranges::count(tick.live.hazards, HazardKind::Goo, &Hazard::kind) > 0;
    if (on_beat(tick, 68) && !crowded && !widow.move->exposes)
        string_thread(tick, tick.hero.position, random_heading(tick));
}

/// Slanting threads, one of them through the hero, and then the same the other way.
void string_threads(const Tick& tick, Enemy& widow) {
    constexpr int beat = 56;
    if (!every(beat, widow) || (widow.timer > 2 * beat && !widow.enraged)) return;
    const Point slant{widow.timer / beat % 2 == 0 ? 1 : -1, 2};
    for (int thread = -4; thread <= 4; ++thread) {
        const Point through = tick.hero.position + Point{px(40) * thread, 0};
        if (room_floor.contains(tile_of(through))) string_thread(tick, through, slant);
    }
}

constexpr Move skitter{.name = "skitter",
                       .wind_up = 34,
                       .attack = 26,
                       .recover = 74,
                       .speed = 66,
                       .charges = true,
                       .tires = true,
                       .tell = Tell::Lane};
constexpr Move venom{.name = "venom",
                     .wind_up = 34,
                     .attack = 70,
                     .recover = 76,
                     .shoots = true,
                     .tires = true,
                     .tell = Tell::Goo,
                     .during = drip_venom};
constexpr Move hatch{.name = "hatch",
                     .wind_up = 36,
                     .attack = 70,
                     .recover = 76,
                     .tires = true,
                     .tell = Tell::Ant,
                     .launch = hatch_ants};
constexpr Move weave{.name = "weave",
                     .wind_up = 150,
                     .attack = 166,
                     .recover = 56,
                     .tires = true,
                     .exposes = true,
                     .meanwhile = harry<HazardKind::Goo>,
                     .during = string_threads};

constexpr auto widow_routine =
    std::to_array<RoutineStep>({{&skitter, true}, {&skitter}, {&venom}, {&hatch}, {&weave}});
constexpr auto widow_fury = std::to_array<RoutineStep>({{&venom, true},
                                                        {&skitter},
                                                        {&hatch},
                                                        {&skitter, true},
                                                        {&skitter, true},
                                                        {&skitter},
                                                        {&weave}});

constexpr Arena cobwebbed{Ground::Webs,
                          {"##11111111111111##", "#11..222..222..11#", "11...2......2...11",
                           "11..............11", "11..............11", "11...2......2...11",
                           "#11..222..222..11#", "##11111111111111##"}};

} // namespace

/// A boss of the crypt, whom a bomb brings down.
extern constexpr EnemyKind widow{.name = "widow",
                                 .health = 204,
                                 .radius = px(11),
                                 .speed = 28,
                                 .touch_damage = 2,
                                 .score = 2000,
                                 .threat = 0,
                                 .move = &skitter,
                                 .armoured = true,
                                 .opened_by = {Blow::Bomb},
                                 .summons = true,
                                 .resume = take_the_floor,
                                 .routine = widow_routine,
                                 .enraged_routine = widow_fury,
                                 .arena = &cobwebbed,
                                 .rage = pluck_thread,
                                 .art = {.row = 10, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
