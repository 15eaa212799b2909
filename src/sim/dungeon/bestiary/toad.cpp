#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int toad_reach = px(56);

void shake_floor(const Tick& tick, Enemy& toad) { send_ring(tick, toad.position, toad_reach); }
void shake_room(const Tick& tick, Enemy& toad) { send_ring(tick, toad.position, room_span.x / 2); }

constexpr Move stomp{.name = "stomp",
                     .wind_up = 30,
                     .attack = 34,
                     .recover = 70,
                     .speed = 18,
                     .apex = 24,
                     .tell = Tell::Circle,
                     .reach = toad_reach,
                     .finish = shake_floor};

} // namespace

/// One to dive under.
extern constexpr EnemyKind toad{.name = "toad",
                                .health = 8,
                                .radius = px(7),
                                .speed = 6,
                                .range = px(90),
                                .score = 50,
                                .threat = 3,
                                .move = &stomp,
                                .steadfast = true,
                                .elite = {.finish = shake_room},
                                .art = {.row = 2, .head = 12, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
