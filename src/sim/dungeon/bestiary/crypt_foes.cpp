#include "sim/dungeon/bestiary/common.hpp"

/// First met in the crypt: a swarm, a bomber, a shield and a summoner.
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

void lob_at_target(const Tick& tick, Enemy& sapper) {
    lob_bomb(tick, sapper.position, sapper.target);
}

void lob_to_each_side(const Tick& tick, Enemy& sapper) {
    const Point aside = with_length(across(sapper.target - sapper.position), px(40));
    lob_bomb(tick, sapper.position, sapper.target + aside);
    lob_bomb(tick, sapper.position, sapper.target - aside);
}

constexpr Move lob{.name = "lob",
                   .wind_up = 30,
                   .attack = 12,
                   .recover = 70,
                   .shoots = true,
                   .launch = lob_at_target};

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

extern constexpr EnemyKind sapper{.name = "sapper",
                                  .health = 5,
                                  .speed = 14,
                                  .range = px(170),
                                  .score = 50,
                                  .threat = 3,
                                  .move = &lob,
                                  .act = keep_distance,
                                  .elite = {.launch = lob_to_each_side},
                                  .art = {.row = 4, .sheet = FigureSheet::Adventure}};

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
