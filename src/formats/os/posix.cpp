#include "formats/os.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace burrowbound::os {
namespace {

namespace fs = std::filesystem;

using SignalHandler = void (*)(int);

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGXFSZ};
constexpr std::array unattended_signals{SIGTERM, SIGHUP};

void replace_handler(int signal, SignalHandler from, SignalHandler to) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == from) {
        std::signal(signal, to);
    }
}

/// More than we ever write at once. A handler may read nothing but atomics.
std::array<std::atomic<const char*>, 8> files_to_remove;
std::atomic<bool> stop_signalled;

void replace_file_to_remove(const char* from, const char* to) {
    for (auto& slot : files_to_remove) {
        if (const auto* expected = from; slot.compare_exchange_strong(expected, to)) return;
    }
}

void remove_files_and_end(int signal) {
    for (const auto& slot : files_to_remove) {
        if (const auto* const path = slot.load()) unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

int run_main(int argc, const char* const* argv, int (*program)(int, const char* const*)) {
    return program(argc, argv);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool print(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
           std::fflush(stream) == 0;
}

void catch_stop_signals() {
    for (const int signal : unattended_signals) {
        if (std::signal(signal, [](int) { stop_signalled = true; }) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
}

bool told_to_stop() { return stop_signalled; }

RemoveOnSignal::RemoveOnSignal(fs::path path) : path_{std::move(path)} {
    replace_file_to_remove(nullptr, path_.c_str());
    for (const int signal : ending_signals) replace_handler(signal, SIG_DFL, remove_files_and_end);
}

RemoveOnSignal::~RemoveOnSignal() {
    replace_file_to_remove(path_.c_str(), nullptr);
    if (std::ranges::any_of(files_to_remove, [](auto& slot) { return slot != nullptr; })) return;
    // SDL turns a signal into a request to quit only if it finds the default in place.
    for (const int signal : ending_signals) replace_handler(signal, remove_files_and_end, SIG_DFL);
}

bool names_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::canonical(path.parent_path(), ignored).filename() == "fd" &&
           fs::equivalent(path.parent_path(), "/dev/fd", ignored);
}

bool allows_name(const fs::path& /*path*/) { return true; }

fs::path full_path(const fs::path& path) {
    std::error_code missing;
    return fs::canonical(path, missing);
}

std::vector<fs::path> wildcard_matches(const fs::path& /*argument*/) { return {}; }

std::int64_t time_written(const fs::path& path) {
    std::error_code missing;
    return static_cast<std::int64_t>(fs::last_write_time(path, missing).time_since_epoch().count());
}

std::FILE* open_file(const fs::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

std::FILE* create_file(const fs::path& path, std::error_code& error) {
    std::FILE* const file = open_file(path, "wbx");
    if (file == nullptr) error.assign(errno, std::generic_category());
    return file;
}

// Some file systems have nothing to wait for, and say so with EINVAL.
bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

std::error_code move_over(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

FolderLock::FolderLock(const fs::path& folder)
    : descriptor_{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)} {
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

} // namespace burrowbound::os
