#pragma once

#include <string>
#include <vector>

namespace burrowbound::cli {

/// The arguments, with each folder replaced by the level files under it in the order of their
/// names, but for `settings`. Throws InputError for a folder that has none or cannot be read.
std::vector<std::string> level_files_in(const std::vector<std::string>& arguments,
                                        const std::vector<std::string>& settings);

} // namespace burrowbound::cli
