#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int most_called = 4;

void call_bats(const Tick& tick, Enemy& piper) {
    for (const int side : {-1, 1}) {
        const Point way = with_length(turned(to_hero(tick, piper), 2 * side), px(22));
        summon(tick, piper, piper.elite ? skeleton : bat, piper.position + way,
               piper.elite ? most_called / 2 : most_called);
    }
}

constexpr Move pipe{
    .name = "pipe", .wind_up = 44, .attack = 24, .recover = 60, .launch = call_bats};

} // namespace

/// A summoner.
extern constexpr EnemyKind piper{.name = "piper",
                                 .health = 7,
                                 .speed = 16,
                                 .range = room_span.x,
                                 .score = 70,
                                 .threat = 4,
                                 .move = &pipe,
                                 .summons = true,
                                 .act = keep_distance,
                                 .art = {.row = 8, .head = 17, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
