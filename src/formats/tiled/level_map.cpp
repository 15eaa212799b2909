#include "formats/tiled/level_map.hpp"

#include "formats/json_text.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"

#include <algorithm>

namespace burrowbound::tiled {
namespace {

using platformer::SheetCell;

constexpr std::size_t max_things = 5'000'000;

/// What a tile or an object adds to a level. Sky adds nothing.
using Part = std::variant<Tile, ObjectType, EntityType>;

bool holds_prize(ObjectType type) {
    return type == ObjectType::Block || type == ObjectType::HiddenBlock;
}

/// "cannon" names both a tile and the entity in it. As a type it is the entity, which brings its
/// tile.
std::optional<Part> part_named(const std::string& type) {
    const std::string name = plain_name(type);
    if (const auto object = find_named<ObjectType>(name)) return *object;
    if (const auto entity = find_named<EntityType>(name)) return *entity;
    if (const auto tile = find_named<Tile>(name)) return *tile;
    return std::nullopt;
}

std::optional<Part> part_shown_by(SheetCell cell) {
    if (cell.column >= cell.sheet->columns || cell.row >= cell.sheet->rows) return std::nullopt;
    if (cell.sheet == &platformer::enemy_sheet) {
        if (cell.row >= std::ssize(names_of<EntityType>)) return std::nullopt;
        return static_cast<EntityType>(cell.row);
    }
    if (cell.sheet != &platformer::object_sheet) return platformer::tile_shown_by(cell);
    for (std::size_t i = 0; i < names_of<ObjectType>.size(); ++i) {
        const auto type = static_cast<ObjectType>(i);
        if (platformer::object_cell(type) == cell) return type;
    }
    return std::nullopt;
}

class LevelBuilder {
public:
    explicit LevelBuilder(const Map& map) : map_{map} {
        level_.tiles = checked_tile_map(map.area.width, map.area.height);
    }

    void add(const Layer& layer) {
        // These two names say what a tile means when nothing else does.
        const std::string name = plain_name(layer.name);
        std::optional<Part> usual;
        if (name == "ground") usual = Tile::Ground;
        if (name == "scenery" || name == "toppers") usual = Tile::Sky;
        layer.each_tile([&](Point cell, Gid gid) { put(part_of(gid, cell, usual), cell, {}); });
    }

    void add(const Object& object) {
        const Point at = object.cell;
        if (object.type.empty() && object.gid != 0) {
            return put(part_of(object.gid, at, std::nullopt), at, object.properties);
        }
        const auto part = part_named(object.type);
        if (!part || (std::holds_alternative<Tile>(*part) && object.gid == 0)) {
            refuse("the object at ({}, {}) has the type {}; in Tiled, give it one such as start, "
                   "flag, block, coin or snail",
                   at.x, at.y, json_string(object.type));
        }
        put(*part, at, object.properties);
    }

    GameLevel take() { return std::move(level_); }

private:
    Part part_of(Gid gid, Point cell, std::optional<Part> usual) const {
        const Tileset* const tileset = map_.tileset_of(gid);
        if (tileset == nullptr) refuse("the tile at ({}, {}) is in no tileset", cell.x, cell.y);
        const int number = static_cast<int>(gid - tileset->first_gid);
        std::optional<Part> part = usual;
        if (tileset->sheet != nullptr) {
            part = part_shown_by(
                {tileset->sheet, number % tileset->columns, number / tileset->columns});
        }
        if (const auto type = tileset->types.find(number); type != tileset->types.end()) {
            if (const auto named = part_named(type->second)) part = named;
        }
        if (part) return *part;
        refuse("the tile at ({}, {}), number {} of the tileset {}, has no meaning; in Tiled, give "
               "it a type such as ground or coin{}",
               cell.x, cell.y, number, json_string(tileset->name),
               tileset->sheet ? "" : ", or name its layer ground or scenery");
    }

    void put(Part part, Point map_cell, const Properties& properties) {
        if (part == Part{Tile::Sky}) return;
        const Point cell = map_cell - map_.area.corner();
        if (!level_.tiles.contains(cell)) {
            refuse("something lies outside the map, at ({}, {}); in Tiled, move it or use Map > "
                   "Resize Map",
                   map_cell.x, map_cell.y);
        }
        if (const auto* tile = std::get_if<Tile>(&part)) return level_.tiles.set(cell, *tile);
        if (level_.objects.size() + level_.entities.size() == max_things) {
            refuse("the map is past the limit of {} objects and enemies", max_things);
        }
        if (const auto* object = std::get_if<ObjectType>(&part)) {
            level_.objects.push_back({*object, prize_of(*object, properties, map_cell), cell});
            return;
        }
        const EntityType entity = std::get<EntityType>(part);
        if (entity == EntityType::Cannon) level_.tiles.set(cell, Tile::Cannon);
        level_.entities.push_back({entity, cell});
    }

    static Prize prize_of(ObjectType type, const Properties& properties, Point cell) {
        const std::string name = plain_name(text_property(properties, "prize"));
        if (name.empty()) return holds_prize(type) ? Prize::Gem : Prize::None;
        if (const auto prize = find_named<Prize>(name)) return *prize;
        refuse("the prize of the object at ({}, {}) must be none, gem, shield or star, not {}",
               cell.x, cell.y, json_string(name));
    }

    const Map& map_;
    GameLevel level_;
};

} // namespace

Map map_of(const GameLevel& level) {
    Map map{{0, 0, level.tiles.width(), level.tiles.height()},
            {{"stage", level.stage},
             {"tileset", level.theme.tileset},
             {"topperset", level.theme.topperset},
             {"backdrop", level.theme.backdrop},
             {"title", level.title}}};
    if (level.seed) map.properties["seed"] = level.seed->text();
    map.add_tilesets(level_sheets);
    const auto gid = [&](std::optional<SheetCell> cell) {
        return cell ? map.gid(cell->sheet, cell->number()) : Gid{0};
    };

    // Tiled shows a tile's type, and gives it to each object made from that tile.
    const auto label = [&](SheetCell cell, auto type) {
        const auto tileset = std::ranges::find(map.tilesets, cell.sheet, &Tileset::sheet);
        tileset->types[cell.number()] = name_in_files(type);
    };
    for (std::size_t i = 0; i < names_of<ObjectType>.size(); ++i) {
        label(platformer::object_cell(static_cast<ObjectType>(i)), static_cast<ObjectType>(i));
    }
    for (std::size_t i = 0; i < names_of<EntityType>.size(); ++i) {
        label(platformer::entity_cell(static_cast<EntityType>(i)), static_cast<EntityType>(i));
    }

    map.add_layers({"ground", "toppers"});
    for (int x = 0; x < map.area.width; ++x) {
        for (int y = 0; y < map.area.height; ++y) {
            const Point cell{x, y};
            map.layers[0].at(cell) = gid(platformer::terrain_cell(level.tiles, level.theme, cell));
            map.layers[1].at(cell) = gid(platformer::topper_cell(level.tiles, level.theme, cell));
        }
    }
    for (const LevelObject object : level.objects) {
        map.objects.push_back({std::string{name_in_files(object.type)},
                               gid(platformer::object_cell(object.type)), object.cell});
        if (holds_prize(object.type) || object.prize != Prize::None) {
            map.objects.back().properties["prize"] = std::string{name_in_files(object.prize)};
        }
    }
    for (const Entity entity : level.entities) {
        map.objects.push_back({std::string{name_in_files(entity.type)},
                               gid(platformer::entity_cell(entity.type)), entity.cell});
    }
    return map;
}

GameLevel level_of(const Map& map) {
    LevelBuilder builder{map};
    for (const Layer& layer : map.layers) builder.add(layer);
    for (const Object& object : map.objects) builder.add(object);
    GameLevel level = builder.take();

    const Properties& properties = map.properties;
    if (const std::string seed = text_property(properties, "seed"); !seed.empty()) {
        level.seed = Seed::parse(seed);
    }
    level.title = text_property(properties, "title");
    level.stage = number_property(properties, "stage", 1);
    const Theme usual = theme_from_terrain(level.tiles);
    level.theme = {number_property(properties, "tileset", usual.tileset),
                   number_property(properties, "topperset", usual.topperset),
                   number_property(properties, "backdrop", usual.backdrop)};
    complete_level(level);
    return level;
}

} // namespace burrowbound::tiled
