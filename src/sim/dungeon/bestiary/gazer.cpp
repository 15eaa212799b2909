#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void shine_toward(const Tick& tick, const Enemy& gazer, Point way, int warning) {
    const Point end = line_to_wall(gazer.position, gazer.position + way);
    add_hazard(tick, {HazardKind::Beam, gazer.position, end, px(3), warning, 12});
}

void shine(const Tick& tick, Enemy& gazer) { shine_toward(tick, gazer, to_target(gazer), 0); }

/// They catch a hero who has only stepped aside.
void shine_to_each_side(const Tick& tick, Enemy& gazer) {
    for (const int side : {-1, 1}) shine_toward(tick, gazer, turned(to_target(gazer), side), 34);
}

constexpr Move glare{.name = "glare",
                     .wind_up = 36,
                     .attack = 14,
                     .recover = 50,
                     .charges = true,
                     .shoots = true,
                     .tell = Tell::Sight,
                     .launch = shine};

} // namespace

/// A sniper.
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
