#pragma once

#include "sim/dungeon/interior.hpp"

#include <span>

/// Who waits in a room, for a floor whose encounter lists fights.
namespace burrowbound::dungeon {

/// Light is for a room that asks something else too, and has half the threat.
enum class FightRole : std::uint8_t { Fight, Light, Miniboss, Boss };

struct FightSite {
    FightRole role = FightRole::Fight;
    /// From 0 beside the start to 100 in the floor's deepest room.
    int depth = 0;
    /// Its place among the floor's fights, so that no two are dealt the same one.
    int place = 0;
    /// Where enemies may start. A boss or a miniboss takes the middle instead.
    std::span<const Point> posts;
    Rng rng;
};

Posts enemies_for(const Dungeon& dungeon, FightSite site);

/// Drawn by the seed from those that the floor's encounter names.
const EnemyKind& boss_of(const Dungeon& dungeon);
/// Null if it names none.
const EnemyKind* miniboss_of(const Dungeon& dungeon);

} // namespace burrowbound::dungeon
