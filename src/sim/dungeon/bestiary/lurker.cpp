#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int snap_warning = 30;

constexpr Move snap{.name = "snap",
                    .wind_up = snap_warning,
                    .attack = 16,
                    .recover = 60,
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

} // namespace

/// One that follows underground.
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

} // namespace burrowbound::dungeon::bestiary
