#pragma once

#include "formats/tiled/map.hpp"
#include "sheets/platformer_sheets.hpp"

#include <burrowbound/legend.hpp>

namespace burrowbound::tiled {

/// What a tile or an object adds to a level. Sky adds nothing.
using Part = std::variant<Tile, ObjectType, EntityType>;

/// "cannon" names both a tile and the entity in it. As a type it is the entity, which brings its
/// tile.
std::optional<Part> part_named(const std::string& type);
std::optional<Part> part_shown_by(platformer::SheetCell cell);
Part part_meant_by(const legend::Meaning& meaning);
Tile tile_for(Collision collision);

std::string_view name_of(Part part);
Collision collision_of(Part part);
bool holds_prize(ObjectType type);

} // namespace burrowbound::tiled
