#include "states/play/recording.hpp"

#include <fmt/format.h>

#include <utility>

namespace burrowbound {

Recording::Recording(UserFiles& files, UserFiles::Path file, const RunSpec& spec)
    : files_{files}, first_file_{std::move(file)}, file_{first_file_}, recorder_{spec} {
    files_.check_writable(file_);
}

void Recording::add(Input input, const Run& run) {
    recorder_.add(input, run);
    unsaved_ = true;
}

void Recording::save() {
    if (!unsaved_) return;
    std::string text;
    write_replay_json(text, recorder_.replay());
    files_.replace(file_, text + '\n');
    unsaved_ = false;
}

const UserFiles::Path& Recording::begin_again(const RunSpec& spec) {
    save();
    recorder_ = ReplayRecorder{spec};
    do {
        file_ = first_file_.parent_path() / first_file_.stem();
        file_ += fmt::format("-{}", ++number_);
        file_ += first_file_.extension();
    } while (files_.stamp(file_));
    return file_;
}

} // namespace burrowbound
