#pragma once

#include "sim/platformer/world.hpp"
#include "view/platformer/art.hpp"
#include "view/platformer/secrets.hpp"

#include <span>

/// The terrain as it moves and changes in play. Each canvas is in the level's pixels.
namespace burrowbound::platformer {

/// Something that is still moving from a touch, in pixels and the scene's ticks.
struct Strike {
    Point at;
    int tick = 0;
};

/// The defaults show a level as it begins.
struct LandLook {
    /// The world's, which its clock follows, and the scene's.
    std::int64_t ticks = 0;
    int tick = 0;
    std::span<const Crack> cracks;
    Rect spared;
    std::span<const Strike> strikes;
    /// Without them every false wall is half open, as a designer would want it.
    const Secrets* secrets = nullptr;
};

/// Calls `visit` with each cell of the map that the canvas shows.
template <class Visit>
void each_cell_seen(const Canvas& canvas, const TileMap& tiles, Visit visit) {
    const Rect seen = canvas.bounds();
    const Point first{std::max(0, seen.x / tile_size), std::max(0, seen.y / tile_size)};
    const Point end{std::min(tiles.width(), (seen.right() + tile_size - 1) / tile_size),
                    std::min(tiles.height(), (seen.bottom() + tile_size - 1) / tile_size)};
    for (Point cell = first; cell.x < end.x; ++cell.x) {
        for (cell.y = first.y; cell.y < end.y; ++cell.y) visit(cell);
    }
}

/// All that is behind the objects and the enemies.
void draw_land(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
               const LandLook& look);
void draw_movers(const Canvas& canvas, const PlatformerArt& art, std::span<const Mover> movers,
                 std::int64_t ticks);
/// What is in front of them: false walls, and the dark of thick rock.
void draw_cover(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                const LandLook& look);
/// Quicksand again, thinly, over a hero who is in it.
void draw_sand_over(const Canvas& canvas, const PlatformerArt& art, const World& world);

} // namespace burrowbound::platformer
