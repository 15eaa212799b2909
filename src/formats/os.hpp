#pragma once

#include <cstdio>
#include <filesystem>

/// The few file operations that standard C++ lacks.
namespace burrowbound::os {

/// std::fopen for a path with any characters.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// Waits until what was flushed is on the disk. On failure, errno says why.
bool sync_to_disk(std::FILE* file);
bool is_terminal(std::FILE* file);

} // namespace burrowbound::os
