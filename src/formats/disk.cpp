#include "formats/disk.hpp"

#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/os.hpp"
#include "formats/pack_folder.hpp"
#include "formats/refuse.hpp"

#include <burrowbound/rng.hpp>

#include <tuple>
#include <utility>

namespace burrowbound {
namespace {

namespace fs = std::filesystem;

std::uint64_t file_stamp(const fs::path& file) {
    std::error_code missing;
    const auto saved = static_cast<std::uint64_t>(os::time_written(file));
    return scramble(scramble(fs::hash_value(file) + saved) + fs::file_size(file, missing));
}

} // namespace

DiskStore::DiskStore(std::optional<fs::path> folder) : folder_{std::move(folder)} {
    if (!folder_) return;
    // Writes hold the lock, so a temporary file of ours that is seen under it was left by a kill.
    const os::FolderLock lock{*folder_};
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{*folder_, ignored}) {
        if (is_temporary_file(entry)) fs::remove(entry, ignored);
    }
}

fs::path DiskStore::path_of(const std::string& name) const {
    if (!folder_) refuse("the folder for saves cannot be made");
    return *folder_ / name;
}

fs::path DiskStore::last_sure(const std::string& name) const { return path_of(name + ".earlier"); }

std::optional<std::string> DiskStore::read(const std::string& name) {
    std::error_code unknown;
    if (!folder_ || (!fs::exists(path_of(name), unknown) && !unknown)) return std::nullopt;
    return read_file(path_of(name));
}

void DiskStore::replace(const std::string& name, std::string_view bytes, Pace pace) {
    FileReplacement replacement{path_of(name)};
    replacement.write(bytes);
    std::error_code ignored;
    if (pace == Pace::Quick) fs::create_hard_link(path_of(name), last_sure(name), ignored);
    // Only a write that has another to fall back on may go without waiting.
    const bool waits = pace == Pace::Sure || !fs::exists(last_sure(name), ignored);
    replacement.commit(waits);
    if (waits) fs::remove(last_sure(name), ignored);
}

void DiskStore::remove(const std::string& name) {
    for (const fs::path& file : {last_sure(name), path_of(name)}) {
        std::error_code failure;
        fs::remove(file, failure);
        if (failure) refuse("{}: cannot remove it: {}", to_utf8(file), failure.message());
    }
}

void DiskStore::set_aside(const std::string& name, const std::string& new_name) {
    if (const std::error_code failure = os::move_over(path_of(name), path_of(new_name)))
        refuse("{}: cannot rename it: {}", to_utf8(path_of(name)), failure.message());
    // There may be no earlier one.
    std::ignore = os::move_over(last_sure(name), path_of(name));
}

void DiskStore::locked(const std::function<void()>& job) {
    const os::FolderLock lock{folder_.value_or("")};
    job();
}

std::string DiskFiles::read(const Path& file) { return read_file(file); }

std::string DiskFiles::read_ordinary(const Path& file) {
    if (!is_replaceable(file)) refuse("{} is not an ordinary file", to_utf8(file));
    return read(file);
}

Pack DiskFiles::read_pack(const Path& folder) { return open_pack(to_utf8(folder)); }

void DiskFiles::replace(const Path& file, std::string_view bytes) { replace_file(file, bytes); }

void DiskFiles::check_writable(const Path& file) { const FileReplacement trial{file}; }

std::optional<UserFiles::Stamp> DiskFiles::stamp(const Path& path) {
    std::error_code failure;
    if (!fs::exists(path, failure)) return std::nullopt;
    if (!fs::is_directory(path, failure)) return Stamp{file_stamp(path)};
    try {
        // A sum, since a folder lists its files in any order.
        std::uint64_t sum = 0;
        const auto names = list_pack_folder(path);
        for (const std::string& name : names) {
            if (Pack::reads(name)) sum += file_stamp(path / path_from_utf8(name));
        }
        return Stamp{sum, names.size()};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace burrowbound
