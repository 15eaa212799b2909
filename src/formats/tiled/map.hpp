#pragma once

#include "formats/json_field.hpp"
#include "formats/read_options.hpp"
#include "sheets/sheet_spec.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

/// What we need of a Tiled map, apart from what its tiles mean to either game.
namespace burrowbound::tiled {

/// Over all layers, in a map that is read. One that we write is bound by the limit on JSON values.
inline constexpr std::int64_t max_tiles = 150'000'000;

/// A tile's number across all of a map's tilesets. 0 is no tile.
using Gid = std::uint32_t;

using Property = std::variant<std::string, int, bool>;
using Properties = std::map<std::string, Property, std::less<>>;

/// As Tiled calls it.
std::string type_name(const Property& value);

/// How a tile stops a hero, in terms that any engine has.
enum class Collision : std::uint8_t { None, Solid, OneWay };

/// From the properties `collides` and `one_way`. Nothing if they say nothing.
std::optional<Collision> collision_in(const Properties& properties);
Properties properties_for(Collision collision);

/// What a layer, with the groups that hold it, says of all that is on it.
struct LayerTraits {
    std::string name;
    /// It or a group is named scenery, or scrolls at another speed than the map.
    bool scenery = false;
    std::optional<Collision> collision;
};

struct Tileset {
    Gid first_gid = 1;
    /// One of ours, or null for a tileset that someone else made.
    const SheetSpec* sheet = nullptr;
    std::string name;
    int columns = 1;
    /// By the tile's number within the tileset.
    std::map<int, std::string> types;
    std::map<int, Properties> properties;
    /// From a tile's properties, or else its collision shapes.
    std::map<int, Collision> collisions;
    /// How Tiled lays a tile object around its position. The sizes are in pixels.
    std::string alignment;
    Point tile_pixels;
    Point offset;

    /// For one of ours. A picture that is larger than a tile stops a hero only in its middle one.
    Rect collision_box() const {
        return {(sheet->cell_width - tile_size) / 2, (sheet->cell_height - tile_size) / 2,
                tile_size, tile_size};
    }
};

/// A tile layer, or one chunk of a layer of an infinite map.
struct Layer : LayerTraits {
    Rect area;
    /// In reading order.
    std::vector<Gid> gids;
    /// Its offset is not a whole number of tiles, so it can only be decoration.
    bool off_grid = false;

    [[noreturn]] void refuse_offset() const;

    Gid& at(Point p) { return gids[static_cast<std::size_t>(p.y) * area.width + p.x]; }
    /// Calls `visit` with the cell in the map and the gid of each tile that is there.
    template <class Visit>
    void each_tile(Visit visit) const {
        Point cell = area.corner();
        for (const Gid gid : gids) {
            if (gid != 0) visit(cell, gid);
            if (++cell.x == area.right()) cell = {area.x, cell.y + 1};
        }
    }
};

struct Object {
    std::string type;
    Gid gid = 0;
    /// The tile under its centre.
    Point cell;
    /// Its own, without those of its tile.
    Properties properties;
    /// Along each axis, -1 or 1 if the centre is on or near that edge of the cell, and else 0.
    Point lean;
    /// The tiles under it, if it is larger than one and not a line.
    std::vector<Point> cover;
    bool is_line = false;
    std::string name;
    LayerTraits layer;
    /// The size at which it is written, centred on its cell.
    Point pixels{tile_size, tile_size};

    /// Tiled places a tile object by its bottom left corner, and a rectangle by its top left.
    Point anchor() const {
        return cell * tile_size + (Point{tile_size, tile_size} - pixels) / 2 +
               Point{0, gid != 0 ? pixels.y : 0};
    }
};

struct Map {
    /// In tiles. For an infinite map, around the origin and everything that was drawn.
    Rect area;
    Properties properties;
    /// In order of first_gid.
    std::vector<Tileset> tilesets;
    std::vector<Layer> layers;
    std::vector<Object> objects;

    /// Adds empty layers of the map's size. Throws InputError if they could not be read back.
    void add_layers(std::initializer_list<std::string_view> names);
    void add_tilesets(std::span<const SheetSpec* const> sheets);
    Gid gid(const SheetSpec* sheet, int number) const;
    /// Null if the gid is below every tileset's.
    const Tileset* tileset_of(Gid gid) const;
    /// Those that its tileset gives a tile. An object inherits them, unless it has its own.
    const Properties& tile_properties(Gid gid) const;
};

/// What a sheet's tileset is called, and its file without ".png". The prefix keeps it apart from a
/// user's own "tiles".
std::string tileset_name(const SheetSpec& sheet);

void write_map_json(std::string& out, const Map& map);
/// A tileset that is named after one of `sheets`, or whose file is, is taken to be that sheet.
Map read_map(JsonField json, std::span<const SheetSpec* const> sheets, const ReadOptions& options);

/// Without its flags.
Gid read_gid(JsonField json);
/// The gids of a layer or a chunk, in any of the encodings that Tiled offers but Zstandard.
std::vector<Gid> read_gids(JsonField data, JsonField layer, std::size_t count);

/// A name that someone typed into Tiled, in lower case and without blanks around it.
std::string plain_name(std::string_view typed);

/// Empty or `fallback` when the property is missing. Text and numbers convert to each other.
std::string text_property(const Properties& properties, std::string_view name);
int number_property(const Properties& properties, std::string_view name, int fallback);

} // namespace burrowbound::tiled
