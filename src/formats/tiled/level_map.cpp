#include "formats/tiled/level_map.hpp"

#include "base/enum_names.hpp"
#include "formats/tiled/level_parts.hpp"

#include <algorithm>

namespace burrowbound::tiled {
namespace {

using platformer::SheetCell;

/// Tiled shows a tile's type, and gives it to each object made from that tile. Other engines go by
/// its collision.
void label_tiles(Tileset& tileset) {
    for (int number = 0; number < tileset.columns * tileset.sheet->rows; ++number) {
        const auto part =
            part_shown_by({tileset.sheet, number % tileset.columns, number / tileset.columns});
        if (!part || part == Part{Tile::Sky}) continue;
        tileset.types[number] = name_of(*part);
        if (collision_of(*part) != Collision::None)
            tileset.collisions[number] = collision_of(*part);
    }
}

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
    if (level.biome) map.properties["biome"] = enum_name(*level.biome);
    if (level.shape != LevelShape::Open) map.properties["shape"] = enum_name(level.shape);
    if (level.collapse != 0) map.properties["collapse"] = level.collapse;
    if (level.flag_rule != FlagRule::UnderRoof)
        map.properties["flag_rule"] = enum_name(level.flag_rule);
    map.add_tilesets(level_sheets);
    const auto gid = [&](std::optional<SheetCell> cell) {
        return cell ? map.gid(cell->sheet, cell->number()) : Gid{0};
    };

    std::ranges::for_each(map.tilesets, label_tiles);
    map.add_layers({"ground", "toppers"});
    for (int x = 0; x < map.area.width; ++x) {
        for (int y = 0; y < map.area.height; ++y) {
            const Point cell{x, y};
            map.layers[0].at(cell) = gid(platformer::terrain_cell(level.tiles, level.theme, cell));
            map.layers[1].at(cell) = gid(platformer::topper_cell(level.tiles, level.theme, cell));
        }
    }
    for (const LevelObject object : level.objects) {
        map.objects.push_back(
            {enum_name(object.type), gid(platformer::object_cell(object.type)), object.cell});
        if (holds_prize(object.type)) {
            map.objects.back().properties["prize"] = enum_name(object.prize);
        }
    }
    for (const Entity entity : level.entities) {
        map.objects.push_back(
            {enum_name(entity.type), gid(platformer::entity_cell(entity.type)), entity.cell});
    }
    return map;
}

} // namespace burrowbound::tiled
