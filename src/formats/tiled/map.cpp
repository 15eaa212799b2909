#include "formats/tiled/map.hpp"

#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"

#include <algorithm>
#include <charconv>

namespace burrowbound::tiled {
namespace {

void append_properties(std::string& out, const Properties& properties) {
    if (properties.empty()) return;
    out += R"(,"properties":)";
    append_json_array(out, properties, [&](const auto& property) {
        const auto* const text = std::get_if<std::string>(&property.second);
        out += fmt::format(
            R"({{"name":"{}","type":"{}","value":{}}})", property.first, text ? "string" : "int",
            text ? json_string(*text) : std::to_string(std::get<int>(property.second)));
    });
}

void append_tileset(std::string& out, const Tileset& tileset) {
    const SheetSpec& sheet = *tileset.sheet;
    out += fmt::format(
        R"({{"firstgid":{0},"name":"{1}","image":"{1}.png","imagewidth":{2},"imageheight":{3},)"
        R"("tilewidth":{4},"tileheight":{5},"columns":{6},"tilecount":{7},"margin":0,"spacing":0,)"
        R"("tiles":)",
        tileset.first_gid, tileset.name, sheet.width(), sheet.height(), sheet.cell_width,
        sheet.cell_height, sheet.columns, sheet.columns * sheet.rows);
    append_json_array(out, tileset.types, [&](const auto& tile) {
        out += fmt::format(R"({{"id":{},"type":"{}"}})", tile.first, tile.second);
    });
    out += '}';
}

void open_layer(std::string& out, int id, std::string_view name, std::string_view type) {
    out +=
        fmt::format(R"({{"id":{},"name":"{}","type":"{}","x":0,"y":0,"opacity":1,"visible":true)",
                    id, name, type);
}

void append_gids(std::string& out, const std::vector<Gid>& gids) {
    constexpr std::ptrdiff_t longest_number = 11;
    std::array<char, 4096> buffer;
    char* const last = buffer.data() + buffer.size();
    char* end = buffer.data();
    for (const Gid gid : gids) {
        if (last - end < longest_number) {
            out.append(buffer.data(), end - buffer.data());
            end = buffer.data();
        }
        end = std::to_chars(end, last - 1, gid).ptr;
        *end++ = ',';
    }
    out.append(buffer.data(), end - buffer.data());
    out.pop_back();
}

/// Tiled places a tile object by its bottom left corner, and a rectangle by its top left.
void append_object(std::string& out, const Object& object, int id) {
    const Point size = object.pixels;
    const Point anchor = object.cell * tile_size + (Point{tile_size, tile_size} - size) / 2 +
                         Point{0, object.gid != 0 ? size.y : 0};
    append_short(out,
                 FMT_COMPILE(R"({{"id":{},"name":"","type":"{}","x":{},"y":{},"width":{},)"
                             R"("height":{},"rotation":0,"visible":true)"),
                 id, object.type, anchor.x, anchor.y, size.x, size.y);
    if (object.gid != 0) append_short(out, FMT_COMPILE(R"(,"gid":{})"), object.gid);
    append_properties(out, object.properties);
    out += '}';
}

} // namespace

void Map::add_layers(std::initializer_list<std::string_view> names) {
    const std::int64_t count = std::int64_t{area.width} * area.height;
    if (count * std::ssize(names) >= max_json_values) {
        refuse("a Tiled map with {} layers of {} by {} tiles could not be read back, as the limit "
               "is {} tiles in all; use --format json",
               names.size(), area.width, area.height, max_json_values);
    }
    for (const std::string_view name : names) {
        layers.push_back({std::string{name}, area, std::vector<Gid>(count)});
    }
}

void Map::add_tilesets(std::span<const SheetSpec* const> sheets) {
    for (Gid first_gid = 1; const SheetSpec* sheet : sheets) {
        tilesets.push_back({first_gid, sheet, tileset_name(*sheet), sheet->columns});
        first_gid += sheet->columns * sheet->rows;
    }
}

Gid Map::gid(const SheetSpec* sheet, int number) const {
    return std::ranges::find(tilesets, sheet, &Tileset::sheet)->first_gid + number;
}

const Tileset* Map::tileset_of(Gid gid) const {
    const auto after = std::ranges::upper_bound(tilesets, gid, {}, &Tileset::first_gid);
    return after == tilesets.begin() ? nullptr : &*std::prev(after);
}

const Properties& Map::tile_properties(Gid gid) const {
    static const Properties none;
    const Tileset* const tileset = tileset_of(gid);
    if (tileset == nullptr) return none;
    const auto tile = tileset->properties.find(static_cast<int>(gid - tileset->first_gid));
    return tile == tileset->properties.end() ? none : tile->second;
}

std::string tileset_name(const SheetSpec& sheet) {
    return fmt::format("burrowbound_{}", sheet.file.substr(0, sheet.file.rfind('.')));
}

void write_map(std::string& out, const Map& map) {
    out += fmt::format(
        R"({{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",)"
        R"("infinite":false,"width":{0},"height":{1},"tilewidth":{2},"tileheight":{2},)"
        R"("nextlayerid":{3},"nextobjectid":{4})",
        map.area.width, map.area.height, tile_size, map.layers.size() + 2, map.objects.size() + 1);
    append_properties(out, map.properties);
    out += R"(,"tilesets":)";
    append_json_array(out, map.tilesets, [&](const Tileset& set) { append_tileset(out, set); });
    out += R"(,"layers":[)";
    int layer_id = 0;
    for (const Layer& layer : map.layers) {
        open_layer(out, ++layer_id, layer.name, "tilelayer");
        out +=
            fmt::format(R"(,"width":{},"height":{},"data":[)", layer.area.width, layer.area.height);
        append_gids(out, layer.gids);
        out += "]},";
    }
    open_layer(out, ++layer_id, "objects", "objectgroup");
    out += R"(,"draworder":"topdown","objects":)";
    int object_id = 0;
    append_json_array(out, map.objects,
                      [&](const Object& object) { append_object(out, object, ++object_id); });
    out += "}]}";
}

std::string plain_name(std::string_view typed) { return lower_case(trimmed(typed)); }

std::string text_property(const Properties& properties, std::string_view name) {
    const auto found = properties.find(name);
    if (found == properties.end()) return {};
    const auto* const text = std::get_if<std::string>(&found->second);
    return text ? *text : std::to_string(std::get<int>(found->second));
}

int number_property(const Properties& properties, std::string_view name, int fallback) {
    if (!properties.contains(name)) return fallback;
    const auto number = whole_number<int>(trimmed(text_property(properties, name)));
    if (!number) refuse("the property \"{}\" must be a whole number", name);
    return *number;
}

} // namespace burrowbound::tiled
