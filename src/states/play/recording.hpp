#pragma once

#include "formats/replay.hpp"
#include "host/user_files.hpp"

namespace burrowbound {

/// Records the first run played into the file asked for, and each later one into a numbered file
/// beside it, so that starting again loses no recording.
class Recording {
public:
    /// Throws InputError at once if the file could not be written later.
    Recording(UserFiles& files, UserFiles::Path file, const RunSpec& spec);

    void add(Input input, const Run& run);
    /// Writes what has been added since the last time, if anything has.
    void save();
    /// Saves, and moves on to the next file, whose name it returns.
    const UserFiles::Path& begin_again(const RunSpec& spec);

private:
    UserFiles& files_;
    UserFiles::Path first_file_;
    UserFiles::Path file_;
    int number_ = 1;
    ReplayRecorder recorder_;
    bool unsaved_ = true;
};

} // namespace burrowbound
