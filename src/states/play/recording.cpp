#include "states/play/recording.hpp"

#include "formats/files.hpp"

#include <fmt/format.h>

#include <utility>

namespace burrowbound {

Recording::Recording(std::filesystem::path file, const RunSpec& spec)
    : first_file_{std::move(file)}, file_{first_file_}, recorder_{spec} {
    const FileReplacement trial{file_};
}

void Recording::add(Input input, const Run& run) {
    recorder_.add(input, run);
    unsaved_ = true;
}

void Recording::save() {
    if (unsaved_) recorder_.save(file_);
    unsaved_ = false;
}

const std::filesystem::path& Recording::begin_again(const RunSpec& spec) {
    save();
    recorder_ = ReplayRecorder{spec};
    std::error_code ignored;
    do {
        file_ = first_file_.parent_path() / first_file_.stem();
        file_ += fmt::format("-{}", ++number_);
        file_ += first_file_.extension();
    } while (std::filesystem::exists(file_, ignored));
    return file_;
}

} // namespace burrowbound
