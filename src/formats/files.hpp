#pragma once

#include "formats/os.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// Whole files in and out. Every failure is an InputError that names the file and the cause.
namespace burrowbound {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

OpenFile open_to_read(const std::filesystem::path& path);
/// Appends `count` bytes, and returns false if the stream ends before that.
bool read_more(std::FILE* stream, std::string_view name, std::size_t count, std::string& bytes);

/// The bytes of a file of at most max_file_bytes.
std::string read_file(const std::filesystem::path& path);
std::string read_stream(std::FILE* stream, std::string_view name);
/// For a name that is no built-in hero's, or whatever `kind` says. If it is no file's either, the
/// refusal lists those.
std::string read_instead_of_built_in(const std::string& name, std::string_view kind,
                                     std::span<const std::string_view> built_in);

/// Afterwards the file holds all of the new bytes or, if this throws, all of the old ones.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether the path is, or would be, an ordinary file rather than a device or a pipe.
bool is_replaceable(const std::filesystem::path& path);
/// Whether two paths lead to one file, which need not exist yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Whether this is named like the temporary files of FileReplacement, which a kill may leave
/// behind.
bool is_temporary_file(const std::filesystem::path& path);

/// replace_file in pieces. They go to a temporary file beside the target, which commit() moves into
/// place. Neither an error nor a signal leaves it behind. A link is followed, and a device or a
/// pipe is written to directly.
class FileReplacement {
public:
    explicit FileReplacement(std::filesystem::path path);
    FileReplacement(const FileReplacement&) = delete;
    FileReplacement& operator=(const FileReplacement&) = delete;
    ~FileReplacement();

    void write(std::string_view bytes);
    /// Without waiting for the disk, the file outlives a kill but perhaps not a power cut.
    void commit(bool wait_for_disk = true);

private:
    [[noreturn]] void fail(std::error_code cause) const;

    std::filesystem::path path_;
    std::filesystem::path target_;
    /// Empty when writing directly, and once committed.
    std::filesystem::path temporary_;
    std::optional<os::RemoveOnSignal> removal_;
    OpenFile file_;
};

} // namespace burrowbound
