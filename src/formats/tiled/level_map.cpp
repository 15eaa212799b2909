#include "formats/tiled/level_map.hpp"

#include "base/limits.hpp"
#include "formats/json_text.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"

#include <algorithm>
#include <set>

namespace burrowbound::tiled {
namespace {

using platformer::ObjectPicture;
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
    if (cell.sheet == &platformer::biome_enemy_sheet) {
        return static_cast<EntityType>(platformer::enemy_sheet.rows + cell.row);
    }
    if (const SheetCell carrot = platformer::object_cell(ObjectType::GoldenCarrot);
        cell.sheet == carrot.sheet && cell.row == carrot.row) {
        if (cell.column >= platformer::golden_carrot_frames) return std::nullopt;
        return ObjectType::GoldenCarrot;
    }
    if (cell.sheet != &platformer::object_sheet) return platformer::tile_shown_by(cell);
    // The sheet holds several frames or states of some objects, each after the first.
    using enum ObjectPicture;
    const auto from = [&](ObjectPicture first, ObjectPicture next) {
        return in_range(cell.number(), static_cast<int>(first), static_cast<int>(next) - 1);
    };
    if (in_range(cell.number(), static_cast<int>(Block), static_cast<int>(UsedBlock)))
        return ObjectType::Block;
    if (from(Lock, Coin)) return ObjectType::Lock;
    if (from(Coin, Gem)) return ObjectType::Coin;
    if (from(Key, Spring)) return ObjectType::Key;
    if (from(Spring, Shield)) return ObjectType::Spring;
    for (std::size_t i = 0; i < names_of<ObjectType>.size(); ++i) {
        const auto type = static_cast<ObjectType>(i);
        if (platformer::object_cell(type) == cell) return type;
    }
    return std::nullopt;
}

/// Whether a stretched object is this in each tile that it covers, rather than one large thing.
bool is_built_of_tiles(Part part) {
    return std::holds_alternative<Tile>(part) || part == Part{EntityType::Cannon} ||
           part == Part{ObjectType::Block} || part == Part{ObjectType::HiddenBlock} ||
           part == Part{ObjectType::Lock} || part == Part{ObjectType::Spring};
}

class LevelBuilder {
public:
    explicit LevelBuilder(const Map& map) : map_{map} {
        level_.tiles = checked_tile_map(map.area.width, map.area.height);
    }

    GameLevel build() {
        for (const Layer& layer : map_.layers) add(layer);
        // What is built comes first, since the rest steps out of its way.
        for (const bool built : {true, false}) {
            for (const Object& object : map_.objects) {
                const Part part = part_of(object);
                if (is_built_of_tiles(part) == built) add(object, part);
            }
        }
        return std::move(level_);
    }

private:
    void add(const Layer& layer) {
        // These two names say what a tile means when nothing else does.
        const std::string name = plain_name(layer.name);
        std::optional<Part> usual;
        if (name == "ground") usual = Tile::Ground;
        if (name == "toppers") usual = Tile::Sky;
        Object tile{.scenery = layer.scenery};
        layer.each_tile([&](Point cell, Gid gid) {
            tile.cell = cell;
            tile.gid = gid;
            put(part_of(tile, usual), cell, tile);
        });
    }

    void add(const Object& object, Part part) {
        if (object.is_line && is_built_of_tiles(part) && part != Part{Tile::Sky}) {
            refuse("the {} at ({}, {}) is a polyline, which covers no tile; in Tiled, draw it as a "
                   "rectangle or a polygon",
                   plain_name(object.type), object.cell.x, object.cell.y);
        }
        if (is_built_of_tiles(part) && !object.cover.empty()) {
            for (const Point cell : object.cover) put(part, cell, object);
        } else {
            const bool in_terrain = std::holds_alternative<Tile>(part) ||
                                    part == Part{EntityType::Plant} ||
                                    part == Part{EntityType::Cannon};
            put(part, in_terrain ? object.cell : free_cell(object), object);
        }
    }

    /// What is put on the edge of a floor, a wall or a ceiling belongs on its open side.
    Point free_cell(const Object& object) const {
        const Point lean = object.lean;
        for (const Point step : {Point{}, Point{0, lean.y}, Point{lean.x, 0}, lean}) {
            const Point cell = object.cell + step - map_.area.corner();
            const Tile tile = level_.tiles.at(cell);
            if (level_.tiles.contains(cell) && !is_solid(tile) && tile != Tile::Platform &&
                !blocks_.contains({cell.x, cell.y})) {
                return object.cell + step;
            }
        }
        return object.cell;
    }

    /// What a tile stands for: its type in the tileset, or else its picture, if that is ours.
    static std::optional<Part> part_of_tile(const Tileset& tileset, int number) {
        if (const auto type = tileset.types.find(number); type != tileset.types.end()) {
            if (const auto named = part_named(type->second)) return named;
        }
        if (tileset.sheet == nullptr) return std::nullopt;
        return part_shown_by({tileset.sheet, number % tileset.columns, number / tileset.columns});
    }

    Part part_of(const Object& object, std::optional<Part> usual = std::nullopt) const {
        const Point at = object.cell;
        const Tileset* const tileset = map_.tileset_of(object.gid);
        if (tileset == nullptr && object.gid != 0) {
            refuse("the tile at ({}, {}) is in no tileset", at.x, at.y);
        }
        const int number = tileset ? static_cast<int>(object.gid - tileset->first_gid) : 0;
        const bool ours = tileset != nullptr && tileset->sheet != nullptr;
        std::optional<Part> part = tileset ? part_of_tile(*tileset, number) : std::nullopt;
        // Replace Tile leaves an object its old type, so a picture of ours counts for more.
        if (!object.type.empty() && !(ours && part)) part = part_named(object.type);
        if (object.scenery && (ours ? part != Part{ObjectType::Bush} : !part)) return Tile::Sky;
        if (ours && part && std::holds_alternative<EntityType>(*part) &&
            !part_of_tile(*tileset, number)) {
            part.reset();
        }
        if (part) return *part;
        if (usual && !ours) return *usual;
        if (!ours && (tileset == nullptr || !object.type.empty())) {
            refuse("the object at ({}, {}) has the type {}; in Tiled, give it one such as start, "
                   "flag, block, coin or snail",
                   at.x, at.y, json_string(object.type));
        }
        refuse("the tile at ({}, {}), number {} of the tileset {}, has no meaning; in Tiled, give "
               "it a type such as ground or coin, or name its layer {}scenery",
               at.x, at.y, number, json_string(tileset->name), ours ? "" : "ground or ");
    }

    void put(Part part, Point map_cell, const Object& source) {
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
            const Prize prize = holds_prize(*object) ? prize_of(source) : Prize::None;
            level_.objects.push_back({*object, prize, cell});
            if (*object == ObjectType::Block) blocks_.emplace(cell.x, cell.y);
            return;
        }
        const EntityType entity = std::get<EntityType>(part);
        if (entity == EntityType::Cannon) level_.tiles.set(cell, Tile::Cannon);
        level_.entities.push_back({entity, cell});
    }

    Prize prize_of(const Object& block) const {
        const Properties& properties =
            block.properties.contains("prize") ? block.properties : map_.tile_properties(block.gid);
        const std::string name = plain_name(text_property(properties, "prize"));
        if (name.empty()) return shows_empty_block(block.gid) ? Prize::None : Prize::Gem;
        if (const auto prize = find_named<Prize>(name)) return *prize;
        refuse("the prize of the object at ({}, {}) must be none, gem, shield or star, not {}",
               block.cell.x, block.cell.y, json_string(name));
    }

    bool shows_empty_block(Gid gid) const {
        const Tileset* const tileset = map_.tileset_of(gid);
        return tileset != nullptr && tileset->sheet == &platformer::object_sheet &&
               in_range(gid - tileset->first_gid, static_cast<int>(ObjectPicture::PlainBlock),
                        static_cast<int>(ObjectPicture::UsedBlock));
    }

    const Map& map_;
    GameLevel level_;
    std::set<std::pair<int, int>> blocks_;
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
    if (level.act != 0) map.properties["act"] = level.act;
    if (level.biome) map.properties["biome"] = std::string{name(*level.biome)};
    if (level.shape != LevelShape::Open) map.properties["shape"] = std::string{name(level.shape)};
    if (level.collapse != 0) map.properties["collapse"] = level.collapse;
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
        if (holds_prize(object.type)) {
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
    GameLevel level = LevelBuilder{map}.build();

    const Properties& properties = map.properties;
    if (const std::string seed = text_property(properties, "seed"); !seed.empty()) {
        level.seed = Seed::stored(seed);
    }
    level.title = text_property(properties, "title");
    level.stage = number_property(properties, "stage", 1);
    level.act = number_property(properties, "act", 0);
    level.collapse = number_property(properties, "collapse", 0);
    if (const std::string biome = plain_name(text_property(properties, "biome")); !biome.empty()) {
        level.biome = named_or_refused<Biome>("biome", biome);
    }
    if (const std::string shape = plain_name(text_property(properties, "shape")); !shape.empty()) {
        level.shape = named_or_refused<LevelShape>("shape", shape);
    }
    const Theme usual = usual_theme(level);
    level.theme = {number_property(properties, "tileset", usual.tileset),
                   number_property(properties, "topperset", usual.topperset),
                   number_property(properties, "backdrop", usual.backdrop)};
    complete_level(level);
    return level;
}

} // namespace burrowbound::tiled
