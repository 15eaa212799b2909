#pragma once

#include "view/dungeon/art.hpp"

#include <span>

namespace burrowbound {

/// The most grid cells that a poster spans: about 64 million pixels.
inline constexpr int max_poster_cells = 1'250;

/// Every room as it is first found, cropped to the rooms' bounds. The path is in pixels of the
/// whole grid. Throws InputError if the bounds hold more than max_poster_cells.
Image draw_poster(const DungeonArt& art, const Dungeon& dungeon, std::span<const Point> path = {});

} // namespace burrowbound
