#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "formats/tiled/map.hpp"
#include "formats/tiled/shape.hpp"
#include "formats/tiled/xml.hpp"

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
            properties[name] = value->flag();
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
    Tileset tileset{1, nullptr, json.text_or("name")};
    const std::string file = json.text_or("source", json.text_or("image"));
    for (const SheetSpec* sheet : sheets) {
        const std::string ours = tileset_name(*sheet);
        if (tileset.name == ours || stem_of(file) == ours) tileset.sheet = sheet;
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
            const int number = tile["id"].integer();
            if (std::string type = type_or_class(tile); !type.empty())
                tileset.types[number] = std::move(type);
            const auto shapes = tile.find("objectgroup");
            if (shapes && shapes->find("objects") && (*shapes)["objects"].size() > 0) {
                tileset.collisions[number] = Collision::Solid;
            }
            if (const auto stated =
                    collision_in(tileset.properties[number] = read_properties(tile))) {
                tileset.collisions[number] = *stated;
            }
        });
    }
    return tileset;
}

/// Ours are known by their names, so their files need not be there.
std::vector<Tileset> read_tilesets(JsonField map, std::span<const SheetSpec* const> sheets,
                                   const ReadOptions& options) {
    std::vector<Tileset> tilesets;
    std::size_t bytes_read = 0;
    map["tilesets"].for_each([&](JsonField json) {
        Tileset& tileset = tilesets.emplace_back(read_tileset(json, sheets));
        if (const auto source = json.find("source"); source && tileset.sheet == nullptr) {
            const std::string what = "the tileset " + json_string(source->text());
            if (!options.read_other)
                refuse("{} is in a file of its own; in Tiled, press Embed Tileset in the Tilesets "
                       "panel",
                       what);
            tileset = within(what, [&] {
                const std::string text = options.read_other(path_from_utf8(source->text()));
                bytes_read += text.size();
                if (bytes_read > max_file_bytes)
                    refuse("the tilesets are past the limit of {} MiB in all",
                           max_file_bytes >> 20U);
                const JsonTree tree = opens_like_xml(text) ? tree_from_xml(text) : JsonTree{text};
                if (tree.root().text_or("type", "tileset") != "tileset")
                    refuse("this is not a tileset");
                return read_tileset(tree.root(), sheets);
            });
        }
        tileset.first_gid = read_gid(json["firstgid"]);
    });
    std::ranges::sort(tilesets, {}, &Tileset::first_gid);
    return tilesets;
}

LayerTraits traits_of(JsonField layer, const LayerTraits& group) {
    const auto scrolls_apart = [&](std::string_view key) {
        return layer.find(key) && layer[key].number() != 1;
    };
    // A name is only ever shown or looked up, and each chunk and object has a copy.
    constexpr std::size_t longest_name = 64;
    LayerTraits traits{valid_utf8(layer.text_or("name").substr(0, longest_name)), group.scenery,
                       collision_in(read_properties(layer))};
    traits.scenery |= plain_name(traits.name) == "scenery" || scrolls_apart("parallaxx") ||
                      scrolls_apart("parallaxy");
    if (!traits.collision) traits.collision = group.collision;
    return traits;
}

/// Flattens groups and chunks into the map. A hidden layer counts: hiding is a way of editing.
class LayerReader {
public:
    LayerReader(Map& map, Point tile_pixels) : map_{map}, shapes_{tile_pixels} {}

    void read_group(JsonField group, Place shift, const LayerTraits& outer) {
        group["layers"].for_each([&](JsonField layer) {
            const Place total = shift + shapes_.in_tiles(layer, "offsetx", "offsety");
            const LayerTraits traits = traits_of(layer, outer);
            const std::string& type = layer["type"].text();
            if (type == "group") {
                if (layer.find("layers")) read_group(layer, total, traits);
            } else if (type == "tilelayer") {
                read_tile_layer(layer, total, traits);
            } else if (type == "objectgroup") {
                layer["objects"].for_each(
                    [&](JsonField object) { read_object(object, total, traits); });
            } else if (type != "imagelayer") {
                layer["type"].fail("is not a kind of layer that we know");
            }
        });
    }

private:
    void read_tile_layer(JsonField layer, Place shift, const LayerTraits& traits) {
        const Point corner = cell_at(layer, shift);
        const bool off_grid = corner.x != shift.x || corner.y != shift.y;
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
            map_.layers.push_back({traits, area, read_gids(block["data"], layer, count), off_grid});
        };
        if (const auto chunks = layer.find("chunks")) return chunks->for_each(read_block);
        read_block(layer);
    }

    void read_object(JsonField json, Place shift, const LayerTraits& traits) {
        if (json.find("template")) {
            json.fail("uses a template; in Tiled, select it and choose Detach");
        }
        Object object{type_or_class(json)};
        if (const auto gid = json.find("gid")) object.gid = read_gid(*gid);
        if (object.type.empty() && json.find("text")) return;
        shapes_.place(object, json, shift, map_.tileset_of(object.gid));
        object.name = json.text_or("name");
        object.layer = traits;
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
    for (const Layer& layer : map.layers) {
        if (!layer.off_grid) layer.each_tile([&](Point cell, Gid) { include(cell); });
    }
    for (const Object& object : map.objects) {
        include(object.cell);
        for (const Point cell : object.cover) include(cell);
    }
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

} // namespace

Map read_map(JsonField json, std::span<const SheetSpec* const> sheets, const ReadOptions& options) {
    if (json.text_or("type") == "tileset") refuse("this is a Tiled tileset, not a map");
    if (json.text_or("orientation", "orthogonal") != "orthogonal") {
        refuse("in Tiled, set Map Properties > Orientation to Orthogonal");
    }
    Map map;
    map.properties = read_properties(json);
    map.tilesets = read_tilesets(json, sheets, options);
    LayerReader{map, {json["tilewidth"].integer(1), json["tileheight"].integer(1)}}.read_group(
        json, {}, {});
    map.area = json.flag_or("infinite", false)
                   ? area_drawn(map)
                   : Rect{0, 0, json["width"].integer(0), json["height"].integer(0)};
    return map;
}

} // namespace burrowbound::tiled
