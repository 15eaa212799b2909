#include "formats/os.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace burrowbound::os {

using SignalHandler = void (*)(int);

#ifdef _WIN32

namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGBREAK};
constexpr std::array unattended_signals{SIGTERM, SIGBREAK};

void replace_handler(int signal, SignalHandler from, SignalHandler to) {
    if (const SignalHandler was = std::signal(signal, to); was != from) std::signal(signal, was);
}

void remove_at_once(const wchar_t* path) {
    // Windows removes no open file.
    _fcloseall();
    _wremove(path);
}

} // namespace

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), std::filesystem::path{mode}.c_str());
}

// msvcrt.dll does not know fopen's mode "x".
std::FILE* create_file(const std::filesystem::path& path) {
    const int descriptor =
        _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool is_terminal(std::FILE* file) { return _isatty(_fileno(file)) != 0; }

FolderLock::FolderLock(const std::filesystem::path& /*folder*/) {}

FolderLock::~FolderLock() = default;

#else

namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGXFSZ};
constexpr std::array unattended_signals{SIGTERM, SIGHUP};

void replace_handler(int signal, SignalHandler from, SignalHandler to) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == from) {
        std::signal(signal, to);
    }
}

void remove_at_once(const char* path) { unlink(path); }

} // namespace

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

std::FILE* create_file(const std::filesystem::path& path) { return open_file(path, "wbx"); }

// Some file systems have nothing to wait for, and say so with EINVAL.
bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

bool is_terminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)} {
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

#endif

namespace {

/// More than we ever write at once. A handler may read nothing but atomics.
std::array<std::atomic<const std::filesystem::path::value_type*>, 8> files_to_remove;
std::atomic<bool> stop_signalled;

void replace_file_to_remove(const std::filesystem::path::value_type* from,
                            const std::filesystem::path::value_type* to) {
    for (auto& slot : files_to_remove) {
        if (const auto* expected = from; slot.compare_exchange_strong(expected, to)) return;
    }
}

void remove_files_and_end(int signal) {
    for (const auto& slot : files_to_remove) {
        if (const auto* const path = slot.load()) remove_at_once(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void catch_stop_signals() {
    for (const int signal : unattended_signals) {
        if (std::signal(signal, [](int) { stop_signalled = true; }) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
}

bool told_to_stop() { return stop_signalled; }

RemoveOnSignal::RemoveOnSignal(std::filesystem::path path) : path_{std::move(path)} {
    replace_file_to_remove(nullptr, path_.c_str());
    for (const int signal : ending_signals) replace_handler(signal, SIG_DFL, remove_files_and_end);
}

RemoveOnSignal::~RemoveOnSignal() {
    replace_file_to_remove(path_.c_str(), nullptr);
    if (std::ranges::any_of(files_to_remove, [](auto& slot) { return slot != nullptr; })) return;
    // SDL turns a signal into a request to quit only if it finds the default in place.
    for (const int signal : ending_signals) replace_handler(signal, remove_files_and_end, SIG_DFL);
}

} // namespace burrowbound::os
