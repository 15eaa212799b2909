#pragma once

#include <burrowbound/dungeon_generator.hpp>

namespace burrowbound {

/// A step's queue as it is written out: the built cells, then those waiting from `head` on. A stack
/// forgets the cells that it has given up, and this puts them back.
struct VisitedCells {
    explicit VisitedCells(const DungeonGenerator& generator) {
        if (generator.head() == 0) {
            for (const Room& room : generator.dungeon().rooms) cells.push_back(room.cell);
        }
        head = static_cast<int>(cells.size()) + generator.head();
        cells.insert(cells.end(), generator.queue().begin(), generator.queue().end());
    }

    std::vector<Point> cells;
    int head = 0;
};

} // namespace burrowbound
