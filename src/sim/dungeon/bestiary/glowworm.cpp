#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void mend_friends(const Tick& tick, Enemy& healer) {
    bool alone = true;
    bool needed = false;
    for (Enemy& other : tick.room.enemies) {
        if (!is_mended_by(other, healer)) continue;
        needed |= other.health < full_health(other) || !other.warded;
        other.health = full_health(other);
        other.warded = true;
        alone = false;
        tick.emit(Event::EnemyHealed, other.position);
    }
    healer.health -= int{needed};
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

} // namespace

/// A healer.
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

} // namespace burrowbound::dungeon::bestiary
