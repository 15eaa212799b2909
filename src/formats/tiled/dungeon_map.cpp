#include "formats/tiled/dungeon_map.hpp"

#include "formats/dungeon_json.hpp"
#include "formats/refuse.hpp"

#include <algorithm>

namespace burrowbound::tiled {
namespace {

using dungeon::Prop;

constexpr const char* dungeon_property = "dungeon";

Rect area_of(const Dungeon& dungeon) {
    const Rect used = dungeon::bounds_of(dungeon);
    return {0, 0, used.width * dungeon::room_columns, used.height * dungeon::room_rows};
}

class DungeonPainter {
public:
    DungeonPainter(const Dungeon& dungeon, Map& map)
        : dungeon_{dungeon}, map_{map}, boss_key_{dungeon::boss_key_of(dungeon)},
          first_look_gid_{map.gid(dungeon_sheets.at(dungeon::rules_of(dungeon).look), 0)} {}

    void paint_room(int index, Point corner) {
        corner_ = corner;
        const dungeon::Interior interior = dungeon::interior_of(dungeon_, index);
        const dungeon::RoomTiles tiles = dungeon::room_tiles(dungeon_, index, interior);
        for (const dungeon::Layer layer : dungeon::all_layers) paint_layer(tiles, layer);
        if (index == 0) add("start", std::nullopt, dungeon::room_floor.centre());
        add_contents(interior, dungeon_.rooms[index]);
    }

private:
    void paint_layer(const dungeon::RoomTiles& tiles, dungeon::Layer layer) {
        for (int y = 0; y < dungeon::room_rows; ++y) {
            for (int x = 0; x < dungeon::room_columns; ++x) {
                const int cell = tiles.cell(layer, {x, y});
                if (cell == dungeon::no_cell) continue;
                map_.layers[index_of(layer)].at(corner_ + Point{x, y}) = first_look_gid_ + cell;
            }
        }
    }

    void add_contents(const dungeon::Interior& interior, const Room& room) {
        if (interior.switch_tile) add("switch", Prop::Switch, *interior.switch_tile);
        if (interior.block_tile) add("push_block", Prop::PushBlock, *interior.block_tile);
        for (const dungeon::Stash pot : interior.pots) add("pot", Prop::Pot, pot.tile);
        if (interior.chest_tile) {
            add("chest", Prop::Chest, *interior.chest_tile);
            if (room.key != 0) add_numbered("key", Prop::Key, room.key, *interior.chest_tile);
        }
        for (const dungeon::Post& enemy : interior.enemies) {
            add(enemy.kind->name, std::nullopt, dungeon::tile_of(enemy.position));
        }
        for (const Side side : all_sides) {
            const KeyNumber lock = room.door(side).lock;
            if (lock != 0)
                add_numbered("lock", Prop::Lock, lock, dungeon::door_tiles(side).corner());
        }
    }

    void add(std::string_view type, std::optional<Prop> prop, Point tile) {
        const Gid gid = prop ? map_.gid(&dungeon::props_sheet, static_cast<int>(*prop)) : 0;
        map_.objects.push_back({std::string{type}, gid, corner_ + tile});
    }

    void add_numbered(std::string_view type, Prop first_design, KeyNumber number, Point tile) {
        add(type, first_design, tile);
        map_.objects.back().gid += dungeon::key_design(number, boss_key_);
        map_.objects.back().properties["number"] = int{number};
    }

    const Dungeon& dungeon_;
    Map& map_;
    KeyNumber boss_key_;
    Gid first_look_gid_;
    Point corner_;
};

bool shows(const Map& map, const Dungeon& dungeon) {
    // The size comes first, so that a small file cannot ask for a huge map to be drawn.
    if (map.layers.empty() || map.layers.front().area != area_of(dungeon)) return false;
    const Map expected = map_of(dungeon);
    return map.layers == expected.layers && map.objects == expected.objects;
}

} // namespace

Map map_of(const Dungeon& dungeon) {
    const Rect used = dungeon::bounds_of(dungeon);
    Map map{area_of(dungeon)};
    std::string json;
    write_dungeon_json(json, dungeon);
    map.properties = {{"seed", dungeon.seed.text()}, {dungeon_property, json}};
    map.add_tilesets(dungeon_sheets);
    map.add_layers({"ground", "toppers", "fixtures"});
    DungeonPainter painter{dungeon, map};
    for (int index = 0; const Room& room : dungeon.rooms) {
        const Point cell = room.cell - used.corner();
        painter.paint_room(index++, {cell.x * dungeon::room_columns, cell.y * dungeon::room_rows});
    }
    return map;
}

std::optional<Dungeon> dungeon_of(const Map& map) {
    const std::string json = text_property(map.properties, dungeon_property);
    if (json.empty()) return std::nullopt;
    Dungeon dungeon = within("the property \"dungeon\"",
                             [&] { return read_dungeon_json(JsonTree{json}.root()); });
    if (!shows(map, dungeon)) {
        refuse("this dungeon's map has been edited or is from another release, and its rooms can "
               "only come from its seed; to change a dungeon, edit its --format json");
    }
    return dungeon;
}

} // namespace burrowbound::tiled
