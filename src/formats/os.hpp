#pragma once

#include <cstdio>
#include <filesystem>

/// The few operations that standard C++ lacks.
namespace burrowbound::os {

/// std::fopen for a path with any characters.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// Opens a new file to write, and fails if there is one of that name.
std::FILE* create_file(const std::filesystem::path& path);
/// Waits until what was flushed is on the disk. On failure, errno says why.
bool sync_to_disk(std::FILE* file);
bool is_terminal(std::FILE* file);

/// From now on a shutdown or the closing of the terminal only makes told_to_stop() true, unless its
/// signal is being ignored.
void catch_stop_signals();
bool told_to_stop();

/// While it lives, a signal that ends the program removes this file first. Signals that the program
/// handles or ignores are left alone.
class RemoveOnSignal {
public:
    explicit RemoveOnSignal(std::filesystem::path path);
    RemoveOnSignal(const RemoveOnSignal&) = delete;
    RemoveOnSignal& operator=(const RemoveOnSignal&) = delete;
    ~RemoveOnSignal();

private:
    std::filesystem::path path_;
};

/// Waits for an advisory lock on a folder and holds it while it lives. Where the system cannot lock
/// the folder, it does nothing.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

} // namespace burrowbound::os
