#pragma once

#include <filesystem>
#include <utility>

namespace burrowbound {

/// Notices when a file has been saved again.
class FileWatch {
public:
    explicit FileWatch(std::filesystem::path path) : path_{std::move(path)} {}

    const std::filesystem::path& path() const { return path_; }

    /// Call once a tick. True once a change has stood still between two looks, so that a file is
    /// not read while an editor is still writing it.
    bool changed() {
        if (++ticks_ % ticks_between_looks != 0) return false;
        const Stamp now = stamp();
        const bool settled = std::exchange(latest_, now) == now;
        return settled && std::exchange(reported_, now) != now;
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static constexpr unsigned ticks_between_looks = 8;

    Stamp stamp() const {
        std::error_code missing;
        return {std::filesystem::last_write_time(path_, missing),
                std::filesystem::file_size(path_, missing)};
    }

    std::filesystem::path path_;
    Stamp reported_ = stamp();
    Stamp latest_ = reported_;
    unsigned ticks_ = 0;
};

} // namespace burrowbound
