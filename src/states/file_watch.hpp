#pragma once

#include "host/user_files.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {

/// Notices when a file, or any file under a folder, has been saved again.
class FileWatch {
public:
    FileWatch(UserFiles& files, UserFiles::Path path) : files_{&files}, path_{std::move(path)} {}

    const UserFiles::Path& path() const { return path_; }

    /// Call once a tick. True once a change has stood still between two looks, so that a file is
    /// not read while an editor is still writing it.
    bool changed() {
        if (--ticks_to_look_ > 0) return false;
        const auto now = look();
        const bool settled = std::exchange(latest_, now) == now;
        return settled && std::exchange(reported_, now) != now;
    }

private:
    static constexpr int ticks_between_looks = 8;
    /// A larger folder is looked at less often, so that watching costs no more than this.
    static constexpr int files_a_tick = 16;

    std::optional<std::uint64_t> look() {
        const auto stamp = files_->stamp(path_);
        const int files = stamp ? static_cast<int>(stamp->files) : 0;
        ticks_to_look_ = std::max(ticks_between_looks, files / files_a_tick);
        return stamp ? std::optional{stamp->digest} : std::nullopt;
    }

    UserFiles* files_;
    UserFiles::Path path_;
    int ticks_to_look_ = 0;
    std::optional<std::uint64_t> reported_ = look();
    std::optional<std::uint64_t> latest_ = reported_;
};

} // namespace burrowbound
