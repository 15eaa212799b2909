#pragma once

#include "host/user_files.hpp"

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
        if (++ticks_ % ticks_between_looks != 0) return false;
        const auto now = files_->stamp(path_);
        const bool settled = std::exchange(latest_, now) == now;
        return settled && std::exchange(reported_, now) != now;
    }

private:
    static constexpr unsigned ticks_between_looks = 8;

    UserFiles* files_;
    UserFiles::Path path_;
    std::optional<std::uint64_t> reported_ = files_->stamp(path_);
    std::optional<std::uint64_t> latest_ = reported_;
    unsigned ticks_ = 0;
};

} // namespace burrowbound
