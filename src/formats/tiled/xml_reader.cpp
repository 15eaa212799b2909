#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "formats/tiled/xml.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>

namespace burrowbound::tiled {
namespace {

using Tree = nlohmann::json;

constexpr auto text_attributes = name_list("name", "type", "class", "source", "template", "value");

/// What is not a number stays text, for the reader to refuse by name if it needs a number there.
Tree number_or_text(std::string_view text) {
    const Tree number = Tree::parse(text.substr(0, text.find_first_of("[{\"")), nullptr, false);
    return number.is_number() ? number : Tree(valid_utf8(text));
}

Tree attributes_of(pugi::xml_node node) {
    Tree tree = Tree::object();
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const bool is_text = std::ranges::count(text_attributes, attribute.name()) > 0;
        tree[valid_utf8(attribute.name())] =
            is_text ? Tree(valid_utf8(attribute.value())) : number_or_text(attribute.value());
    }
    for (const pugi::xml_node property : node.child("properties").children("property")) {
        const pugi::xml_attribute value = property.attribute("value");
        tree["properties"].push_back(
            {{"name", valid_utf8(property.attribute("name").value())},
             {"type", valid_utf8(property.attribute("type").as_string("string"))},
             {"value", valid_utf8(value ? value.value() : property.child_value())}});
    }
    return tree;
}

/// From "0,0 16,0 16,8".
Tree points_in(std::string_view text) {
    Tree points = Tree::array();
    for (text = trimmed(text); !text.empty();) {
        const std::string_view pair = text.substr(0, text.find(' '));
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        points.push_back({{"x", number_or_text(pair.substr(0, comma))},
                          {"y", number_or_text(pair.substr(comma + 1))}});
        text = trimmed(text.substr(pair.size()));
    }
    return points;
}

Tree object_group_tree(pugi::xml_node group) {
    Tree tree = attributes_of(group);
    Tree& objects = tree["objects"] = Tree::array();
    for (const pugi::xml_node node : group.children("object")) {
        Tree& object = objects.emplace_back(attributes_of(node));
        for (const char* const shape : {"ellipse", "point", "text"}) {
            if (node.child(shape)) object[shape] = true;
        }
        for (const char* const shape : {"polygon", "polyline"}) {
            if (const auto outline = node.child(shape))
                object[shape] = points_in(outline.attribute("points").value());
        }
    }
    return tree;
}

/// Encoded tiles stay text, which takes far less room than a tree of numbers.
Tree tiles_in(pugi::xml_node holder, bool encoded) {
    if (encoded) return valid_utf8(holder.child_value());
    Tree gids = Tree::array();
    for (const pugi::xml_node tile : holder.children("tile"))
        gids.push_back(number_or_text(tile.attribute("gid").as_string("0")));
    return gids;
}

Tree tile_layer_tree(pugi::xml_node layer, bool infinite) {
    const pugi::xml_node data = layer.child("data");
    const bool encoded = !data.attribute("encoding").empty();
    Tree tree = attributes_of(layer);
    tree.update(attributes_of(data));
    if (!infinite) {
        tree["data"] = tiles_in(data, encoded);
        return tree;
    }
    Tree& chunks = tree["chunks"] = Tree::array();
    for (const pugi::xml_node chunk : data.children("chunk")) {
        chunks.emplace_back(attributes_of(chunk))["data"] = tiles_in(chunk, encoded);
    }
    return tree;
}

Tree layers_in(pugi::xml_node parent, bool infinite, int depth) {
    if (depth > max_json_depth)
        refuse("the map's groups are nested more than {} deep", max_json_depth);
    Tree layers = Tree::array();
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view kind = node.name();
        if (kind == "layer")
            layers.emplace_back(tile_layer_tree(node, infinite))["type"] = "tilelayer";
        if (kind == "objectgroup") layers.emplace_back(object_group_tree(node))["type"] = kind;
        if (kind != "group") continue;
        Tree& group = layers.emplace_back(attributes_of(node));
        group["type"] = kind;
        group["layers"] = layers_in(node, infinite, depth + 1);
    }
    return layers;
}

Tree tileset_tree(pugi::xml_node tileset) {
    Tree tree = attributes_of(tileset);
    tree["type"] = "tileset";
    if (const auto image = tileset.child("image"))
        tree["image"] = valid_utf8(image.attribute("source").value());
    if (const auto offset = tileset.child("tileoffset")) tree["tileoffset"] = attributes_of(offset);
    Tree& tiles = tree["tiles"] = Tree::array();
    for (const pugi::xml_node node : tileset.children("tile")) {
        Tree& tile = tiles.emplace_back(attributes_of(node));
        if (const auto shapes = node.child("objectgroup"))
            tile["objectgroup"] = object_group_tree(shapes);
    }
    return tree;
}

Tree map_tree(pugi::xml_node map) {
    const bool infinite = map.attribute("infinite").as_bool();
    Tree tree = attributes_of(map);
    tree["type"] = "map";
    tree["infinite"] = infinite;
    Tree& tilesets = tree["tilesets"] = Tree::array();
    for (const pugi::xml_node tileset : map.children("tileset"))
        tilesets.push_back(tileset_tree(tileset));
    tree["layers"] = layers_in(map, infinite, 0);
    return tree;
}

} // namespace

bool opens_like_xml(std::string_view text) {
    text = trimmed(without_byte_order_mark(text));
    return std::ranges::any_of(name_list("<?xml", "<!--", "<!DOCTYPE", "<map ", "<tileset "),
                               [&](std::string_view opening) { return text.starts_with(opening); });
}

JsonTree tree_from_xml(std::string_view text) {
    if (std::ranges::count(text, '<') > max_json_containers) {
        refuse("the file is past the limit of {} XML tags; in Tiled, set Map Properties > Tile "
               "Layer Format to CSV",
               max_json_containers);
    }
    pugi::xml_document document;
    if (const auto result = document.load_buffer(text.data(), text.size()); !result) {
        refuse("line {}: this is not valid XML: {}",
               std::ranges::count(text.substr(0, result.offset), '\n') + 1,
               lower_case(result.description()));
    }
    const pugi::xml_node root = document.document_element();
    const std::string_view kind = root.name();
    if (kind != "map" && kind != "tileset") refuse("this XML is neither a Tiled map nor a tileset");
    return JsonTree{
        std::make_shared<const Tree>(kind == "map" ? map_tree(root) : tileset_tree(root))};
}

} // namespace burrowbound::tiled
