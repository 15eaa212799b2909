#pragma once

#include "formats/json_field.hpp"
#include "formats/tiled/map.hpp"

#include <string>
#include <string_view>

/// Tiled's XML files, TMX and TSX. They hold what its JSON files do, so one reader serves both.
namespace burrowbound::tiled {

/// A level may begin with a pipe's "<", so this looks further.
bool opens_like_xml(std::string_view text);

/// The tree that Tiled would have saved as JSON. Throws InputError.
JsonTree tree_from_xml(std::string_view text);

void write_map_xml(std::string& out, const Map& map);

} // namespace burrowbound::tiled
