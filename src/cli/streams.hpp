#pragma once

#include "formats/document.hpp"
#include "formats/files.hpp"

#include <optional>
#include <string>

namespace burrowbound::cli {

/// What a user types for stdin or stdout in place of a file's name.
inline constexpr std::string_view standard_stream = "-";

std::string read_input(const std::string& file);
/// For messages.
std::string input_name(const std::string& file);

/// Not a failure, and so not reported: the program ends as the signal would have ended it.
struct Stopped {
    int signal;
};

/// Writes to stdout at once. Throws InputError if that fails, and Stopped if the reader has left.
void print(std::string_view text);

/// Reads what a file names from the disk, and tells stderr what is left out.
ReadOptions reading_files(const ReadOptions& options);

/// Writes the sheets that a map needs, and says which of them were there already and differ.
void put_sheets_beside(const std::filesystem::path& map, Game game);

/// Results on their way to stdout or to a file, which is only replaced by finish().
class Output {
public:
    explicit Output(const std::optional<std::string>& file);

    /// Append to this, then call pass_on().
    std::string& text() { return text_; }
    void pass_on();
    void finish();

private:
    void flush();

    std::optional<FileReplacement> file_;
    std::string text_;
};

} // namespace burrowbound::cli
