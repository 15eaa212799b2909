#pragma once

#include "formats/json_field.hpp"
#include "formats/outputs.hpp"
#include "formats/read_options.hpp"
#include "sim/run.hpp"

#include <filesystem>
#include <string>
#include <vector>

/// Levels and dungeons as maps of the Tiled editor.
namespace burrowbound {

/// Appends a map, with no line break after it. Throws InputError if it would be too large.
void write_tiled(std::string& out, const GameLevel& level, Format format = Format::Tmj);
void write_tiled(std::string& out, const Dungeon& dungeon, Format format = Format::Tmj);

/// A level or a dungeon.
RunSpec read_tiled(JsonField json, const ReadOptions& options = {});

/// Writes the sheets that a game's maps expect beside them. A file that is already there stays, and
/// is returned if it differs from ours.
std::vector<std::filesystem::path> write_tiled_sheets(const std::filesystem::path& folder,
                                                      Game game);

} // namespace burrowbound
