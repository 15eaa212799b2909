#pragma once

#include "formats/replay.hpp"

namespace burrowbound {

/// Records the first run played into the file asked for, and each later one into a numbered file
/// beside it, so that starting again loses no recording.
class Recording {
public:
    /// Throws InputError at once if the file could not be written later.
    Recording(std::filesystem::path file, const RunSpec& spec);

    void add(Input input, const Run& run);
    /// Writes what has been added since the last time, if anything has.
    void save();
    /// Saves, and moves on to the next file, whose name it returns.
    const std::filesystem::path& begin_again(const RunSpec& spec);

private:
    std::filesystem::path first_file_;
    std::filesystem::path file_;
    int number_ = 1;
    ReplayRecorder recorder_;
    bool unsaved_ = true;
};

} // namespace burrowbound
