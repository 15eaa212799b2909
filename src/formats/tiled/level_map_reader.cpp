#include "base/enum_names.hpp"
#include "formats/tiled/level_map.hpp"

#include "base/limits.hpp"
#include "formats/json_text.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"
#include "formats/tiled/level_parts.hpp"

#include <burrowbound/legend.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace burrowbound::tiled {
namespace {

using platformer::ObjectPicture;

constexpr std::size_t max_things = 5'000'000;

/// Whether a stretched object is this in each tile that it covers, rather than one large thing.
bool is_built_of_tiles(Part part) {
    return std::holds_alternative<Tile>(part) || part == Part{EntityType::Cannon} ||
           part == Part{ObjectType::Block} || part == Part{ObjectType::HiddenBlock} ||
           part == Part{ObjectType::Lock} || part == Part{ObjectType::Spring};
}

std::string called(const std::string& type) {
    return "called " + json_string(type) + "; --legend can say what that means";
}

template <class Enum>
std::optional<Enum> choice_property(const Properties& properties, std::string_view name) {
    const std::string choice = plain_name(text_property(properties, name));
    if (choice.empty()) return std::nullopt;
    return named_or_refused<Enum>(name, choice);
}

class LevelBuilder {
public:
    LevelBuilder(const Map& map, const ReadOptions& options) : map_{map}, options_{options} {
        level_.tiles = checked_tile_map(map.area.width, map.area.height);
    }

    GameLevel build() {
        for (const Layer& layer : map_.layers) add(layer);
        // What is built comes first, since the rest steps out of its way.
        for (const bool built : {true, false}) {
            for (const Object& object : map_.objects) {
                const std::optional<Part> part = part_of(object);
                if (part && is_built_of_tiles(*part) == built) add(object, *part);
                if (!part && built)
                    ++unknown_objects_[object.type.empty() ? object.name : object.type];
            }
        }
        account_for_the_rest();
        return std::move(level_);
    }

private:
    void add(const Layer& layer) {
        Object tile{.layer = layer};
        std::map<Gid, std::optional<Part>> parts;
        layer.each_tile([&](Point cell, Gid gid) {
            tile.cell = cell;
            tile.gid = gid;
            const auto [known, fresh] = parts.try_emplace(gid);
            if (fresh) known->second = part_of(tile);
            const std::optional<Part> part = known->second;
            if (!part) ++unknown_tiles_[{layer.name, type_of_tile(gid)}];
            if (!part || part == Part{Tile::Sky}) return;
            if (layer.off_grid) layer.refuse_offset();
            put(*part, cell, tile);
        });
    }

    /// What means nothing is decoration, but only in a map that says what is solid.
    void account_for_the_rest() const {
        if (!has_floor_ && !unknown_tiles_.empty()) {
            const auto fullest = std::ranges::max_element(
                unknown_tiles_, {}, [](const auto& layer) { return layer.second; });
            refuse("nothing says which tiles are solid; in Tiled, give them collision shapes or "
                   "the bool property collides, or pass --legend a file that holds "
                   "{{{}: \"ground\"}}",
                   json_string(fullest->first.first));
        }
        for (const auto& [kind, count] : unknown_tiles_) {
            const auto& [layer, type] = kind;
            options_.note(fmt::format("left out {} tile{} of the layer {}, {}", count,
                                      count == 1 ? "" : "s", json_string(layer),
                                      type.empty() ? "as decoration" : called(type)));
        }
        for (const auto& [type, count] : unknown_objects_) {
            options_.note(fmt::format("left out {} object{} {}", count, count == 1 ? "" : "s",
                                      type.empty() ? "with no type" : called(type)));
        }
        for (const std::string& key : unread_properties_) {
            options_.note(fmt::format(
                R"(left out the property {} of a block, which has no "prize")", json_string(key)));
        }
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

    /// The legend's word for a type, a name or a layer. It is typed in any case.
    const legend::Meaning* in_legend(const std::string& word) const {
        if (word.empty() || options_.legend.marks.empty()) return nullptr;
        const auto [known, fresh] = looked_up_.emplace(word, nullptr);
        if (!fresh) return known->second;
        for (const auto& [mark, character] : options_.legend.marks) {
            if (mark == word || (!known->second && plain_name(mark) == plain_name(word)))
                known->second = legend::find(character);
        }
        return known->second;
    }

    std::optional<Part> part_called(const std::string& word) const {
        const legend::Meaning* const meaning = in_legend(word);
        return meaning ? part_meant_by(*meaning) : part_named(word);
    }

    std::string type_of_tile(Gid gid) const {
        const Tileset* const tileset = map_.tileset_of(gid);
        if (tileset == nullptr) return "";
        const auto type = tileset->types.find(static_cast<int>(gid - tileset->first_gid));
        return type == tileset->types.end() ? "" : type->second;
    }

    /// Its picture says what a tile of ours is, unless it has been given another type.
    Part part_of_ours(const Object& object, const Tileset& tileset, int number) const {
        const auto shown =
            part_shown_by({tileset.sheet, number % tileset.columns, number / tileset.columns});
        const std::string type = type_of_tile(object.gid);
        const auto retyped = shown && type == name_of(*shown) ? std::nullopt : part_called(type);
        std::optional<Part> part = retyped ? retyped : shown;
        // Replace Tile leaves an object its old type, so a picture of ours counts for more.
        if (!part && !object.type.empty()) {
            part = part_called(object.type);
            if (part && std::holds_alternative<EntityType>(*part)) part.reset();
        }
        if (object.layer.scenery && part != Part{ObjectType::Bush}) return Tile::Sky;
        if (part) return *part;
        refuse("the tile at ({}, {}), number {} of the tileset {}, has no meaning; in Tiled, give "
               "it a type such as ground or coin, or name its layer scenery",
               object.cell.x, object.cell.y, number, json_string(tileset.name));
    }

    /// Nothing if nothing says what it is.
    std::optional<Part> part_of(const Object& object) const {
        const Tileset* const tileset = map_.tileset_of(object.gid);
        if (tileset == nullptr && object.gid != 0) {
            refuse("the tile at ({}, {}) is in no tileset", object.cell.x, object.cell.y);
        }
        const int number = tileset ? static_cast<int>(object.gid - tileset->first_gid) : 0;
        if (tileset && tileset->sheet) return part_of_ours(object, *tileset, number);
        for (const std::string& word :
             {object.type, object.type.empty() ? type_of_tile(object.gid) : ""}) {
            if (const auto part = part_called(word)) return part;
        }
        if (in_legend(object.name) || object.type.empty()) {
            if (const auto part = part_called(object.name)) return part;
        }
        if (object.layer.scenery) return Tile::Sky;

        std::optional<Collision> own = collision_in(object.properties);
        if (!own && tileset && tileset->collisions.contains(number))
            own = tileset->collisions.at(number);
        const legend::Meaning* const whole_layer = in_legend(object.layer.name);
        if (whole_layer && own.value_or(Collision::Solid) == Collision::Solid)
            return part_meant_by(*whole_layer);
        if (object.layer.collision == Collision::None) return Tile::Sky;
        if (own) return tile_for(*own);
        // A trigger or a camera's zone may share a layer with the ground.
        if (!object.type.empty()) return std::nullopt;
        if (object.layer.collision) return tile_for(*object.layer.collision);
        const std::string layer = plain_name(object.layer.name);
        if (layer == "ground" || layer == "collision" || layer == "collisions") return Tile::Ground;
        // A tile with a type, such as lava, may matter though nothing collides with it.
        const bool adorns =
            tileset && !tileset->collisions.empty() && !tileset->types.contains(number);
        return layer == "toppers" || adorns ? std::optional<Part>{Tile::Sky} : std::nullopt;
    }

    void put(Part part, Point map_cell, const Object& source) {
        if (part == Part{Tile::Sky}) return;
        const Point cell = map_cell - map_.area.corner();
        if (!level_.tiles.contains(cell)) {
            refuse("something lies outside the map, at ({}, {}); in Tiled, move it or use Map > "
                   "Resize Map",
                   map_cell.x, map_cell.y);
        }
        has_floor_ = has_floor_ || collision_of(part) != Collision::None;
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

    Prize prize_of(const Object& block) {
        const Properties& properties =
            block.properties.contains("prize") ? block.properties : map_.tile_properties(block.gid);
        const std::string name = plain_name(text_property(properties, "prize"));
        const std::string type = type_of_tile(block.gid);
        for (const std::string& word : {block.type, type, block.name, block.layer.name}) {
            if (name.empty() && in_legend(word)) return in_legend(word)->prize;
        }
        if (name.empty()) {
            for (const auto& [key, value] : block.properties) unread_properties_.insert(key);
            return shows_empty_block(block.gid) ? Prize::None : Prize::Gem;
        }
        if (const auto prize = enum_named<Prize>(name)) return *prize;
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
    const ReadOptions& options_;
    GameLevel level_;
    bool has_floor_ = false;
    /// By layer and type.
    std::map<std::pair<std::string, std::string>, int> unknown_tiles_;
    /// By type or name.
    std::map<std::string, int> unknown_objects_;
    /// Of blocks that name no prize, as each may be a misspelling of that.
    std::set<std::string> unread_properties_;
    mutable std::map<std::string, const legend::Meaning*> looked_up_;
    std::set<std::pair<int, int>> blocks_;
};

} // namespace

GameLevel level_of(const Map& map, const ReadOptions& options) {
    GameLevel level = LevelBuilder{map, options}.build();

    const Properties& properties = map.properties;
    if (const std::string seed = text_property(properties, "seed"); !seed.empty()) {
        level.seed = Seed::stored(seed);
    }
    level.title = text_property(properties, "title");
    level.stage = number_property(properties, "stage", 1);
    level.act = number_property(properties, "act", 0);
    level.collapse = number_property(properties, "collapse", 0);
    level.biome = choice_property<Biome>(properties, "biome");
    level.shape = choice_property<LevelShape>(properties, "shape").value_or(level.shape);
    level.flag_rule = choice_property<FlagRule>(properties, "flag_rule").value_or(level.flag_rule);
    options.legend.apply_rules(level);
    const Theme usual = usual_theme(level);
    level.theme = {number_property(properties, "tileset", usual.tileset),
                   number_property(properties, "topperset", usual.topperset),
                   number_property(properties, "backdrop", usual.backdrop)};
    complete_level(level);
    return level;
}

} // namespace burrowbound::tiled
