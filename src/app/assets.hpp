#pragma once

#include "platform/audio.hpp"
#include "view/sheet.hpp"
#include "view/ui/glyph_set.hpp"

namespace burrowbound {

/// Finds each asset in someone's own folder if it is there, and otherwise among ours.
AssetFinder asset_finder(std::filesystem::path ours,
                         std::optional<std::filesystem::path> theirs = {});

SheetLoader sheet_finder(const AssetFinder& find);

/// Reads the glyph files of a folder. Throws InputError at once if one is missing.
FontReader font_reader(const std::filesystem::path& folder);

/// A line for each file or folder in `theirs` that replaces nothing, with the likely reason.
std::vector<std::string> unused_assets(const std::filesystem::path& ours,
                                       const std::filesystem::path& theirs);

} // namespace burrowbound
