#pragma once

#include "view/platformer/art.hpp"

#include <algorithm>
#include <span>

/// Pictures of a level that is not being played. In each function `view` is a part of the level in
/// pixels, which is drawn with its corner at the canvas's (0, 0). The cost follows the view's size
/// and not the level's.
namespace burrowbound {

/// Tiles and toppers only, over whatever the canvas holds.
void draw_terrain(const Canvas& canvas, const PlatformerArt& art, const TileMap& tiles, Theme theme,
                  Rect view);
/// Covers the view. Clouds drift as `tick` advances.
void draw_backdrop(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                   Rect view, int tick = 0);
/// Backdrop, terrain, objects, enemies at home and the hero at the start. The level may be half
/// made, with no start or flag, as long as its lists are ordered by column.
void draw_level(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level, Rect view,
                int tick = 0);
/// A line through points given in the level's pixels.
void draw_path(const Canvas& canvas, std::span<const Point> path, Rect view);

/// Enough for 10,000 columns at the default height.
inline constexpr std::int64_t max_poster_pixels = 32'000'000;
/// The sky that a poster adds above an open level's first row, in pixels.
inline constexpr int poster_headroom = 2 * tile_size;

/// The whole level. Throws InputError if that would take more than max_poster_pixels.
Image draw_poster(const PlatformerArt& art, const GameLevel& level,
                  std::span<const Point> path = {}, std::span<const Point> marked_cells = {});

namespace platformer {

/// A canvas in the level's pixels that draws only inside the view.
inline Canvas level_canvas(const Canvas& canvas, Rect view) {
    return canvas.shifted(Point{} - view.corner()).clipped(view);
}

/// Darkens the ground and the chasms toward the bottom of the level, which gives them depth.
void shade_depths(const Canvas& level_pixels, const GameLevel& level);

/// The objects or entities whose pictures may reach into the view.
template <class Placed>
std::span<const Placed> within_sight(const std::vector<Placed>& all, Rect view) {
    constexpr int widest_reach = 3;
    const auto from = [&](int column) {
        return std::partition_point(all.begin(), all.end(),
                                    [&](const Placed& placed) { return placed.cell.x < column; });
    };
    return {from(view.x / tile_size - widest_reach), from(view.right() / tile_size + widest_reach)};
}

} // namespace platformer
} // namespace burrowbound
