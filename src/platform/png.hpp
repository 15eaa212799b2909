#pragma once

#include "view/sheet.hpp"

#include <filesystem>

namespace burrowbound {

/// These need no display, and throw InputError naming the file.
Image load_png(const std::filesystem::path& path);
std::string encode_png(const Image& image);
/// Reads the file, and throws, only once its image is wanted.
Sheet load_sheet(const std::filesystem::path& path, const SheetSpec& spec);

} // namespace burrowbound
