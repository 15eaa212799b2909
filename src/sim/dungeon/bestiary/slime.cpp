#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void split(const Tick& tick, Enemy& whole, int damage, Point blow) {
    // A pot flattens it too thoroughly.
    if (damage >= tuning.pot_damage) return kill_enemy(tick, whole);
    tick.add_score(whole.kind->score);
    tick.emit(Event::SlimeSplit, whole.position);
    const Point way = with_length(blow, tile_span);
    const auto half = [&](int side) {
        Enemy piece = new_enemy(slimelet, whole.position);
        piece.post = whole.post;
        piece.flash = tuning.flash_ticks;
        piece.duration = tuning.stagger_ticks;
        piece.knockback = with_length(way + across(way) * side, tuning.enemy_knockback * 2 / 3);
        return piece;
    };
    tick.room.enemies.push_back(half(1));
    const int coins = whole.coins;
    whole = half(-1);
    whole.coins = coins;
}

} // namespace

extern constexpr EnemyKind slime{.name = "slime",
                                 .health = 2,
                                 .speed = 5,
                                 .range = px(80),
                                 .score = 20,
                                 .threat = 2,
                                 .move = &hop,
                                 .die = split,
                                 .elite = {.finish = spill_goo},
                                 .art = {.row = 0, .head = 8}};

} // namespace burrowbound::dungeon::bestiary
