#include "app/assets.hpp"

#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/refuse.hpp"
#include "platform/png.hpp"

#include <algorithm>
#include <set>

namespace burrowbound {
namespace {

using Paths = std::set<std::filesystem::path>;

constexpr std::array asset_folders{"sprites", "sounds", "music"};
constexpr const char* use_a_pack = "rooms and pieces belong in a pack: see --pack";

/// Hidden files are the desktop's or a tool's, and nobody expects them to be used.
Paths visible_in(const std::filesystem::path& root, const std::filesystem::path& folder) {
    Paths found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{root / folder, ignored}) {
        if (!to_utf8(entry.path().filename()).starts_with('.'))
            found.insert(folder / entry.path().filename());
    }
    return found;
}

std::string why_unused(const std::filesystem::path& path, const Paths& ours) {
    if (ours.contains(path)) return "it cannot be read";
    const std::string stem = lower_case(to_utf8(path.stem()));
    if (stem == "rooms" || stem == "pieces" || stem == "chunks") return use_a_pack;
    for (const auto& known : ours) {
        if (to_utf8(known.stem()) == stem) return "did you mean " + to_utf8(known) + "?";
    }
    return "no asset has that name";
}

} // namespace

std::vector<std::string> unused_assets(const std::filesystem::path& ours,
                                       const std::filesystem::path& theirs) {
    constexpr std::size_t most_lines = 20;
    Paths known;
    Paths given = visible_in(theirs, "");
    for (const char* folder : asset_folders) {
        known.merge(visible_in(ours, folder));
        known.insert(folder);
        given.merge(visible_in(theirs, folder));
    }
    std::erase_if(given, [&](const auto& path) {
        // Where names ignore case, Rabbit.png is found as rabbit.png.
        const auto sought = path_from_utf8(lower_case(to_utf8(path)));
        std::error_code ignored;
        return known.contains(sought) &&
               std::filesystem::equivalent(theirs / path, theirs / sought, ignored);
    });
    std::vector<std::string> lines;
    for (const auto& path : given) {
        if (lines.size() == most_lines) {
            lines.push_back(fmt::format("and {} more not used", given.size() - most_lines));
            break;
        }
        lines.push_back(
            fmt::format("{}: not used; {}", to_utf8(theirs / path), why_unused(path, known)));
    }
    return lines;
}

AssetFinder asset_finder(std::filesystem::path ours, std::optional<std::filesystem::path> theirs) {
    const auto present = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return std::filesystem::exists(path, ignored);
    };
    if (theirs && std::ranges::none_of(asset_folders,
                                       [&](auto folder) { return present(*theirs / folder); })) {
        refuse("{}: a folder of assets needs a sprites, sounds or music folder in it; {}",
               to_utf8(*theirs), use_a_pack);
    }
    return
        [ours = std::move(ours), theirs = std::move(theirs), present](std::string_view relative) {
            if (theirs && present(*theirs / relative)) return *theirs / relative;
            if (!present(ours / relative))
                refuse("{}: this asset is missing", to_utf8(ours / relative));
            return ours / relative;
        };
}

FontReader font_reader(const std::filesystem::path& folder) {
    const AssetFinder find = asset_finder(folder);
    for (const char* file : {"text.txt", "heading.txt", "text-rest.txt", "heading-rest.txt"})
        find(file);
    return [find](std::string_view file) { return read_file(find(file)); };
}

SheetLoader sheet_finder(const AssetFinder& find) {
    return [find](const SheetSpec& spec) {
        return load_sheet(find(fmt::format("sprites/{}", spec.file)), spec);
    };
}

} // namespace burrowbound
