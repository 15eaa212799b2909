#include "sim/dungeon/bestiary/common.hpp"

/// First met in the burrow: one to flip, one to parry and one to dive under.
namespace burrowbound::dungeon::bestiary {
namespace {

constexpr Move roll{.name = "roll",
                    .wind_up = 34,
                    .attack = 46,
                    .recover = 34,
                    .speed = 44,
                    .charges = true,
                    .tires = true,
                    .tell = Tell::Lane};

void puff_spores(const Tick& tick, Enemy& puffcap) {
    // An elite's second ring fills the gaps of its first.
    fire_all_round(tick, puffcap, {ShotLook::Spore, 20}, puffcap.attacks % 2);
}

constexpr Move puff{.name = "puff",
                    .wind_up = 40,
                    .attack = 10,
                    .recover = 80,
                    .shoots = true,
                    .tires = true,
                    .launch = puff_spores};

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

extern constexpr EnemyKind hedgehog{.name = "hedgehog",
                                    .health = 4,
                                    .speed = 9,
                                    .range = px(110),
                                    .score = 40,
                                    .threat = 2,
                                    .move = &roll,
                                    .armoured = true,
                                    .opened_by = {Blow::Surfacing, Blow::Bomb},
                                    .elite = {.repeats = true},
                                    .art = {.row = 0, .head = 10, .sheet = FigureSheet::Adventure}};

extern constexpr EnemyKind puffcap{.name = "puffcap",
                                   .health = 5,
                                   .range = px(220),
                                   .score = 40,
                                   .threat = 2,
                                   .move = &puff,
                                   .armoured = true,
                                   .opened_by = {Blow::Surfacing, Blow::Boomerang},
                                   .rooted = true,
                                   .steadfast = true,
                                   .act = stand_ground,
                                   .elite = {.repeats = true},
                                   .art = {.row = 1, .sheet = FigureSheet::Adventure}};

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
