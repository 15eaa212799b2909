#pragma once

#include "sim/dungeon/ways.hpp"
#include "sim/dungeon/world.hpp"

#include <vector>

namespace burrowbound::dungeon::piloting {

/// The buttons that move along a vector, ignoring an axis on which it is no longer than `slack`.
Input steer(Point way, int slack);

/// Gets within `slack` of the line through the middle of the hero's tile, or nothing once there.
std::optional<Input> line_up(const World& world, Side facing, int slack);

// crossing.cpp
/// Those that can be walked to and begin a way to the goals by the fewest links.
std::vector<Link> first_links(const World& world, Point from, const TileSet& goals);
/// For a hero on the tile that it starts from.
Input take_link(const World& world, const Link& link);
/// Waits until Burrow is ready.
Input dive(const World& world, Input aim);

/// Finds its way across a room, on foot if it can. It remembers its last answer, as the question
/// changes only once in a tile's worth of ticks.
class Walker {
public:
    /// The buttons that lead toward the nearest of the goal tiles; none at all when standing on
    /// one. Nothing if none can be reached.
    std::optional<Input> toward(const World& world, const TileSet& goals, const TileSet& blocked);
    /// Walks to the tile under `position`, then straight to it.
    std::optional<Input> toward(const World& world, Point position);

private:
    void find_way(const World& world);

    Point from_{-1, -1};
    TileSet goals_;
    TileSet blocked_;
    Kit kit_;
    std::optional<Point> next_;
    /// To be taken from this very tile.
    std::optional<Link> link_;
};

} // namespace burrowbound::dungeon::piloting
