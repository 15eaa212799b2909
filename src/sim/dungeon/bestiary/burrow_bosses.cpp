#include "sim/dungeon/bestiary/common.hpp"

/// The burrow's miniboss, who has the boomerang, and the two bosses that it brings down.
namespace burrowbound::dungeon::bestiary {
namespace {

// The stoat.

void hurl_boomerang(const Tick& tick, Enemy& stoat) {
    const auto send = [&](Point way, int delay) {
        const Point clear = line_to_wall(stoat.position, stoat.position + way) - stoat.position;
        const Point far = stoat.position + with_length(way, std::min(length(clear), px(150)));
        add_hazard(tick, {HazardKind::Boomerang, stoat.position, far, px(5), delay, 96});
    };
    const Point aim = stoat.target - stoat.position;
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

// The Jelly Queen.

constexpr int ripple_reach = px(84);
/// Longer than a dive and the rest that follows it.
constexpr int tide_beat = 52;

void splash_down(const Tick& tick, Enemy& queen) {
    slam(tick, queen);
    if (!step_of(queen).flurry) send_ring(tick, queen.position, ripple_reach);
}

void spit_globs(const Tick& tick, Enemy& queen) {
    if (queen.timer % 26 != 1) return;
    const int count = (queen.enraged ? 4 : 3) - queen.timer / 26 % 2;
    fire_fan(tick, queen, to_hero(tick, queen), {ShotLook::Glob, 26}, count);
}

void shed_brood(const Tick& tick, Enemy& queen) {
    surround_hero(tick, queen, slimelet, queen.enraged ? 4 : 3);
}

void send_tide(const Tick& tick, Enemy& queen) {
    if (queen.timer % tide_beat == 1 && queen.timer < 3 * tide_beat)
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

// Old Hoot.

void loose_quills(const Tick& tick, Enemy& owl) {
    if (owl.timer != 1 && (owl.timer != 30 || !owl.enraged)) return;
    fire_fan(tick, owl, to_hero(tick, owl), {ShotLook::Feather, 30}, owl.timer == 1 ? 5 : 4);
}

void raise_thorns(const Tick& tick, Enemy& owl) {
    if (owl.timer % (owl.enraged ? 12 : 18) == 1)
        strike_spot(tick, HazardKind::Thorn, tick.hero.position);
}

/// From the wall that is further from the hero, who so has time to see it come.
void beat_wings(const Tick& tick, Enemy& owl) {
    constexpr int beat = 56;
    if (owl.timer % beat != 1 || owl.timer > (owl.enraged ? 3 : 2) * beat) return;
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
