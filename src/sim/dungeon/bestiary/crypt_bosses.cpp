#include "sim/dungeon/bestiary/common.hpp"

/// The crypt's miniboss, who has the radish bombs, and the two bosses that they bring down.
namespace burrowbound::dungeon::bestiary {
namespace {

// The badger.

constexpr int minefield_reach = px(52);

void lob_salvo(const Tick& tick, Enemy& badger) {
    if (badger.timer % (badger.enraged ? 16 : 24) == 1)
        lob_bomb(tick, badger.position, tick.hero.position);
}

/// The one safe place is right beside him.
void ring_with_bombs(const Tick& tick, Enemy& badger) {
    for (int angle = 0; angle < 12; angle += 2) {
        const Point way = with_length(turned(to_hero(tick, badger), angle), minefield_reach);
        lob_bomb(tick, badger.position, badger.position + way);
    }
}

constexpr Move salvo{.name = "salvo",
                     .wind_up = 34,
                     .attack = 56,
                     .recover = 70,
                     .shoots = true,
                     .tell = Tell::Bomb,
                     .during = lob_salvo};
constexpr Move barge{.name = "barge",
                     .wind_up = 36,
                     .attack = 44,
                     .recover = 64,
                     .speed = 52,
                     .charges = true,
                     .tires = true,
                     .tell = Tell::Lane};
constexpr Move minefield{.name = "minefield",
                         .wind_up = 36,
                         .attack = 14,
                         .recover = 60,
                         .shoots = true,
                         .tell = Tell::Circle,
                         .reach = minefield_reach,
                         .launch = ring_with_bombs};

constexpr auto badger_routine = std::to_array<RoutineStep>({{&salvo}, {&barge}, {&minefield}});
constexpr auto badger_fury =
    std::to_array<RoutineStep>({{&minefield, true}, {&barge}, {&salvo, true}, {&barge}});

// The Sexton.

void whirl_bones(const Tick& tick, Enemy& sexton) {
    constexpr int pause = 7;
    if (sexton.timer % pause != 1) return;
    // It starts to one side, and sweeps across the hero.
    const Point way = turned(sexton.target - sexton.position, sexton.timer / pause - 2);
    fire(tick, sexton.position, way, {ShotLook::Bone, 28});
    if (sexton.enraged) fire(tick, sexton.position, way * -1, {ShotLook::Bone, 28});
}

void raise_hands(const Tick& tick, Enemy& sexton) {
    const Point aim = to_hero(tick, sexton);
    for (const int side : {0, -1, 1}) {
        for (int step = 1; step <= 9; ++step) {
            const Point at =
                sexton.position + with_length(turned(aim, side * 2), px(6 + 18 * step));
            if (room_floor.contains(tile_of(at))) strike_spot(tick, HazardKind::Hand, at, 3 * step);
        }
    }
}

void shake_roof(const Tick& tick, Enemy& sexton) {
    strike_spot(tick, HazardKind::Rock, tick.hero.position, 6);
    for (int i = 0; i < (sexton.enraged ? 4 : 2); ++i)
        strike_spot(tick, HazardKind::Rock, anywhere(tick), 6 * i);
}

/// Two rays wheel round him, from a quarter turn behind the hero. Run ahead, or dive back through.
void toll_bell(const Tick& tick, Enemy& sexton) {
    constexpr int beat = 8;
    constexpr int warning = 32;
    if (sexton.timer % beat != 1 || sexton.timer > sexton.duration - warning) return;
    const Point aim = sexton.target - sexton.position;
    const int step = sexton.timer / beat;
    const int sense = sexton.enraged ? -1 : 1;
    // In twenty-fourths of a circle: the sum of two twelfths lies between them.
    const Point way =
        turned(aim, sense * (step / 2 - 3)) + turned(aim, sense * ((step + 1) / 2 - 3));
    add_hazard(tick, {HazardKind::Beam, line_to_wall(sexton.position, sexton.position - way),
                      line_to_wall(sexton.position, sexton.position + way), px(4), warning, beat});
}

void wake_the_dead(const Tick& tick, Enemy& sexton) {
    if (on_beat(tick, 90) && !sexton.move->exposes)
        strike_spot(tick, HazardKind::Hand, tick.hero.position);
}

constexpr Move whirl{.name = "whirl",
                     .wind_up = 36,
                     .attack = 84,
                     .recover = 70,
                     .shoots = true,
                     .tires = true,
                     .tell = Tell::Spokes,
                     .during = whirl_bones};
constexpr Move exhume{.name = "exhume",
                      .wind_up = 32,
                      .attack = 60,
                      .recover = 74,
                      .tires = true,
                      .tell = Tell::Hand,
                      .launch = raise_hands};
constexpr Move gore{.name = "gore",
                    .wind_up = 36,
                    .attack = 80,
                    .recover = 96,
                    .speed = 62,
                    .charges = true,
                    .tires = true,
                    .tell = Tell::Lane,
                    .finish = shake_roof};
constexpr Move toll{.name = "toll",
                    .wind_up = 150,
                    .attack = 200,
                    .recover = 50,
                    .tires = true,
                    .exposes = true,
                    .meanwhile = harry<HazardKind::Hand>,
                    .during = toll_bell};

constexpr auto sexton_routine = std::to_array<RoutineStep>({{&exhume}, {&whirl}, {&gore}, {&toll}});
constexpr auto sexton_fury = std::to_array<RoutineStep>(
    {{&exhume, true}, {&exhume}, {&whirl}, {&exhume, true}, {&gore}, {&toll}});

constexpr Arena haunted{Ground::GhostFire,
                        {"..11..2....1..22..", "..11..2....1..22..", "..11..2....1..22..",
                         "..11..2....1..22..", "..11..2....1..22..", "..11..2....1..22..",
                         "..11..2....1..22..", "..11..2....1..22.."}};

// The Widow.

void drip_venom(const Tick& tick, Enemy& widow) {
    if (widow.timer % (widow.enraged ? 18 : 24) != 1) return;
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
    if (on_beat(tick, 80) && !crowded && !widow.move->exposes)
        string_thread(tick, tick.hero.position, random_heading(tick));
}

/// Slanting threads, one of them through the hero, and then the same the other way.
void string_threads(const Tick& tick, Enemy& widow) {
    constexpr int beat = 56;
    if (widow.timer % beat != 1 || (widow.timer > 2 * beat && !widow.enraged)) return;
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

extern constexpr EnemyKind badger{.name = "badger",
                                  .health = 76,
                                  .radius = px(9),
                                  .speed = 20,
                                  .touch_damage = 2,
                                  .score = 500,
                                  .threat = 8,
                                  .move = &salvo,
                                  .miniboss = true,
                                  .resume = back_away,
                                  .routine = badger_routine,
                                  .enraged_routine = badger_fury,
                                  .art = {.row = 6, .sheet = FigureSheet::Adventure}};

extern constexpr EnemyKind sexton{.name = "sexton",
                                  .health = 180,
                                  .radius = px(11),
                                  .speed = 22,
                                  .touch_damage = 2,
                                  .score = 2000,
                                  .threat = 0,
                                  .move = &whirl,
                                  .armoured = true,
                                  .opened_by = {Blow::Bomb},
                                  .resume = take_the_floor,
                                  .routine = sexton_routine,
                                  .enraged_routine = sexton_fury,
                                  .arena = &haunted,
                                  .rage = wake_the_dead,
                                  .art = {.row = 8, .sheet = FigureSheet::Adventure}};

extern constexpr EnemyKind widow{.name = "widow",
                                 .health = 180,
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
