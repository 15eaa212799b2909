#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void whirl_bones(const Tick& tick, Enemy& sexton) {
    constexpr int pause = 7;
    if (!every(pause, sexton)) return;
    // It starts to one side, and sweeps across the hero.
    const Point way = turned(to_target(sexton), sexton.timer / pause - 2);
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
    if (!every(beat, sexton) || sexton.timer > sexton.duration - warning) return;
    const Point aim = to_target(sexton);
    const int step = sexton.timer / beat;
    const int sense = sexton.enraged ? -1 : 1;
    // In twenty-fourths of a circle: the sum of two twelfths lies between them.
    const Point way =
        turned(aim, sense * (step / 2 - 3)) + turned(aim, sense * ((step + 1) / 2 - 3));
    add_hazard(tick, {HazardKind::Beam, line_to_wall(sexton.position, sexton.position - way),
                      line_to_wall(sexton.position, sexton.position + way), px(4), warning, beat});
}

void wake_the_dead(const Tick& tick, Enemy& sexton) {
    if (on_beat(tick, 72) && !sexton.move->exposes)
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

} // namespace

/// A boss of the crypt, whom a bomb brings down.
extern constexpr EnemyKind sexton{.name = "sexton",
                                  .health = 204,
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

} // namespace burrowbound::dungeon::bestiary
