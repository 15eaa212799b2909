#pragma once

#include "formats/read_options.hpp"
#include "formats/replay.hpp"

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>

/// Opening a file whatever it is: a text level, our JSON, a Tiled map or a replay. Every refusal is
/// an InputError that starts with the file's name.
namespace burrowbound {

/// A level or a dungeon to play, or a replay to watch.
using Document = std::variant<RunSpec, std::shared_ptr<const Replay>>;

/// With the files that a document names read from the disk.
ReadOptions from_disk(ReadOptions options);

/// For a file that holds one document.
Document open_document(const std::filesystem::path& path, const ReadOptions& reading = {});
Document read_document(std::string_view bytes, const std::string& name,
                       const ReadOptions& reading = {});

/// Reads in turn the documents of a file that may hold several, as the output of --count does.
class DocumentReader {
public:
    /// The bytes must outlive the reader.
    DocumentReader(std::string_view bytes, std::string name);
    /// Holds about one document at a time, so the limit on size is for each and not for the file.
    DocumentReader(std::FILE* stream, std::string name);
    DocumentReader(const DocumentReader&) = delete;
    DocumentReader& operator=(const DocumentReader&) = delete;

    /// False at first, even for an empty file: next() then refuses it.
    bool done() const { return done_; }
    /// After a refusal the reader has still moved on.
    Document next(const ReadOptions& reading = {});
    /// The line on which the latest document starts.
    int line() const { return line_; }
    /// Whether the file is known to hold more than one.
    bool several() const { return several_; }

private:
    std::string_view take_text(const Legend& legend);
    void read_on();

    std::string name_;
    /// Null once it has ended.
    std::FILE* stream_ = nullptr;
    std::string buffer_;
    std::string_view rest_;
    bool json_ = false;
    bool xml_ = false;
    int line_ = 1;
    int next_line_ = 1;
    bool done_ = false;
    bool several_ = false;
};

} // namespace burrowbound
