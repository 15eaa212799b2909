#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string_view>
#include <vector>

/// The few operations that standard C++ lacks, or that MinGW's library does badly. The folder os
/// has them for each system.
namespace burrowbound::os {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

inline constexpr const char* stdout_name = is_windows ? "CON" : "/dev/stdout";

/// Calls the program with its arguments in UTF-8, and with standard streams that change no byte.
int run_main(int argc, const char* const* argv, int (*program)(int, const char* const*));
bool is_terminal(std::FILE* stream);
/// Writes to stdout or stderr at once; on failure, errno says why. Where Windows gave the program
/// no such stream, a message box shows the text as run_main ends.
bool print(std::FILE* stream, std::string_view text);

/// Whether this is a name such as /dev/fd/1 or NUL, which is no file's own.
bool names_stream(const std::filesystem::path& path);
bool allows_name(const std::filesystem::path& path);
/// From the root, with no "." or "..". Empty if there is nothing at the path.
std::filesystem::path full_path(const std::filesystem::path& path);
/// What an argument such as *.txt stands for, where shells leave that to the program.
std::vector<std::filesystem::path> wildcard_matches(const std::filesystem::path& argument);
/// In the system's own unit, which is finer than a second.
std::int64_t time_written(const std::filesystem::path& path);

/// std::fopen for a path with any characters.
std::FILE* open_file(const std::filesystem::path& path, const char* mode);
/// Opens a new file to write, and fails if there is one of that name.
std::FILE* create_file(const std::filesystem::path& path, std::error_code& error);
/// Waits until what was flushed is on the disk. On failure, errno says why.
bool sync_to_disk(std::FILE* file);
/// Renames a file, in one step even if the name is taken.
std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to);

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
