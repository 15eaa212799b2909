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
    const std::string shape = fmt::format(
        R"(,"objectgroup":{{"type":"objectgroup","name":"","x":0,"y":0,"opacity":1,"visible":true,"objects":[)"
        R"({{"id":1,"x":0,"y":0,"width":{},"height":{},"rotation":0,"visible":true}}]}})",
        sheet.cell_width, sheet.cell_height);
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

std::string type_name(const Property& value) {
    return std::array{"string", "int", "bool"}.at(value.index());
}

std::optional<Collision> collision_in(const Properties& properties) {
    const auto flag = [&](std::string_view name) -> std::optional<bool> {
        if (!properties.contains(name)) return std::nullopt;
        const std::string text = plain_name(text_property(properties, name));
        if (text == "true" || text == "1" || text == "yes") return true;
        if (text == "false" || text == "0" || text == "no") return false;
        refuse("the property \"{}\" must be true or false; in Tiled, make it a bool", name);
    };
    if (flag("one_way").value_or(false) || flag("oneway").value_or(false)) return Collision::OneWay;
    const std::optional<bool> collides = flag("collides");
    if (!collides) return std::nullopt;
    return *collides ? Collision::Solid : Collision::None;
}

Properties properties_for(Collision collision) {
    Properties properties{{"collides", collision != Collision::None}};
    if (collision == Collision::OneWay) properties["one_way"] = true;
    return properties;
}

void Layer::refuse_offset() const {
    refuse("the layer {} is off the grid; in Tiled, set its Horizontal and Vertical Offset to 0, "
           "or name it scenery",
           json_string(name));
}

void Map::add_layers(std::initializer_list<std::string_view> names) {
    const std::int64_t count = std::int64_t{area.width} * area.height;
    if (count * std::ssize(names) >= max_json_values) {
        refuse("a Tiled map with {} layers of {} by {} tiles could not be read back, as the limit "
               "is {} tiles in all; use --format json",
               names.size(), area.width, area.height, max_json_values);
    }
    for (const std::string_view name : names) {
        Layer& layer = layers.emplace_back();
        layer.name = name;
        layer.area = area;
        layer.gids.resize(count);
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
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, found->second);
}

int number_property(const Properties& properties, std::string_view name, int fallback) {
    if (!properties.contains(name)) return fallback;
    const auto number = whole_number<int>(trimmed(text_property(properties, name)));
    if (!number) refuse("the property \"{}\" must be a whole number", name);
    return *number;
}

} // namespace burrowbound::tiled
