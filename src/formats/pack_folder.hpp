#pragma once

#include <burrowbound/pack.hpp>

#include <filesystem>
#include <string_view>
#include <vector>

namespace burrowbound {

/// A built-in pack by its name, or else the one in that folder. Throws PackError for one that is
/// broken or names what the game does not have, and InputError if there is none.
Pack open_pack(std::string_view name_or_folder);

/// The same, but for the names of enemies, puzzles and the hero, which go unchecked.
Pack read_pack(std::string_view name_or_folder);
/// Throws PackError for those.
void check_names(const Pack& pack);

/// The files under a folder, by their names in a pack and in no order. Hidden ones are left out.
std::vector<std::string> list_pack_folder(const std::filesystem::path& folder);

} // namespace burrowbound
