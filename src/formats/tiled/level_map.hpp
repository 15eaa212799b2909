#pragma once

#include "formats/tiled/map.hpp"
#include "sheets/platformer_sheets.hpp"

namespace burrowbound::tiled {

inline constexpr std::array level_sheets{&platformer::tile_sheet,       &platformer::topper_sheet,
                                         &platformer::structure_sheet,  &platformer::object_sheet,
                                         &platformer::enemy_sheet,      &platformer::mechanic_sheet,
                                         &platformer::biome_enemy_sheet};

Map map_of(const GameLevel& level);
GameLevel level_of(const Map& map, const ReadOptions& options);

} // namespace burrowbound::tiled
