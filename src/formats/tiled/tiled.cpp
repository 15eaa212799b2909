#include "formats/tiled/tiled.hpp"

#include "formats/files.hpp"
#include "formats/refuse.hpp"
#include "formats/tiled/dungeon_map.hpp"
#include "formats/tiled/level_map.hpp"
#include "formats/tiled/xml.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

struct EmbeddedSheet {
    std::string_view file;
    std::string_view png;
};

constexpr auto embedded_sheets = std::to_array<EmbeddedSheet>({
#include "tiled_sheets.inc"
});

std::string_view png_of(const SheetSpec& sheet) {
    return embedded_sheets
        .at(std::ranges::find(embedded_sheets, sheet.file, &EmbeddedSheet::file) -
            embedded_sheets.begin())
        .png;
}

auto writer_of(Format format) {
    return format == Format::Tmx ? tiled::write_map_xml : tiled::write_map_json;
}

} // namespace

void write_tiled(std::string& out, const GameLevel& level, Format format) {
    writer_of(format)(out, tiled::map_of(level));
}

void write_tiled(std::string& out, const Dungeon& dungeon, Format format) {
    writer_of(format)(out, tiled::map_of(dungeon));
}

RunSpec read_tiled(JsonField json, const ReadOptions& options) {
    std::vector sheets(tiled::level_sheets.begin(), tiled::level_sheets.end());
    sheets.insert(sheets.end(), tiled::dungeon_sheets().begin(), tiled::dungeon_sheets().end());
    const tiled::Map map = tiled::read_map(json, sheets, options);
    if (auto dungeon = tiled::dungeon_of(map, options.pack)) {
        return std::make_shared<const Dungeon>(std::move(*dungeon));
    }
    const auto has = [&](const SheetSpec* sheet) {
        return std::ranges::count(map.tilesets, sheet, &tiled::Tileset::sheet) > 0;
    };
    if (std::ranges::any_of(tiled::dungeon_sheets(), has) &&
        std::ranges::none_of(tiled::level_sheets, has)) {
        refuse("this map has a dungeon's tiles, but not the map property \"{}\"; copy it from a "
               "map that 'burrowgen dungeon' wrote",
               tiled::dungeon_property);
    }
    return std::make_shared<const GameLevel>(tiled::level_of(map, options));
}

std::vector<std::filesystem::path> write_tiled_sheets(const std::filesystem::path& folder,
                                                      Game game) {
    using Sheets = std::span<const SheetSpec* const>;
    std::vector<std::filesystem::path> kept;
    for (const SheetSpec* sheet :
         game == Game::Dungeon ? tiled::dungeon_sheets() : Sheets{tiled::level_sheets}) {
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
