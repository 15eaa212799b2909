#pragma once

#include <burrowbound/pack.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace burrowbound {

/// A built-in pack by its name, or else the one in that folder. Throws PackError for one that is
/// broken or that the game cannot play, and InputError if there is none.
Pack open_pack(std::string_view name_or_folder);

/// What open_pack hands to Pack::read.
struct PackSource {
    std::string name;
    std::vector<PackFile> files;
};
PackSource find_pack(std::string_view name_or_folder);

/// Makes the folder if need be. Throws InputError, and leaves it as it was, if it already has any
/// file of a pack.
void write_pack(const Pack& pack, const std::filesystem::path& folder);

/// The files under a folder, by their names in a pack and in no order. Hidden ones are left out.
std::vector<std::string> list_pack_folder(const std::filesystem::path& folder);

} // namespace burrowbound
