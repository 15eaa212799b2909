#pragma once

#include "sheets/image.hpp"

#include <filesystem>
#include <vector>

namespace burrowbound::bake {

/// The sources directly in assets/source/sprites. Each makes the PNG of the same name.
std::vector<std::filesystem::path> sheet_sources(const std::filesystem::path& assets);
std::filesystem::path baked_path(const std::filesystem::path& assets,
                                 const std::filesystem::path& source);

/// Runs a source's commands, which docs/assets.md lists. Throws InputError with file and line.
Image bake_sheet(const std::filesystem::path& source);

} // namespace burrowbound::bake
