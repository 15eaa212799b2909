#pragma once

#include "formats/tiled/map.hpp"
#include "sheets/dungeon_sheets.hpp"

namespace burrowbound::tiled {

inline constexpr std::array dungeon_sheets{&dungeon::look_sheets.at(0), &dungeon::look_sheets.at(1),
                                           &dungeon::look_sheets.at(2), &dungeon::props_sheet};

Map map_of(const Dungeon& dungeon);
/// Nothing if the map is not of a dungeon. Throws InputError if it is and has been edited, since a
/// room's contents come from the seed and the edits could not be played.
std::optional<Dungeon> dungeon_of(const Map& map);

} // namespace burrowbound::tiled
