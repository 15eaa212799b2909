#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

/// Just outside a swing's reach of an ant, and inside a spin's once it rears.
constexpr int ant_circle = px(30);
constexpr int swarm_beat = 100;

constexpr Move bite{
    .name = "bite", .wind_up = 32, .attack = 16, .recover = 34, .speed = 42, .charges = true};

/// Ants spread out round the hero, and all bite on the same beat.
void encircle(const Tick& tick, Enemy& self) {
    int place = 0;
    int ants = 0;
    for (const Enemy& other : tick.room.enemies) {
        if (&other == &self) place = ants;
        ants += int{other.kind == self.kind && other.wave == 0};
    }
    const Point station =
        with_length(turned(compass[0], 12 * place / std::max(ants, 1)), ant_circle);
    const Point hero = to_hero(tick, self);
    Point way = hero + station;
    // Round the hero, never through.
    if (length(hero) < ant_circle * 3 / 4) {
        way = across(hero) * (dot(across(hero), way) < 0 ? -1 : 1) - hero;
    }
    if (length(way) > self.kind->speed) walk(tick, self, with_length(way, self.kind->speed));
    self.facing = side_toward(hero);
    if (tick.live.room_clock % swarm_beat == 0 && length(hero) < self.kind->range) {
        wind_up(tick, self, bite);
    } else if (self.timer >= self.duration) {
        roam(tick, self);
    }
}

} // namespace

/// A swarm.
constexpr EnemyKind ant{.name = "ant",
                        .radius = px(4),
                        .speed = 19,
                        .range = px(48),
                        .score = 10,
                        .move = &bite,
                        .frail = true,
                        .act = encircle,
                        .elite = {.finish = spill_goo},
                        .art = {.row = 3, .sole = 6, .head = 8, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
