#include "sim/dungeon/bestiary/common.hpp"

/// First met in the deep: one that follows underground, a healer and a sniper.
namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int snap_warning = 30;

constexpr Move snap{.name = "snap",
                    .wind_up = snap_warning,
                    .attack = 16,
                    .recover = 76,
                    .erupts = true,
                    .tires = true};

void sink(const Tick& tick, Enemy& lurker) {
    enter_mode(lurker, Mode::Hidden, patience(tick) + 2 * ticks_per_second);
}

/// Slower than a hero who runs, and faster than one who digs.
void hunt_below(const Tick& tick, Enemy& lurker) {
    const Point hero = to_hero(tick, lurker);
    const int speed = lurker.kind->speed * (burrowed(tick.hero) ? 3 : 1);
    if (length(hero) > speed) {
        lurker.position =
            within_walls(lurker.position + with_length(hero, speed), lurker.kind->radius);
    }
    const bool arrived = length(hero) < px(8) && lurker.timer >= snap_warning;
    if (!arrived && lurker.timer < lurker.duration) return;
    const Point tile = tile_of(lurker.position);
    if (tick.obstacles.walkers.has(tile)) return enter_mode(lurker, Mode::Hidden, snap_warning);
    if (tick.obstacles.walkers.touches(lurker.position, lurker.kind->radius))
        lurker.position = centre_of(tile);
    wind_up(tick, lurker, snap);
    add_hazard(tick,
               {HazardKind::Quake, lurker.position, lurker.position, px(16), snap_warning, 6});
}

void spray_grit(const Tick& tick, Enemy& lurker) {
    fire_all_round(tick, lurker, {ShotLook::Shard, 24}, 1);
}

void mend_friends(const Tick& tick, Enemy& healer) {
    bool alone = true;
    for (Enemy& other : tick.room.enemies) {
        if (!is_mended_by(other, healer)) continue;
        other.health = full_health(other);
        other.warded = true;
        alone = false;
        tick.emit(Event::EnemyHealed, other.position);
    }
    if (alone || healer.elite)
        fire_fan(tick, healer, to_hero(tick, healer), {ShotLook::Spark, 26}, 3);
}

void ward_self(const Tick&, Enemy& healer) { healer.warded = true; }

constexpr Move mend{.name = "mend",
                    .wind_up = 40,
                    .attack = 14,
                    .recover = 40,
                    .shoots = true,
                    .tell = Tell::Threads,
                    .launch = mend_friends};

void shine_toward(const Tick& tick, const Enemy& gazer, Point way, int warning) {
    const Point end = line_to_wall(gazer.position, gazer.position + way);
    add_hazard(tick, {HazardKind::Beam, gazer.position, end, px(3), warning, 12});
}

void shine(const Tick& tick, Enemy& gazer) {
    shine_toward(tick, gazer, gazer.target - gazer.position, 0);
}

/// They catch a hero who has only stepped aside.
void shine_to_each_side(const Tick& tick, Enemy& gazer) {
    for (const int side : {-1, 1})
        shine_toward(tick, gazer, turned(gazer.target - gazer.position, side), 34);
}

constexpr Move glare{.name = "glare",
                     .wind_up = 44,
                     .attack = 14,
                     .recover = 60,
                     .charges = true,
                     .shoots = true,
                     .tell = Tell::Sight,
                     .launch = shine};

} // namespace

extern constexpr EnemyKind lurker{.name = "lurker",
                                  .health = 8,
                                  .speed = 17,
                                  .score = 70,
                                  .threat = 3,
                                  .move = &snap,
                                  .rooted = true,
                                  .steadfast = true,
                                  .act = sink,
                                  .act_hidden = hunt_below,
                                  .resume = sink,
                                  .elite = {.launch = spray_grit},
                                  .art = {.row = 9, .sheet = FigureSheet::Adventure}};

extern constexpr EnemyKind glowworm{.name = "glowworm",
                                    .health = 5,
                                    .speed = 13,
                                    .range = room_span.x,
                                    .score = 60,
                                    .threat = 3,
                                    .move = &mend,
                                    .act = keep_distance,
                                    .elite = {.finish = ward_self},
                                    .art = {.row = 10, .sheet = FigureSheet::Adventure}};

extern constexpr EnemyKind gazer{.name = "gazer",
                                 .health = 9,
                                 .range = room_span.x,
                                 .score = 70,
                                 .threat = 3,
                                 .move = &glare,
                                 .opened_by = {Blow::Vine},
                                 .rooted = true,
                                 .steadfast = true,
                                 .act = stand_ground,
                                 .elite = {.launch = shine_to_each_side},
                                 .art = {.row = 11, .head = 17, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
