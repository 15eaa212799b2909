#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void lob_at_target(const Tick& tick, Enemy& sapper) {
    lob_bomb(tick, sapper.position, sapper.target);
}

void lob_to_each_side(const Tick& tick, Enemy& sapper) {
    const Point aside = with_length(across(to_target(sapper)), px(40));
    lob_bomb(tick, sapper.position, sapper.target + aside);
    lob_bomb(tick, sapper.position, sapper.target - aside);
}

constexpr Move lob{.name = "lob",
                   .wind_up = 30,
                   .attack = 12,
                   .recover = 70,
                   .shoots = true,
                   .launch = lob_at_target};

} // namespace

/// A bomber.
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

} // namespace burrowbound::dungeon::bestiary
