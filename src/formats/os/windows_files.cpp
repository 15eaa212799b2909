#include "formats/os.hpp"

#include <algorithm>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace burrowbound::os {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// Returns a descriptor, or -1. Unlike with _wopen, the file can be removed while it is open.
int open_shared(const fs::path& path, DWORD disposition, DWORD attributes) {
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, share_all, nullptr, disposition,
                                    attributes, nullptr);
    if (file == INVALID_HANDLE_VALUE) return -1;
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_WRONLY | _O_BINARY);
}

/// fs::absolute and fs::canonical take \\server\share for a folder on this drive.
std::wstring as_windows_reads(const fs::path& path) {
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(
        GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full;
}

} // namespace

bool names_stream(const fs::path& path) { return as_windows_reads(path).starts_with(LR"(\\.\)"); }

bool allows_name(const fs::path& path) {
    const std::wstring name = path.filename();
    // Before Windows 11, even nul.txt is the device, and would swallow what is written to it.
    if (names_stream(path) && path.has_extension()) return false;
    // A colon would name a hidden stream of another file, and a last dot or space is dropped.
    return name.find_first_of(LR"(<>:"|?*)") == std::wstring::npos && !name.ends_with(L'.') &&
           !name.ends_with(L' ') && std::ranges::all_of(name, [](wchar_t c) { return c >= L' '; });
}

fs::path full_path(const fs::path& path) {
    if (GetFileAttributesW(path.c_str()) == INVALID_FILE_ATTRIBUTES) return {};
    const fs::path full = as_windows_reads(path);
    return full.has_filename() ? full : full.parent_path();
}

std::vector<fs::path> wildcard_matches(const fs::path& argument) {
    std::vector<fs::path> matches;
    if (argument.filename().native().find_first_of(L"*?") == std::wstring::npos) return matches;
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileW(argument.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return matches;
    do {
        if ((found.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_HIDDEN)) == 0)
            matches.push_back(fs::path{argument}.replace_filename(found.cFileName));
    } while (FindNextFileW(search, &found));
    FindClose(search);
    std::ranges::sort(matches);
    return matches;
}

std::int64_t time_written(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file);
    return std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32U |
           file.ftLastWriteTime.dwLowDateTime;
}

std::FILE* open_file(const fs::path& path, const char* mode) {
    return _wfopen(path.c_str(), fs::path{mode}.c_str());
}

// msvcrt.dll does not know fopen's mode "x".
std::FILE* create_file(const fs::path& path, std::error_code& error) {
    const int descriptor = open_shared(path, CREATE_NEW, FILE_ATTRIBUTE_NORMAL);
    if (descriptor < 0) {
        error = last_error();
        return nullptr;
    }
    std::FILE* const file = _fdopen(descriptor, "wb");
    if (file == nullptr) error = std::make_error_code(std::errc::too_many_files_open);
    return file;
}

bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

// No open file can be replaced, and virus scanners and indexers open each new one for a moment.
std::error_code move_over(const fs::path& from, const fs::path& to) {
    constexpr DWORD longest_pause_ms = 256;
    for (DWORD pause_ms = 1;; pause_ms *= 2) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING)) return {};
        const std::error_code error = last_error();
        const bool may_pass =
            error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
        if (!may_pass || pause_ms > longest_pause_ms) return error;
        Sleep(pause_ms);
    }
}

// Windows locks no folder, so the lock is on the first byte of an empty file in it.
FolderLock::FolderLock(const fs::path& folder) {
    if (folder.empty()) return;
    descriptor_ = open_shared(folder / ".lock", OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN);
    if (OVERLAPPED start{}; descriptor_ >= 0)
        LockFileEx(handle_of(descriptor_), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start);
}

FolderLock::~FolderLock() {
    if (descriptor_ < 0) return;
    // Closing alone frees a lock only when the system gets round to it.
    UnlockFile(handle_of(descriptor_), 0, 0, 1, 0);
    _close(descriptor_);
}

} // namespace burrowbound::os
