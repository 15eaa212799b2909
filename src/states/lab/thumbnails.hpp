#pragma once

#include "sheets/image.hpp"

#include <burrowbound/dungeon.hpp>
#include <burrowbound/game_level.hpp>

/// Pictures small enough for a sheet of them. Each is clear where there is nothing.
namespace burrowbound::lab {

inline constexpr Point dungeon_thumbnail{20, 20};
inline constexpr Point open_level_thumbnail{114, 10};
inline constexpr Point chunk_level_thumbnail{66, 39};

/// The start is always at the bottom centre, so that a lean shows.
Image thumbnail(const Dungeon& dungeon);
Image thumbnail(const GameLevel& level);

} // namespace burrowbound::lab
