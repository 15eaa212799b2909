#pragma once

#include "sim/dungeon/world.hpp"

namespace burrowbound::dungeon::piloting {

/// The buttons that move along a vector, ignoring an axis on which it is no longer than `slack`.
Input steer(Point way, int slack);

/// Finds its way across a room. It remembers its last answer, as the question changes only once
/// in a tile's worth of ticks.
class Walker {
public:
    /// The buttons that lead toward the nearest of the goal tiles; none at all when standing on
    /// one. Nothing if none can be reached.
    std::optional<Input> toward(const World& world, const TileSet& goals, const TileSet& blocked);
    /// Walks to the tile under `position`, then straight to it.
    std::optional<Input> toward(const World& world, Point position);

private:
    Point from_{-1, -1};
    TileSet goals_;
    TileSet blocked_;
    std::optional<Point> next_;
};

} // namespace burrowbound::dungeon::piloting
