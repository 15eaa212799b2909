#include "formats/tiled/dungeon_map.hpp"

#include "base/enum_names.hpp"
#include "base/limits.hpp"
#include "formats/dungeon_json.hpp"
#include "sheets/fixture_sheets.hpp"
#include "sim/dungeon/floor.hpp"
#include "sim/dungeon/tuning.hpp"

namespace burrowbound::dungeon {
namespace {

class DungeonPainter {
public:
    DungeonPainter(const Dungeon& dungeon, tiled::Map& map)
        : dungeon_{dungeon}, map_{map}, boss_key_{boss_key_of(dungeon)},
          first_look_gid_{map.gid(&look_sheets.at(rules_of(dungeon).look), 0)} {}

    void paint_room(int index, Point corner) {
        corner_ = corner;
        const Interior interior = interior_of(dungeon_, index);
        const RoomTiles tiles = room_tiles(dungeon_, index, interior);
        for (const Layer layer : all_layers) paint_layer(tiles, layer);
        paint_fixtures(interior, index);
        if (index == 0) map_.objects.push_back({"start", 0, corner + room_floor.centre()});
        add_furniture(interior, dungeon_.rooms[index], index == 0);
        for (const Pickup& pickup : interior.pickups) add(pickup);
        for (const Post& post : interior.enemies) {
            const SheetSpec& sheet = sheet_of(*post.kind);
            tiled::Properties& enemy =
                add(sheet, post.kind->art.row * sheet.columns, tile_of(post.position));
            if (post.wave != 0) enemy["wave"] = post.wave;
            if (post.elite) enemy["elite"] = 1;
            if (post.coins != 0) enemy["coins"] = post.coins;
        }
        for (const Side side : all_sides) {
            const int lock = dungeon_.rooms[index].door(side).lock;
            if (lock == 0) continue;
            add(props_sheet, static_cast<int>(Prop::Lock) + key_design(lock, boss_key_),
                door_tiles(side).corner())["number"] = lock;
        }
    }

private:
    void paint_layer(const RoomTiles& tiles, Layer layer) {
        for (int y = 0; y < room_rows; ++y) {
            for (int x = 0; x < room_columns; ++x) {
                const int cell = tiles.cell(layer, {x, y});
                if (cell == no_cell) continue;
                map_.layers[index_of(layer)].at(corner_ + Point{x, y}) = first_look_gid_ + cell;
            }
        }
    }

    void paint_fixtures(const Interior& interior, int index) {
        for (const auto& [kind, picture] : fixture_pictures) {
            const int cell = fixture_cell(picture, rules_of(dungeon_).look);
            interior.all(kind).for_each([&](Point tile) {
                map_.layers[index_of(Layer::Fixture)].at(corner_ + tile) =
                    map_.gid(&fixture_sheet, cell);
            });
        }
        const auto erect = [&](Tile kind, auto cell) {
            interior.all(kind).for_each(
                [&](Point tile) { add(landmark_sheet, static_cast<int>(cell), tile); });
        };
        erect(Tile::Landmark, landmark_of(dungeon_, index).value_or(0));
        erect(Tile::Shrine, Monument::Shrine);
        erect(Tile::Cage, Monument::Cage);
        if (interior.fuse_ticks == 0) return;
        map_.objects.push_back({"fuse", 0, corner_ + room_floor.centre()});
        map_.objects.back().properties["ticks"] = interior.fuse_ticks;
    }

    void add_furniture(const Interior& interior, const Room& room, bool first) {
        const bool hides = interior.puzzle == Puzzle::ClearRoom;
        if (interior.switch_tile)
            add(hides ? Prop::GlintingSwitch : Prop::Switch, *interior.switch_tile);
        if (interior.block_tile) add(Prop::PushBlock, *interior.block_tile);
        if (interior.second_block_tile) add(Prop::PushBlock, *interior.second_block_tile);
        for (const Stash stash : interior.buried) add_stashed(stash);
        for (const Stash pot : interior.pots) {
            add(Prop::Pot, pot.tile);
            add_stashed(pot);
        }
        if (!interior.chest_tile) return;
        tiled::Properties& chest = add(Prop::Chest, *interior.chest_tile);
        if (room.treasure != (room.key == 0 && !first)) chest["treasure"] = int{room.treasure};
        if (room.key != 0 && interior.keeps_key_in_chest()) {
            add({items::key, centre_of(*interior.chest_tile), room.key});
        } else if (const Pickup& treasure = interior.treasure; treasure.item) {
            add({treasure.item, centre_of(*interior.chest_tile), treasure.value});
        }
    }

    void add_stashed(Stash stash) {
        if (!stash.item) return;
        add({stash.item, centre_of(stash.tile), stash.item == items::coin ? 1 : tuning.small_gem});
    }

    tiled::Properties& add(const SheetSpec& sheet, int cell, Point tile) {
        map_.objects.push_back({.type = std::string{tiled::thing_shown_by(sheet, cell)},
                                .gid = map_.gid(&sheet, cell),
                                .cell = corner_ + tile,
                                .pixels = {sheet.cell_width, sheet.cell_height}});
        return map_.objects.back().properties;
    }

    tiled::Properties& add(Prop prop, Point tile) {
        return add(props_sheet, static_cast<int>(prop), tile);
    }

    void add(const Pickup& pickup) {
        tiled::Properties& properties =
            add(props_sheet, cell_of(pickup, boss_key_), tile_of(pickup.position));
        if (pickup.item == items::key) properties["number"] = pickup.value;
        if (pickup.item == items::coin && pickup.value > 1) properties["value"] = pickup.value;
        if (pickup.item == items::gem && std::ranges::count(gem_sizes, pickup.value) == 0) {
            properties["value"] = pickup.value;
        }
    }

    const Dungeon& dungeon_;
    tiled::Map& map_;
    KeyNumber boss_key_;
    tiled::Gid first_look_gid_;
    Point corner_;
};

std::optional<Tile> terrain_shown_by(const SheetSpec& sheet, int cell) {
    if (&sheet == &fixture_sheet || &sheet == &landmark_sheet) return fixture_shown_by(sheet, cell);
    const bool is_look =
        std::ranges::any_of(look_sheets, [&](const SheetSpec& look) { return &look == &sheet; });
    return is_look ? tile_shown_by(cell) : std::nullopt;
}

/// For other engines: what a tile is, and whether it stops a hero who has just come in.
void label(tiled::Tileset& tileset, int cell) {
    using enum Tile;
    constexpr std::array solid{Wall,    Block,   Torch, Fence,  Rock, Post,
                               Crystal, RedWall, Lamp,  Shrine, Cage, Landmark};
    const auto tile = terrain_shown_by(*tileset.sheet, cell);
    const std::string_view type =
        tile ? std::string_view{enum_name(*tile)} : tiled::thing_shown_by(*tileset.sheet, cell);
    if (!type.empty()) tileset.types[cell] = type;
    const bool is_furniture = type == "pot" || type == "push_block" || type == "chest";
    if (is_furniture || (tile && std::ranges::count(solid, *tile) > 0))
        tileset.collisions[cell] = tiled::Collision::Solid;
}

bool has_fixtures(const Dungeon& dungeon) {
    if (!dungeon.written && dungeon.pack == Pack{}) return false;
    for (int index = 0; index < std::ssize(dungeon.rooms); ++index) {
        const Interior interior = interior_of(dungeon, index);
        for (const auto& row : interior.tiles) {
            if (std::ranges::max(row) > Tile::Spikes) return true;
        }
    }
    return false;
}

} // namespace
} // namespace burrowbound::dungeon

namespace burrowbound::tiled {

std::span<const SheetSpec* const> dungeon_sheets() {
    using namespace dungeon;
    static const std::array sheets{&look_sheets.at(0),
                                   &look_sheets.at(1),
                                   &look_sheets.at(2),
                                   &props_sheet,
                                   &enemy_sheet(),
                                   &boss_sheet(),
                                   &enemy_sheet(FigureSheet::Adventure),
                                   &boss_sheet(FigureSheet::Adventure),
                                   &fixture_sheet,
                                   &landmark_sheet};
    return sheets;
}

std::string_view thing_shown_by(const SheetSpec& sheet, int cell) {
    using namespace dungeon;
    for (const EnemyKind* kind : enemy_kinds()) {
        if (&sheet == &sheet_of(*kind) &&
            in_range(cell / sheet.columns - kind->art.row, 0, kind->art_rows() - 1)) {
            return kind->name;
        }
    }
    if (&sheet != &props_sheet) return {};
    for (const Item& item : all_items()) {
        if (in_range(cell - item.sprite, 0, item.sprites - 1)) return item.name;
    }
    if (in_range(cell - static_cast<int>(Prop::Lock), 0, key_designs)) return "lock";
    switch (static_cast<Prop>(std::min(cell, UINT8_MAX))) {
    case Prop::Pot: return "pot";
    case Prop::PushBlock: return "push_block";
    case Prop::Chest:
    case Prop::OpenChest: return "chest";
    case Prop::Switch:
    case Prop::PressedSwitch: return "switch";
    case Prop::GlintingSwitch: return "hidden_switch";
    default: return {};
    }
}

Map map_of(const Dungeon& dungeon) {
    const Rect used = dungeon::bounds_of(dungeon);
    Map map{{0, 0, used.width * dungeon::room_columns, used.height * dungeon::room_rows}};
    std::string json;
    write_dungeon_json(json, dungeon, DungeonDetail::PlanAndRules);
    map.properties = {{"seed", dungeon.seed.text()}, {dungeon_property, json}};
    // The last two sheets are no use to a classic floor.
    const auto sheets = dungeon_sheets();
    map.add_tilesets(sheets.first(sheets.size() - (dungeon::has_fixtures(dungeon) ? 0 : 2)));
    for (Tileset& tileset : map.tilesets) {
        for (int cell = 0; cell < tileset.columns * tileset.sheet->rows; ++cell)
            dungeon::label(tileset, cell);
    }
    map.add_layers({"ground", "toppers", "fixtures"});
    dungeon::DungeonPainter painter{dungeon, map};
    for (int index = 0; const Room& room : dungeon.rooms) {
        const Point cell = room.cell - used.corner();
        painter.paint_room(index++, {cell.x * dungeon::room_columns, cell.y * dungeon::room_rows});
    }
    return map;
}

} // namespace burrowbound::tiled
