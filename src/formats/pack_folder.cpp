#include "formats/pack_folder.hpp"

#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/os.hpp"
#include "formats/pack_rules.hpp"
#include "formats/refuse.hpp"

namespace burrowbound {
namespace {

/// More than the drawings of the largest pack, with a backup beside each.
constexpr std::size_t most_folder_entries = 5 * std::size_t{Pack::max_drawings};

std::vector<PackFile> read_pack_files(const std::filesystem::path& folder) {
    std::vector<PackFile> files;
    std::uintmax_t bytes = 0;
    for (std::string& name : list_pack_folder(folder)) {
        const std::filesystem::path path = folder / path_from_utf8(name);
        PackFile& file = files.emplace_back(PackFile{std::move(name)});
        if (!Pack::reads(file.name)) continue;
        // This also fails for a pipe, which reading would wait on.
        std::error_code error;
        bytes += std::filesystem::file_size(path, error);
        if (error) refuse("{}: cannot be read as a file: {}", to_utf8(path), error.message());
        if (bytes > Pack::max_bytes) {
            refuse("{}: a pack holds at most {} MiB of text", to_utf8(path),
                   Pack::max_bytes >> 20U);
        }
        file.text = read_file(path);
    }
    return files;
}

} // namespace

std::vector<std::string> list_pack_folder(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    // Deep enough to find drawings that were sorted into folders of their own.
    constexpr int deepest = 2;
    std::vector<std::string> names;
    std::error_code error;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator entry{
             folder, fs::directory_options::follow_directory_symlink, error};
         !error && entry != fs::recursive_directory_iterator{}; entry.increment(error)) {
        if (++entries > most_folder_entries) {
            refuse("{}: a pack's folder holds at most {} files", to_utf8(folder),
                   most_folder_entries);
        }
        const bool hidden = to_utf8(entry->path().filename()).starts_with('.');
        if (hidden || entry.depth() == deepest) entry.disable_recursion_pending();
        std::error_code ignored;
        if (hidden || entry->is_directory(ignored)) continue;
        const std::u8string name = entry->path().lexically_relative(folder).generic_u8string();
        names.emplace_back(name.begin(), name.end());
    }
    if (error) refuse("{}: {}", to_utf8(folder), error.message());
    return names;
}

PackSource find_pack(std::string_view name_or_folder) {
    if (const auto pack = Pack::built_in(name_or_folder)) {
        return {pack->name(), {pack->files().begin(), pack->files().end()}};
    }
    std::error_code error;
    std::filesystem::path folder = os::full_path(path_from_utf8(name_or_folder));
    // Completion in a shell, and dropping a file on the program, both lead to this file.
    if (folder.filename() == "pack.txt") folder = folder.parent_path();
    if (!std::filesystem::is_directory(folder, error)) {
        refuse("'{}' is neither a built-in pack, such as classic, nor a folder", name_or_folder);
    }
    return {to_utf8(folder), read_pack_files(folder)};
}

Pack open_pack(std::string_view name_or_folder) {
    if (const auto pack = Pack::built_in(name_or_folder)) return *pack;
    PackSource source = find_pack(name_or_folder);
    Pack pack = Pack::read(std::move(source.name), std::move(source.files));
    check_playable(pack);
    return pack;
}

void write_pack(const Pack& pack, const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::exists(folder, error)) {
        for (const std::string& name : list_pack_folder(folder)) {
            if (!Pack::reads(name)) continue;
            refuse("{}: {} is there already; copy into a new folder", to_utf8(folder), name);
        }
    }
    std::vector<std::filesystem::path> written;
    try {
        for (const PackFile& file : pack.files()) {
            const std::filesystem::path path = folder / path_from_utf8(file.name);
            std::filesystem::create_directories(path.parent_path(), error);
            if (error) refuse("{}: {}", to_utf8(path.parent_path()), error.message());
            replace_file(path, file.text);
            written.push_back(path);
        }
    } catch (const InputError&) {
        for (const auto& path : written) std::filesystem::remove(path, error);
        throw;
    }
}

} // namespace burrowbound
