#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int shield_turn_ticks = 24;
constexpr int shield_post = px(24);

constexpr Move bash{.name = "bash",
                    .wind_up = 30,
                    .attack = 16,
                    .recover = 40,
                    .speed = 50,
                    .charges = true,
                    .tell = Tell::Lane};

/// It stands between the hero and its most dangerous friend, and advances only when it has none.
void stand_guard(const Tick& tick, Enemy& guard) {
    const Enemy* ward = nullptr;
    for (const Enemy& other : tick.room.enemies) {
        if (other.kind->shielded || other.summoned || !tangible(other)) continue;
        if (ward == nullptr || other.kind->threat > ward->kind->threat) ward = &other;
    }
    const Point hero = to_hero(tick, guard);
    Point way = length(hero) > shield_post ? hero : Point{};
    if (ward != nullptr) {
        way = ward->position + with_length(to_hero(tick, *ward), shield_post) - guard.position;
    }
    if (length(way) > guard.kind->speed) walk(tick, guard, with_length(way, guard.kind->speed));
    if (guard.timer % shield_turn_ticks == 0) guard.facing = side_toward(hero);
    if (guard.timer < guard.duration) return;
    if (length(hero) >= guard.kind->range) return roam(tick, guard);
    guard.facing = side_toward(hero);
    wind_up(tick, guard, bash);
}

void ring_shield(const Tick& tick, Enemy& guard) { send_ring(tick, guard.position, px(44)); }

} // namespace

/// A shield for others.
extern constexpr EnemyKind shieldmole{
    .name = "shieldmole",
    .health = 7,
    .radius = px(7),
    .speed = 14,
    .range = px(56),
    .score = 60,
    .threat = 3,
    .move = &bash,
    .shielded = true,
    .opened_by = {Blow::Spin, Blow::Surfacing, Blow::Bomb, Blow::Vine},
    .steadfast = true,
    .act = stand_guard,
    .elite = {.finish = ring_shield},
    .art = {.row = 5, .turns = true, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
