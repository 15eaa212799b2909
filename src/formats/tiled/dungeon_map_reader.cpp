#include "formats/tiled/dungeon_map.hpp"

#include "base/limits.hpp"
#include "formats/dungeon_json.hpp"
#include "formats/dungeon_rules.hpp"
#include "formats/json_text.hpp"
#include "formats/tiled/room_reader.hpp"
#include "sheets/fixture_sheets.hpp"
#include "sim/dungeon/layout.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace burrowbound::dungeon {
namespace {

struct ReadingOrder {
    bool operator()(Point a, Point b) const { return std::pair{a.y, a.x} < std::pair{b.y, b.x}; }
};

template <class T>
using ByCell = std::map<Point, T, ReadingOrder>;

constexpr Point corner_of(Point cell) { return {cell.x * room_columns, cell.y * room_rows}; }

/// Sorts all that a map shows into rooms. What is drawn later covers what was drawn before.
class MapSurvey {
public:
    explicit MapSurvey(const tiled::Map& map) : map_{map} {
        for (const tiled::Layer& layer : map.layers) {
            if (layer.off_grid && !layer.scenery) layer.refuse_offset();
            const tiled::Object painted{.layer = layer};
            layer.each_tile([&](Point at, tiled::Gid gid) { see(at, gid, painted); });
        }
        for (const tiled::Object& object : map.objects) {
            // Terrain fills all that it is stretched over.
            if (!see(object.cell, object.gid, object)) continue;
            for (const Point at : object.cover) see(at, object.gid, object);
        }
    }

    ByCell<MapRoom> rooms;
    /// How many tiles come from each look's sheet.
    std::array<std::int64_t, look_sheets.size()> looks{};

private:
    /// Makes `at` count from the room's corner.
    MapRoom& room_holding(Point& at) {
        const auto down = [](int place, int size) { return place / size - int{place % size < 0}; };
        const Point cell{down(at.x, room_columns), down(at.y, room_rows)};
        at = at - corner_of(cell);
        if (rooms.size() > DungeonOptions::max_rooms) {
            refuse("a dungeon has at most {} rooms", DungeonOptions::max_rooms);
        }
        return rooms[cell];
    }

    /// False if there is nothing to lay.
    bool lay(std::optional<Tile> tile, Point at) {
        if (!tile) return false;
        MapRoom& room = room_holding(at);
        room.tiles[at.y][at.x] = tile;
        return true;
    }

    /// True for terrain.
    bool see(Point at, tiled::Gid gid, const tiled::Object& object) {
        const tiled::Tileset* const tileset = map_.tileset_of(gid);
        const SheetSpec* const sheet = tileset ? tileset->sheet : nullptr;
        const int number = tileset ? static_cast<int>(gid - tileset->first_gid) : no_cell;
        if (object.layer.scenery) return false;
        for (std::size_t look = 0; look < looks.size(); ++look) {
            if (sheet != &look_sheets[look]) continue;
            ++looks[look];
            return lay(tile_shown_by(number), at);
        }
        if (sheet == &fixture_sheet || sheet == &landmark_sheet) {
            return lay(fixture_shown_by(*sheet, number), at) && sheet == &fixture_sheet;
        }
        // Replace Tile leaves an object its old type, so a picture of ours counts for more.
        std::string type = tiled::plain_name(object.type);
        if (sheet) {
            type = tiled::thing_shown_by(*sheet, number);
        } else if (tileset && type.empty() && tileset->types.contains(number)) {
            type = tiled::plain_name(tileset->types.at(number));
        }
        if (type.empty()) {
            refuse("what is at ({}, {}) has no meaning in a dungeon; in Tiled, use another tile, "
                   "give it a type such as pot, or name its layer scenery",
                   at.x, at.y);
        }
        MapRoom& room = room_holding(at);
        room.things.push_back({type, at, sheet == &props_sheet ? number : no_cell,
                               object.properties, &map_.tile_properties(gid)});
        return false;
    }

    const tiled::Map& map_;
};

struct Placed {
    /// Among the map's rooms.
    Point cell;
    int known = no_room;
};

/// The start, then the rooms of the export in its order, then the new ones. Sets `shift` to what
/// turns a cell of the map into one of the dungeon.
std::vector<Placed> order_rooms(const ByCell<MapRoom>& drawn, const Dungeon& plan, Point& shift) {
    std::vector<Point> starts;
    for (const auto& [cell, drawing] : drawn) {
        if (drawing.starts()) starts.push_back(cell);
        if (drawing.tiles != MapRoom{}.tiles) continue;
        const MapThing& stray = drawing.things.front();
        const Point at = corner_of(cell) + stray.tile;
        refuse("the {} at ({}, {}) is outside every room", json_string(stray.type), at.x, at.y);
    }
    if (starts.size() != 1)
        refuse("one room must hold the object \"start\", and {} do", starts.size());

    // A map that was resized at its top or left has moved all its rooms, and the start with them.
    const auto matches = [&](Point by) {
        return std::ranges::count_if(
            plan.rooms, [&](const Room& room) { return drawn.contains(room.cell - by); });
    };
    shift = std::ranges::max({bounds_of(plan).corner(), plan.start() - starts[0]}, {}, matches);

    ByCell<int> known;
    for (int index = 0; const Room& room : plan.rooms) known[room.cell - shift] = index++;
    std::vector<Placed> order;
    for (const auto& [cell, drawing] : drawn) {
        order.push_back({cell, known.contains(cell) ? known[cell] : no_room});
        shift = {std::max(shift.x, -cell.x), std::max(shift.y, -cell.y)};
    }
    std::ranges::sort(order, {}, [&](const Placed& room) {
        return std::tuple{room.cell != starts[0], room.known == no_room, room.known, room.cell.y,
                          room.cell.x};
    });
    return order;
}

/// A lock that is drawn on either side of a door locks both.
void lock_both_sides(Dungeon& dungeon) {
    ByCell<Room*> rooms;
    for (Room& room : dungeon.rooms) rooms[room.cell] = &room;
    for (Room& room : dungeon.rooms) {
        for (const Side side : all_sides) {
            const auto next = rooms.find(room.cell + offset(side));
            if (next == rooms.end() || !room.door(side) || room.door(side).lock != 0) continue;
            room.door(side).lock = next->second->door(opposite(side)).lock;
        }
    }
}

/// Whether its pack would give the dungeon just this.
bool is_as_dealt(const Dungeon& dungeon, const Written& written) {
    if (written.rules != rules_of(dungeon) || dungeon.stage > dungeon.pack.floor_count())
        return false;
    for (int index = 0; const auto& interior : written.interiors) {
        Interior dealt = deal_interior(dungeon, index++);
        dealt.layout = {};
        if (dealt != interior) return false;
    }
    return true;
}

} // namespace
} // namespace burrowbound::dungeon

namespace burrowbound::tiled {

std::optional<Dungeon> dungeon_of(const Map& map, const Pack& pack) {
    using namespace dungeon;
    const std::string json = text_property(map.properties, dungeon_property);
    if (json.empty()) return std::nullopt;
    const ExportedPlan source{within("the property \"dungeon\"",
                                     [&] { return read_dungeon_json(JsonTree{json}.root()); })};
    const MapSurvey survey{map};
    Point shift;
    const std::vector<Placed> order = order_rooms(survey.rooms, source.plan, shift);
    const auto name_room = [&](Point cell) {
        const Point corner = corner_of(cell - shift);
        return fmt::format("the room at ({}, {}), from tile ({}, {})", cell.x, cell.y, corner.x,
                           corner.y);
    };

    Dungeon dungeon{source.plan.seed, source.plan.stage, source.plan.grid, {}, pack};
    Written written{rules_of(source.plan.written ? source.plan : dungeon)};
    written.rules->look =
        static_cast<int>(std::ranges::max_element(survey.looks) - survey.looks.begin());
    for (const Placed& placed : order) {
        const Point cell = placed.cell + shift;
        dungeon.grid = std::max({dungeon.grid, cell.x + 1, cell.y + 1});
        within(name_room(cell), [&] {
            const auto [room, interior] = read_map_room(
                source, placed.known, survey.rooms.at(placed.cell), corner_of(placed.cell));
            dungeon.rooms.push_back(room);
            dungeon.rooms.back().cell = cell;
            written.interiors.emplace_back(interior);
        });
    }
    require_within("the side of a dungeon's grid", dungeon.grid, 1, DungeonOptions::max_grid);
    lock_both_sides(dungeon);
    join_rooms(dungeon, name_room);
    if (!is_as_dealt(dungeon, written))
        dungeon.written = std::make_shared<const Written>(std::move(written));
    return dungeon;
}

} // namespace burrowbound::tiled
