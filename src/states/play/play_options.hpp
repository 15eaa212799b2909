#pragma once

#include "formats/replay.hpp"
#include "formats/storage/storage.hpp"
#include "host/user_files.hpp"

namespace burrowbound {

struct PlayOptions {
    /// Only a run begun from the title is saved and can set a record.
    bool saves = false;
    /// Set if the run was loaded from there.
    std::optional<Slot> continues;
    bool bot = false;
    std::shared_ptr<const Replay> replay;
    std::optional<UserFiles::Path> record_to;
    /// The file that the run came from, which is loaded again whenever it changes.
    std::optional<UserFiles::Path> file;
    /// Who plays that file, if not the classic hero.
    std::optional<Hero> hero;

    bool watched() const { return bot || replay; }
};

} // namespace burrowbound
