#include "cli/streams.hpp"

#include "base/utf8_path.hpp"
#include "cli/commands.hpp"
#include "formats/os.hpp"
#include "formats/refuse.hpp"
#include "formats/tiled/tiled.hpp"
#include "options/options.hpp"

#include <cerrno>

namespace burrowbound::cli {

std::string input_name(const std::string& file) { return file == standard_stream ? "stdin" : file; }

std::string read_input(const std::string& file) {
    return file == standard_stream ? read_stream(stdin, input_name(file))
                                   : read_file(path_from_utf8(file));
}

void print(std::string_view text) {
    if (os::print(stdout, text)) return;
    constexpr int broken_pipe_signal = 13;
    if (errno == EPIPE) throw Stopped{broken_pipe_signal};
    refuse("cannot write to stdout: {}", std::generic_category().message(errno));
}

ReadOptions reading_files(const ReadOptions& options) {
    ReadOptions all = from_disk(options);
    all.note = [](const std::string& text) { report_error(program_name, text); };
    return all;
}

void put_sheets_beside(const std::filesystem::path& map, Game game) {
    for (const auto& sheet : write_tiled_sheets(map.parent_path(), game)) {
        report_error(program_name, fmt::format("kept {}, which differs from the game's sheet; "
                                               "delete it to get the game's",
                                               to_utf8(sheet)));
    }
}

Output::Output(const std::optional<std::string>& file) {
    if (file && *file != standard_stream) file_.emplace(path_from_utf8(*file));
}

void Output::pass_on() {
    constexpr std::size_t worth_a_write = 1U << 16U;
    if (text_.size() >= worth_a_write) flush();
}

void Output::finish() {
    flush();
    if (file_) file_->commit();
}

void Output::flush() {
    if (file_) {
        file_->write(text_);
    } else {
        print(text_);
    }
    text_.clear();
}

} // namespace burrowbound::cli
