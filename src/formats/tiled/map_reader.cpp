#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "formats/tiled/map.hpp"
#include "formats/tiled/shape.hpp"

#include <algorithm>

namespace burrowbound::tiled {
namespace {

/// Tiled 1.9 calls it "class", and other releases "type".
std::string type_or_class(JsonField json) {
    const std::string type = json.text_or("type");
    return type.empty() ? json.text_or("class") : type;
}

std::string_view stem_of(std::string_view path) {
    path.remove_prefix(path.find_last_of("/\\") + 1);
    return path.substr(0, path.rfind('.'));
}

Properties read_properties(JsonField owner) {
    Properties properties;
    const auto list = owner.find("properties");
    if (!list) return properties;
    list->for_each([&](JsonField property) {
        const std::string type = property.text_or("type", "string");
        const std::string name = plain_name(property["name"].text());
        const auto value = property.find("value");
        if (!value || type == "class" || type == "list") return;
        if (value->is_text()) {
            properties[name] = value->text();
        } else if (type == "bool") {
            properties[name] = value->flag() ? "true" : "false";
        } else {
            // An int and a float alike: 5.0 prints as 5.
            const std::string text = fmt::format("{}", value->number());
            properties[name] = text;
            if (const auto whole = whole_number<int>(text)) properties[name] = *whole;
        }
    });
    return properties;
}

Tileset read_tileset(JsonField json, std::span<const SheetSpec* const> sheets) {
    Tileset tileset{read_gid(json["firstgid"]), nullptr, json.text_or("name")};
    const std::string file = json.text_or("source", json.text_or("image"));
    for (const SheetSpec* sheet : sheets) {
        const std::string ours = tileset_name(*sheet);
        if (tileset.name == ours || stem_of(file) == ours) tileset.sheet = sheet;
    }
    if (json.find("source") && tileset.sheet == nullptr) {
        refuse("the tileset {} is in a file of its own; in Tiled, press Embed Tileset in the "
               "Tilesets panel",
               json_string(file));
    }
    tileset.alignment = json.text_or("objectalignment", "unspecified");
    tileset.tile_pixels = {std::max(json.integer_or("tilewidth", tile_size), 1),
                           std::max(json.integer_or("tileheight", tile_size), 1)};
    if (const auto offset = json.find("tileoffset")) tileset.offset = offset->point();
    if (tileset.name.empty()) tileset.name = file;
    tileset.columns =
        std::max(json.integer_or("columns", tileset.sheet ? tileset.sheet->columns : 1), 1);
    if (const auto tiles = json.find("tiles")) {
        tiles->for_each([&](JsonField tile) {
            if (std::string type = type_or_class(tile); !type.empty()) {
                tileset.types[tile["id"].integer()] = std::move(type);
            }
            tileset.properties[tile["id"].integer()] = read_properties(tile);
        });
    }
    return tileset;
}

/// Flattens groups and chunks into the map. A hidden layer counts: hiding is a way of editing.
class LayerReader {
public:
    LayerReader(Map& map, Point tile_pixels) : map_{map}, shapes_{tile_pixels} {}

    void read_group(JsonField group, Place shift, bool in_scenery) {
        group["layers"].for_each([&](JsonField layer) {
            const Place total = shift + shapes_.in_tiles(layer, "offsetx", "offsety");
            const bool scenery = in_scenery || plain_name(layer.text_or("name")) == "scenery";
            const std::string& type = layer["type"].text();
            if (type == "group") {
                if (layer.find("layers")) read_group(layer, total, scenery);
            } else if (type == "tilelayer") {
                read_tile_layer(layer, total, scenery);
            } else if (type == "objectgroup") {
                layer["objects"].for_each(
                    [&](JsonField object) { read_object(object, total, scenery); });
            } else if (type != "imagelayer") {
                layer["type"].fail("is not a kind of layer that we know");
            }
        });
    }

private:
    void read_tile_layer(JsonField layer, Place shift, bool scenery) {
        const std::string name = layer.text_or("name");
        const std::string compression = layer.text_or("compression");
        const Point corner = cell_at(layer, shift);
        if (corner.x != shift.x || corner.y != shift.y) {
            refuse("the layer {} is off the grid; in Tiled, set its Horizontal and Vertical Offset "
                   "to 0",
                   json_string(name));
        }
        const auto read_block = [&](JsonField block) {
            const Point at =
                cell_at(block, {number_or_zero(block, "x"), number_or_zero(block, "y")});
            const Rect area{corner.x + at.x, corner.y + at.y, block["width"].integer(0, farthest),
                            block["height"].integer(0, farthest)};
            const std::int64_t count = std::int64_t{area.width} * area.height;
            tiles_read_ += count;
            if (tiles_read_ > max_tiles) {
                refuse("the map's layers are past the limit of {} tiles in all", max_tiles);
            }
            // A name is only ever shown or compared with a short one, and each chunk has a copy.
            map_.layers.push_back(
                {name.substr(0, 64), area, read_gids(block["data"], compression, count), scenery});
        };
        if (const auto chunks = layer.find("chunks")) return chunks->for_each(read_block);
        read_block(layer);
    }

    void read_object(JsonField json, Place shift, bool scenery) {
        if (json.find("template")) {
            json.fail("uses a template; in Tiled, select it and choose Detach");
        }
        Object object{type_or_class(json)};
        if (const auto gid = json.find("gid")) object.gid = read_gid(*gid);
        if (object.type.empty() && json.find("text")) return;
        shapes_.place(object, json, shift, map_.tileset_of(object.gid));
        object.scenery = scenery;
        object.properties = read_properties(json);
        map_.objects.push_back(std::move(object));
    }

    Map& map_;
    ShapeReader shapes_;
    std::int64_t tiles_read_ = 0;
};

Rect area_drawn(const Map& map) {
    Point least;
    Point most;
    const auto include = [&](Point cell) {
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    };
    for (const Layer& layer : map.layers) layer.each_tile([&](Point cell, Gid) { include(cell); });
    for (const Object& object : map.objects) {
        include(object.cell);
        for (const Point cell : object.cover) include(cell);
    }
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

} // namespace

Map read_map(JsonField json, std::span<const SheetSpec* const> sheets) {
    if (json.text_or("type") == "tileset") refuse("this is a Tiled tileset, not a map");
    if (json.text_or("orientation", "orthogonal") != "orthogonal") {
        refuse("in Tiled, set Map Properties > Orientation to Orthogonal");
    }
    Map map;
    map.properties = read_properties(json);
    json["tilesets"].for_each(
        [&](JsonField tileset) { map.tilesets.push_back(read_tileset(tileset, sheets)); });
    std::ranges::sort(map.tilesets, {}, &Tileset::first_gid);
    LayerReader{map, {json["tilewidth"].integer(1), json["tileheight"].integer(1)}}.read_group(
        json, {}, false);
    map.area = json.flag_or("infinite", false)
                   ? area_drawn(map)
                   : Rect{0, 0, json["width"].integer(0), json["height"].integer(0)};
    return map;
}

} // namespace burrowbound::tiled
