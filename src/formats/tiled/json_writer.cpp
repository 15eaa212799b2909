#include "formats/json_text.hpp"
#include "formats/tiled/map.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace burrowbound::tiled {
namespace {

void append_properties(std::string& out, const Properties& properties) {
    if (properties.empty()) return;
    out += R"(,"properties":)";
    append_json_array(out, properties, [&](const auto& property) {
        const std::string text = text_property(properties, property.first);
        out += fmt::format(
            R"({{"name":"{}","type":"{}","value":{}}})", property.first, type_name(property.second),
            std::holds_alternative<std::string>(property.second) ? json_string(text) : text);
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
    const Rect box = tileset.collision_box();
    const std::string shape = fmt::format(
        R"(,"objectgroup":{{"type":"objectgroup","name":"","x":0,"y":0,"opacity":1,"visible":true,"objects":[)"
        R"({{"id":1,"x":{},"y":{},"width":{},"height":{},"rotation":0,"visible":true}}]}})",
        box.x, box.y, box.width, box.height);
    append_json_array(out, tileset.types, [&](const auto& tile) {
        append_short(out, FMT_COMPILE(R"({{"id":{},"type":"{}")"), tile.first, tile.second);
        if (const auto collision = tileset.collisions.find(tile.first);
            collision != tileset.collisions.end()) {
            append_properties(out, properties_for(collision->second));
            out += shape;
        }
        out += '}';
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

void append_object(std::string& out, const Object& object, int id) {
    const Point size = object.pixels;
    const Point anchor = object.anchor();
    append_short(out,
                 FMT_COMPILE(R"({{"id":{},"name":"","type":"{}","x":{},"y":{},"width":{},)"
                             R"("height":{},"rotation":0,"visible":true)"),
                 id, object.type, anchor.x, anchor.y, size.x, size.y);
    if (object.gid != 0) append_short(out, FMT_COMPILE(R"(,"gid":{})"), object.gid);
    append_properties(out, object.properties);
    out += '}';
}

} // namespace

void write_map_json(std::string& out, const Map& map) {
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

} // namespace burrowbound::tiled
