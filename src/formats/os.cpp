#include "formats/os.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace burrowbound::os {

#ifdef _WIN32

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), std::filesystem::path{mode}.c_str());
}

bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool is_terminal(std::FILE* file) { return _isatty(_fileno(file)) != 0; }

void terminate_on_hangup() {}

FolderLock::FolderLock(const std::filesystem::path& /*folder*/) {}

FolderLock::~FolderLock() = default;

#else

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

// Some file systems have nothing to wait for, and say so with EINVAL.
bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

bool is_terminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

void terminate_on_hangup() {
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)} {
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

#endif

} // namespace burrowbound::os
