#pragma once

#include "formats/dungeon_rules.hpp"
#include "formats/tiled/map.hpp"
#include "sheets/dungeon_sheets.hpp"
#include "sim/dungeon/layout.hpp"

#include <algorithm>
#include <utility>

/// From what a Tiled map shows of one room to that room and its interior.
namespace burrowbound::dungeon {

/// An object, or the picture of one that was painted on a tile layer.
struct MapThing {
    std::string type;
    /// Within its room.
    Point tile;
    /// Its cell in the sheet of props, if it is shown by one.
    int prop = no_cell;
    tiled::Properties own;
    const tiled::Properties* inherited = nullptr;

    bool has(std::string_view name) const {
        return own.contains(name) || inherited->contains(name);
    }
    int number(std::string_view name, int fallback) const {
        return tiled::number_property(own.contains(name) ? own : *inherited, name, fallback);
    }
};

/// What the map shows in the space of one room.
struct MapRoom {
    std::array<std::array<std::optional<Tile>, room_columns>, room_rows> tiles{};
    std::vector<MapThing> things;

    bool starts() const { return std::ranges::count(things, "start", &MapThing::type) > 0; }
};

/// The dungeon that the map was exported from. It supplies only what a map does not show.
struct ExportedPlan {
    Dungeon plan;
    KeyNumber boss_key = boss_key_of(plan);
    bool has_tool = rules_of(plan).tool != nullptr;
    int last_key = std::ranges::max(plan.rooms, {}, &Room::key).key;
};

/// `known` is the room's index in the export, or no_room for one that has been added. `corner` is
/// its first tile in the map. Throws InputError, naming the tile, for what cannot be played.
std::pair<Room, Interior> read_map_room(const ExportedPlan& source, int known,
                                        const MapRoom& drawing, Point corner);

} // namespace burrowbound::dungeon
