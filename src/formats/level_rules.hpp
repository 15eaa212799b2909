#pragma once

#include <burrowbound/game_level.hpp>

/// What every level from a file must satisfy, whatever its format. These throw InputError.
namespace burrowbound {

inline constexpr std::size_t max_title_bytes = 1024;

/// An empty map of a size within the limits.
TileMap checked_tile_map(std::int64_t width, std::int64_t height);

/// Puts objects and entities in order, checks where they are, and adds a missing start or flag at
/// the first or the last place to stand.
void complete_level(GameLevel& level);

/// A theme for a level that names none. The same terrain always gets the same one.
Theme theme_from_terrain(const TileMap& tiles);

} // namespace burrowbound
