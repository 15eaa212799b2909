#pragma once

#include <burrowbound/dungeon.hpp>
#include <burrowbound/game_level.hpp>

#include <algorithm>

/// What can be counted in a stage without playing it, for `burrowgen` and the lab alike.
namespace burrowbound {

/// Of the start or the flag.
Point cell_of(const GameLevel& level, ObjectType type);
/// From the start to the flag, each run of columns that are open in the lowest row with any
/// terrain.
std::vector<int> gap_widths(const GameLevel& level);
inline int widest(const std::vector<int>& gaps) {
    return gaps.empty() ? 0 : std::ranges::max(gaps);
}
/// Rooms with one door, other than the start.
int dead_ends(const Dungeon& dungeon);
int locks_in(const Dungeon& dungeon);

} // namespace burrowbound
