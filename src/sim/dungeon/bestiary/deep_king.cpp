#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int undermine_warning = 34;

/// He hears a rabbit who digs, and comes all the faster.
void dig_after_hero(const Tick& tick, Enemy& king) {
    const Point hero = to_hero(tick, king);
    const int speed = burrowed(tick.hero) ? 60 : 24;
    king.position =
        within_arena(king, king.position + with_length(hero, std::min(speed, length(hero))));
    if (king.timer < king.duration && (length(hero) > px(6) || king.timer < undermine_warning))
        return;
    begin_step(tick, king);
    add_hazard(tick, {HazardKind::Quake, king.position, king.position, tuning.slam_reach,
                      king.duration, 6});
}

void break_ground(const Tick& tick, Enemy& king) {
    tick.emit(Event::BossSlammed, king.position);
    if (king.enraged) fire_all_round(tick, king, {ShotLook::Shard, 24}, 1);
}

void fling_shards(const Tick& tick, Enemy& king) {
    constexpr int beat = 28;
    if (!every(beat, king)) return;
    fire_fan(tick, king, to_hero(tick, king), {ShotLook::Shard, 36}, 5 - king.timer / beat % 2);
}

void bring_down_roof(const Tick& tick, Enemy& king) {
    if (every(20, king)) strike_spot(tick, HazardKind::Rock, tick.hero.position);
    if (king.timer % (king.enraged ? 6 : 8) == 0)
        strike_spot(tick, HazardKind::Rock, anywhere(tick));
}

/// One rock for a hero who stays, and one for a hero who steps aside without looking.
void loosen_roof(const Tick& tick, Enemy& king) {
    if (!on_beat(tick, 64) || king.move->exposes) return;
    strike_spot(tick, HazardKind::Rock, tick.hero.position);
    strike_spot(tick, HazardKind::Rock, tick.hero.position + random_heading(tick) * 2, 10);
}

/// A hazard for each leg of its way, as it rebounds from wall to wall.
void roll_boulder(const Tick& tick, Point from, Point way, int ticks) {
    constexpr int radius = px(7);
    constexpr int speed = 38;
    Point step = with_length(way, speed);
    for (int start = 30; start < ticks;) {
        int steps = 1;
        while (within_walls(from + step * (steps + 1), radius) == from + step * (steps + 1))
            ++steps;
        const Point to = within_walls(from + step * steps, radius);
        add_hazard(tick, {HazardKind::Boulder, from, to, radius, start, steps});
        const Point beyond = within_walls(to + step, radius) - to;
        step = {beyond.x == step.x ? step.x : -step.x, beyond.y == step.y ? step.y : -step.y};
        from = to;
        start += steps;
    }
}

void smash_boulder(const Tick& tick, Enemy& king) {
    for (int piece = 0; piece < (king.enraged ? 4 : 3); ++piece) {
        const Point way = turned(to_hero(tick, king), piece * (king.enraged ? 3 : 4));
        roll_boulder(tick, king.position, way, king.duration - ticks_per_second);
    }
}

constexpr Move undermine{.name = "undermine",
                         .wind_up = undermine_warning,
                         .attack = 12,
                         .recover = 68,
                         .erupts = true,
                         .tires = true,
                         .launch = break_ground};
constexpr Move shards{.name = "shards",
                      .wind_up = 34,
                      .attack = 50,
                      .recover = 64,
                      .shoots = true,
                      .tires = true,
                      .tell = Tell::Fan,
                      .during = fling_shards};
constexpr Move drill{.name = "drill",
                     .wind_up = 32,
                     .attack = 44,
                     .recover = 76,
                     .speed = 64,
                     .charges = true,
                     .tires = true,
                     .tell = Tell::Lane,
                     .during = scorch_trail};
constexpr Move cave_in{.name = "cave_in",
                       .wind_up = 32,
                       .attack = 110,
                       .recover = 66,
                       .tires = true,
                       .tell = Tell::Rock,
                       .during = bring_down_roof};
constexpr Move boulder{.name = "boulder",
                       .wind_up = 130,
                       .attack = 220,
                       .recover = 50,
                       .tires = true,
                       .exposes = true,
                       .meanwhile = harry<HazardKind::Rock>,
                       .launch = smash_boulder};

constexpr auto king_routine =
    std::to_array<RoutineStep>({{&undermine}, {&shards}, {&drill}, {&cave_in}, {&boulder}});
constexpr auto king_fury = std::to_array<RoutineStep>({{&undermine, true},
                                                       {&undermine},
                                                       {&drill, true},
                                                       {&shards},
                                                       {&cave_in, true},
                                                       {&drill},
                                                       {&boulder}});

constexpr Arena molten{Ground::Lava,
                       {"##111........222##", "#..1111....2222..#", ".....111..222.....",
                        ".......1122.......", ".......2211.......", ".....222..111.....",
                        "#..2222....1111..#", "##222........111##"}};

} // namespace

/// The adventure's Mole King, whom the vine brings down.
extern constexpr EnemyKind deep_king{.name = "deep_king",
                                     .health = 290,
                                     .radius = px(11),
                                     .speed = 24,
                                     .touch_damage = 2,
                                     .score = 4000,
                                     .threat = 0,
                                     .move = &undermine,
                                     .armoured = true,
                                     .opened_by = {Blow::Vine},
                                     .act_hidden = dig_after_hero,
                                     .resume = take_the_floor,
                                     .routine = king_routine,
                                     .enraged_routine = king_fury,
                                     .arena = &molten,
                                     .rage = loosen_roof,
                                     .art = {.row = 14, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
