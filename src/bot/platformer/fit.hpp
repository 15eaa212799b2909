#pragma once

#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer::piloting {

/// Lets a hero of any size be planned for as one that fits a cell. The small hero is the bottom
/// left part of the real one, and every obstacle grows by the whole cells that were taken off.
struct Fit {
    explicit Fit(const Hero& hero)
        : extra{to_cell(hero.size - Point{1, 1})}, size{hero.size - extra * tile} {}

    Point feet(Point real) const { return {real.x - extra.x * tile / 2, real.y}; }
    /// The cells in which the small hero is when the real one is in this cell too.
    Rect touching(Point cell) const { return {cell.x - extra.x, cell.y, extra.x + 1, extra.y + 1}; }

    Traits at(const Surroundings& around, int column, int row) const {
        if (extra == Point{} || column < 0) return around.at(column, row);
        unsigned traits = 0;
        for (int step = std::min(extra.x, around.terrain.width() - column); step >= 0; --step) {
            // Only the hero's middle holds a ladder.
            const bool middle = step == extra.x / 2 || step == (extra.x + 1) / 2;
            traits |= around.at(column + step, row) & (middle ? ~0U : ~unsigned{trait::ladder});
            for (int up = 1; up <= extra.y; ++up) {
                traits |= around.at(column + step, row - up) & trait::solid;
            }
        }
        return static_cast<Traits>(traits);
    }

    /// In cells.
    Point extra;
    Point size;
};

} // namespace burrowbound::platformer::piloting
