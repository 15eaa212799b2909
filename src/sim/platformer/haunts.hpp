#pragma once

#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

/// Enemies keep out of cells that may become solid, so their haunts never have to change.
inline bool open_to_enemies(const Terrain& terrain, Point cell) {
    return (terrain.at(cell.x, cell.y) & (trait::solid | trait::changeable)) == 0;
}

/// The furthest column, at most `limit` steps from `cell`, reached through cells that pass a test.
template <class Test>
int last_column(Point cell, int step, int limit, Test passable) {
    while (limit-- > 0 && passable(Point{cell.x + step, cell.y})) cell.x += step;
    return cell.x;
}

/// The stretch of floor under a cell, as far as the leash allows.
Haunt walker_haunt(const Terrain& terrain, Point cell);

} // namespace burrowbound::platformer
