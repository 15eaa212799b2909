#include "formats/outputs.hpp"
#include "formats/tiled/xml.hpp"

#include <fmt/ranges.h>
#include <pugixml.hpp>

namespace burrowbound::tiled {
namespace {

using Attributes =
    std::initializer_list<std::pair<const char*, std::variant<std::int64_t, std::string>>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* name, Attributes attributes) {
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        const auto* const text = std::get_if<std::string>(&value);
        node.append_attribute(key) =
            (text ? *text : std::to_string(std::get<std::int64_t>(value))).c_str();
    }
    return node;
}

void add_properties(pugi::xml_node owner, const Properties& properties) {
    if (properties.empty()) return;
    const pugi::xml_node list = owner.append_child("properties");
    for (const auto& [name, value] : properties) {
        add_element(list, "property",
                    {{"name", name},
                     {"type", type_name(value)},
                     {"value", text_property(properties, name)}});
    }
}

void add_tileset(pugi::xml_node map, const Tileset& tileset) {
    const SheetSpec& sheet = *tileset.sheet;
    const pugi::xml_node node = add_element(map, "tileset",
                                            {{"firstgid", tileset.first_gid},
                                             {"name", tileset.name},
                                             {"tilewidth", sheet.cell_width},
                                             {"tileheight", sheet.cell_height},
                                             {"tilecount", sheet.columns * sheet.rows},
                                             {"columns", sheet.columns}});
    add_element(
        node, "image",
        {{"source", tileset.name + ".png"}, {"width", sheet.width()}, {"height", sheet.height()}});
    const Rect box = tileset.collision_box();
    for (const auto& [number, type] : tileset.types) {
        pugi::xml_node tile = add_element(node, "tile", {{"id", number}, {"type", type}});
        const auto collision = tileset.collisions.find(number);
        if (collision == tileset.collisions.end()) continue;
        add_properties(tile, properties_for(collision->second));
        add_element(
            tile.append_child("objectgroup"), "object",
            {{"id", 1}, {"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}});
    }
}

void add_layer(pugi::xml_node map, const Layer& layer, int id) {
    const int width = layer.area.width;
    const pugi::xml_node node = add_element(
        map, "layer",
        {{"id", id}, {"name", layer.name}, {"width", width}, {"height", layer.area.height}});
    std::string rows;
    for (auto row = layer.gids.begin(); row != layer.gids.end(); row += width) {
        fmt::format_to(std::back_inserter(rows), "\n{},", fmt::join(row, row + width, ","));
    }
    rows.back() = '\n';
    add_element(node, "data", {{"encoding", "csv"}}).text() = rows.c_str();
}

void add_object(pugi::xml_node group, const Object& object, int id) {
    pugi::xml_node node = add_element(group, "object",
                                      {{"id", id},
                                       {"type", object.type},
                                       {"x", object.anchor().x},
                                       {"y", object.anchor().y},
                                       {"width", object.pixels.x},
                                       {"height", object.pixels.y}});
    if (object.gid != 0) node.append_attribute("gid") = object.gid;
    add_properties(node, object.properties);
}

struct StringWriter final : pugi::xml_writer {
    explicit StringWriter(std::string& text) : out{text} {}
    void write(const void* data, std::size_t size) override {
        out.append(static_cast<const char*>(data), size);
    }

    std::string& out;
};

} // namespace

void write_map_xml(std::string& out, const Map& map) {
    pugi::xml_document document;
    const auto layers = static_cast<int>(map.layers.size());
    const pugi::xml_node root = add_element(document, "map",
                                            {{"version", "1.8"},
                                             {"orientation", "orthogonal"},
                                             {"renderorder", "right-down"},
                                             {"width", map.area.width},
                                             {"height", map.area.height},
                                             {"tilewidth", tile_size},
                                             {"tileheight", tile_size},
                                             {"infinite", 0},
                                             {"nextlayerid", layers + 2},
                                             {"nextobjectid", std::ssize(map.objects) + 1}});
    add_properties(root, map.properties);
    for (const Tileset& tileset : map.tilesets) add_tileset(root, tileset);
    for (int id = 0; const Layer& layer : map.layers) add_layer(root, layer, ++id);
    const pugi::xml_node group =
        add_element(root, "objectgroup", {{"id", layers + 1}, {"name", "objects"}});
    for (int id = 0; const Object& object : map.objects) add_object(group, object, ++id);
    StringWriter writer{out};
    out += tmx_opening;
    document.save(writer, " ", pugi::format_indent | pugi::format_no_declaration);
    out.pop_back();
}

} // namespace burrowbound::tiled
