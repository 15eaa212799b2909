#pragma once

#include "formats/json_field.hpp"
#include "sim/run.hpp"

#include <filesystem>
#include <string>
#include <vector>

/// Levels and dungeons as JSON maps of the Tiled editor.
namespace burrowbound {

/// Appends one object, with no line break. Throws InputError if the map would be too large.
void write_tiled(std::string& out, const GameLevel& level);
void write_tiled(std::string& out, const Dungeon& dungeon);

/// A level or a dungeon.
RunSpec read_tiled(JsonField json, const Pack& pack = {});

/// Writes the sheets that a game's maps expect beside them. A file that is already there stays, and
/// is returned if it differs from ours.
std::vector<std::filesystem::path> write_tiled_sheets(const std::filesystem::path& folder,
                                                      Game game);

} // namespace burrowbound
