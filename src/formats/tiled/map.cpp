#include "formats/tiled/map.hpp"

#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"

#include <algorithm>

namespace burrowbound::tiled {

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
