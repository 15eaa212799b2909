#pragma once

#include "sim/dungeon/tick.hpp"

/// What several definitions share.
namespace burrowbound::dungeon::bestiary {

extern const EnemyKind slimelet;

inline constexpr Move hop{
    .name = "hop", .wind_up = 26, .attack = 22, .recover = 26, .speed = 32, .apex = 10};
inline constexpr Move charge{.name = "charge",
                             .wind_up = 32,
                             .attack = 110,
                             .recover = 70,
                             .speed = 50,
                             .charges = true,
                             .tires = true};

} // namespace burrowbound::dungeon::bestiary
