#include "sim/dungeon/bestiary/common.hpp"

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

} // namespace

/// One to flip.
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

} // namespace burrowbound::dungeon::bestiary
