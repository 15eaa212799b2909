#pragma once

#include "formats/tiled/map.hpp"
#include "sheets/dungeon_sheets.hpp"

namespace burrowbound::tiled {

/// The map's property that holds the dungeon's plan, as JSON.
inline constexpr const char* dungeon_property = "dungeon";

std::span<const SheetSpec* const> dungeon_sheets();
/// The type of object that a cell of the props, the enemies or the bosses shows, or nothing.
std::string_view thing_shown_by(const SheetSpec& sheet, int cell);

Map map_of(const Dungeon& dungeon);
/// The dungeon that a map shows, edited or not, or nothing if the map is not of a dungeon. Throws
/// InputError, naming the room and the tile, for what cannot be played.
std::optional<Dungeon> dungeon_of(const Map& map, const Pack& pack = {});

} // namespace burrowbound::tiled
