#include "formats/files.hpp"

#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "formats/os.hpp"
#include "formats/refuse.hpp"

#include <burrowbound/seed.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <optional>

namespace burrowbound {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = "burrowbound-";

std::error_code errno_code() { return {errno, std::generic_category()}; }

/// The ordinary file, present or not, that a path leads to. Nothing for a device or a pipe, nor for
/// /dev/stdout and its like, which name an open stream even when that goes to a file.
std::optional<fs::path> replaceable_file(fs::path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; links < most_links; ++links) {
        if (os::names_stream(path)) return std::nullopt;
        const fs::file_status status = fs::symlink_status(path, ignored);
        if (!fs::exists(status) || fs::is_regular_file(status)) return path;
        if (!fs::is_symlink(status)) return std::nullopt;
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return std::nullopt;
}

} // namespace

OpenFile open_to_read(const fs::path& path) {
    OpenFile file{os::open_file(path, "rb")};
    if (!file) refuse("{}: cannot open it: {}", to_utf8(path), errno_code().message());
    return file;
}

bool read_more(std::FILE* stream, std::string_view name, std::size_t count, std::string& bytes) {
    std::array<char, 1U << 16U> piece;
    while (count > 0 && std::feof(stream) == 0) {
        const std::size_t size = std::fread(piece.data(), 1, std::min(count, piece.size()), stream);
        if (std::ferror(stream) != 0) {
            refuse("{}: cannot read it: {}", name, errno_code().message());
        }
        bytes.append(piece.data(), size);
        count -= size;
    }
    return count == 0;
}

std::string read_stream(std::FILE* stream, std::string_view name) {
    std::string bytes;
    if (read_more(stream, name, max_file_bytes + 1, bytes)) {
        refuse("{}: the file is larger than the limit of {} MiB", name, max_file_bytes >> 20U);
    }
    return bytes;
}

std::string read_file(const fs::path& path) {
    return read_stream(open_to_read(path).get(), to_utf8(path));
}

std::string read_instead_of_built_in(const std::string& name, std::string_view kind,
                                     std::span<const std::string_view> built_in) {
    const fs::path path = path_from_utf8(name);
    if (std::error_code error; !fs::exists(path, error) && !error)
        refuse("'{}' is neither a file nor a built-in {} ({})", name, kind,
               fmt::join(built_in, ", "));
    return read_file(path);
}

void replace_file(const fs::path& path, std::string_view bytes) {
    FileReplacement replacement{path};
    replacement.write(bytes);
    replacement.commit();
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    const auto place = [&](const fs::path& path) {
        const fs::path whole = fs::absolute(replaceable_file(path).value_or(path), ignored);
        return fs::weakly_canonical(whole.parent_path(), ignored) / whole.filename();
    };
    return fs::equivalent(a, b, ignored) || (!a.empty() && place(a) == place(b));
}

bool is_replaceable(const fs::path& path) { return replaceable_file(path).has_value(); }

bool is_temporary_file(const fs::path& path) {
    const std::string stem = to_utf8(path.stem());
    return path.extension() == ".tmp" && stem.starts_with(temporary_prefix) &&
           whole_number<std::uint64_t>(stem.substr(temporary_prefix.size()));
}

FileReplacement::FileReplacement(fs::path path) : path_{std::move(path)} {
    if (path_.empty()) refuse("the name of a file to write cannot be empty");
    if (!os::allows_name(path_))
        refuse("{}: cannot write it: this system allows no file of that name", to_utf8(path_));
    const auto target = replaceable_file(path_);
    std::error_code ignored;
    // Renaming would replace a read-only file, so opening it asks for permission first.
    if (!target || fs::exists(*target, ignored)) {
        file_.reset(os::open_file(path_, "ab"));
        if (!file_) fail(errno_code());
    }
    if (!target) return;

    target_ = *target;
    fs::path temporary = target_;
    temporary.replace_filename(fmt::format("{}{}.tmp", temporary_prefix, Seed::fresh().value()));
    removal_.emplace(temporary);
    std::error_code error;
    file_.reset(os::create_file(temporary, error));
    if (error) fail(error);
    temporary_ = temporary;
    if (const auto old = fs::status(target_, ignored); fs::exists(old)) {
        fs::permissions(temporary_, old.permissions(), ignored);
    }
}

FileReplacement::~FileReplacement() {
    file_.reset();
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void FileReplacement::write(std::string_view bytes) {
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail(errno_code());
}

void FileReplacement::commit(bool wait_for_disk) {
    const bool direct = temporary_.empty();
    if (std::fflush(file_.get()) != 0) fail(errno_code());
    if (!direct && wait_for_disk && !os::sync_to_disk(file_.get())) fail(errno_code());
    if (std::fclose(file_.release()) != 0) fail(errno_code());
    if (direct) return;
    if (const std::error_code error = os::move_over(temporary_, target_)) fail(error);
    temporary_.clear();
}

void FileReplacement::fail(std::error_code cause) const {
    refuse("{}: cannot write it: {}", to_utf8(path_), cause.message());
}

} // namespace burrowbound
