#include "sim/platformer/haunts.hpp"

namespace burrowbound::platformer {

Haunt walker_haunt(const Terrain& terrain, Point cell) {
    if (!open_to_enemies(terrain, cell)) return {.buried = true};
    const auto floored = [&](Point at) {
        return (terrain.at(at.x, at.y + 1) & (trait::floor | trait::lock)) != 0;
    };
    while (cell.y <= terrain.height() && !floored(cell)) ++cell.y;

    const auto walkable = [&](Point at) {
        return open_to_enemies(terrain, at) && floored(at) &&
               (terrain.at(at.x, at.y) & (trait::spikes | trait::spring)) == 0;
    };
    const int first = last_column(cell, -1, tuning.leash_columns, walkable);
    const int last = last_column(cell, 1, tuning.leash_columns, walkable);

    int headroom = static_cast<int>(tuning.hop_speeds.size());
    for (int column = first; column <= last; ++column) {
        for (int rows = 1; rows < headroom; ++rows) {
            if (!open_to_enemies(terrain, {column, cell.y - rows})) headroom = rows;
        }
    }
    return {.left = feet_in({first, cell.y}).x,
            .right = feet_in({last, cell.y}).x,
            .floor = feet_in(cell).y,
            .hop_speed = tuning.hop_speeds[headroom - 1]};
}

} // namespace burrowbound::platformer
