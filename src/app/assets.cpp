#include "app/assets.hpp"

#include "base/utf8_path.hpp"
#include "formats/refuse.hpp"
#include "platform/png.hpp"

namespace burrowbound {
namespace {

std::filesystem::path sheet_path(const AssetFinder& find, const SheetSpec& spec) {
    return find(fmt::format("sprites/{}", spec.file));
}

} // namespace

AssetFinder asset_finder(std::filesystem::path ours, std::optional<std::filesystem::path> theirs) {
    const auto present = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return std::filesystem::exists(path, ignored);
    };
    if (theirs && !present(*theirs / "sprites") && !present(*theirs / "sounds") &&
        !present(*theirs / "music")) {
        refuse("{}: a folder of assets needs a sprites, sounds or music folder in it",
               to_utf8(*theirs));
    }
    return
        [ours = std::move(ours), theirs = std::move(theirs), present](std::string_view relative) {
            if (theirs && present(*theirs / relative)) return *theirs / relative;
            if (!present(ours / relative))
                refuse("{}: this asset is missing", to_utf8(ours / relative));
            return ours / relative;
        };
}

Art::Art(const AssetFinder& find)
    : load{[find](const SheetSpec& spec) { return load_sheet(sheet_path(find, spec), spec); }} {
    // Backdrops are read when first shown, which is too late to learn that one is missing.
    for (int number = 0; number < Theme::backdrops; ++number)
        sheet_path(find, platformer::backdrop_sheet(number));
}

} // namespace burrowbound
