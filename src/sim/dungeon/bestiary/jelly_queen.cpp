#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int ripple_reach = px(84);
/// Longer than a dive and the rest that follows it.
constexpr int tide_beat = 52;

void splash_down(const Tick& tick, Enemy& queen) {
    slam(tick, queen);
    if (!step_of(queen).flurry) send_ring(tick, queen.position, ripple_reach);
}

void spit_globs(const Tick& tick, Enemy& queen) {
    constexpr int beat = 26;
    if (!every(beat, queen)) return;
    const int count = (queen.enraged ? 4 : 3) - queen.timer / beat % 2;
    fire_fan(tick, queen, to_hero(tick, queen), {ShotLook::Glob, 26}, count);
}

void shed_brood(const Tick& tick, Enemy& queen) {
    surround_hero(tick, queen, slimelet, queen.enraged ? 4 : 3);
}

void send_tide(const Tick& tick, Enemy& queen) {
    if (every(tide_beat, queen) && queen.timer < 3 * tide_beat)
        send_ring(tick, queen.position, room_span.x * 3 / 4, 26);
}

constexpr Move flop{.name = "flop",
                    .wind_up = 36,
                    .attack = 46,
                    .recover = 80,
                    .speed = 56,
                    .apex = 56,
                    .tires = true,
                    .tell = Tell::Circle,
                    .reach = ripple_reach,
                    .launch = aim_leap,
                    .finish = splash_down};
constexpr Move spit{.name = "spit",
                    .wind_up = 36,
                    .attack = 66,
                    .recover = 70,
                    .shoots = true,
                    .tires = true,
                    .tell = Tell::Fan,
                    .during = spit_globs};
constexpr Move brood{.name = "brood",
                     .wind_up = 36,
                     .attack = 60,
                     .recover = 70,
                     .tires = true,
                     .tell = Tell::Slimelet,
                     .launch = shed_brood};
constexpr Move swell{.name = "swell",
                     .wind_up = 130,
                     .attack = 4 * tide_beat,
                     .recover = 50,
                     .tires = true,
                     .exposes = true,
                     .meanwhile = harry<HazardKind::Goo>,
                     .during = send_tide};

constexpr auto queen_routine = std::to_array<RoutineStep>({{&flop}, {&spit}, {&brood}, {&swell}});
constexpr auto queen_fury = std::to_array<RoutineStep>(
    {{&flop, true}, {&flop}, {&brood, true}, {&spit}, {&flop}, {&swell}});

constexpr Arena flooded{Ground::Goo,
                        {"####..........####", "##...11....22...##", "....111....222....",
                         "..................", "..................", "....222....111....",
                         "##...22....11...##", "####..........####"}};

} // namespace

/// A boss of the burrow, whom the boomerang brings down.
extern constexpr EnemyKind jelly_queen{.name = "jelly_queen",
                                       .health = 150,
                                       .radius = px(11),
                                       .speed = 18,
                                       .score = 1000,
                                       .threat = 0,
                                       .move = &flop,
                                       .armoured = true,
                                       .opened_by = {Blow::Boomerang},
                                       .summons = true,
                                       .resume = take_the_floor,
                                       .routine = queen_routine,
                                       .enraged_routine = queen_fury,
                                       .arena = &flooded,
                                       .art = {.row = 2, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
