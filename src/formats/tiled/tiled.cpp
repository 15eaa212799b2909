#include "formats/tiled/tiled.hpp"

#include "formats/files.hpp"
#include "formats/refuse.hpp"
#include "formats/tiled/level_map.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

struct EmbeddedSheet {
    std::string_view file;
    std::string_view png;
};

std::string_view png_of(const SheetSpec& sheet) {
    static constexpr std::initializer_list<EmbeddedSheet> embedded{
#include "tiled_sheets.inc"
    };
    const auto* const found = std::ranges::find(embedded, sheet.file, &EmbeddedSheet::file);
    if (found == embedded.end()) refuse("this build lacks the sheet {}", sheet.file);
    return found->png;
}

} // namespace

void write_tiled(std::string& out, const GameLevel& level) {
    tiled::write_map(out, tiled::map_of(level));
}

void write_tiled(std::string&, const Dungeon&) { refuse("dungeons have no sheets yet"); }

RunSpec read_tiled(JsonField json) {
    const tiled::Map map = tiled::read_map(json, tiled::level_sheets);
    return std::make_shared<const GameLevel>(tiled::level_of(map));
}

std::vector<std::filesystem::path> write_tiled_sheets(const std::filesystem::path& folder, Game) {
    std::vector<std::filesystem::path> kept;
    for (const SheetSpec* sheet : tiled::level_sheets) {
        const auto path = folder / (tiled::tileset_name(*sheet) + ".png");
        std::error_code ignored;
        if (!std::filesystem::exists(path, ignored)) {
            replace_file(path, png_of(*sheet));
        } else if (read_file(path) != png_of(*sheet)) {
            kept.push_back(path);
        }
    }
    return kept;
}

} // namespace burrowbound
