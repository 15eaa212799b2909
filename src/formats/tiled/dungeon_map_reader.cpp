#include "formats/tiled/dungeon_map.hpp"

#include "base/limits.hpp"
#include "formats/dungeon_json.hpp"
#include "formats/dungeon_rules.hpp"
#include "formats/json_text.hpp"
#include "sheets/fixture_sheets.hpp"
#include "sim/dungeon/layout.hpp"
#include "sim/dungeon/tuning.hpp"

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

/// An object, or the picture of one that was painted on a tile layer.
struct Thing {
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
struct Drawing {
    std::array<std::array<std::optional<Tile>, room_columns>, room_rows> tiles{};
    std::vector<Thing> things;

    bool starts() const { return std::ranges::count(things, "start", &Thing::type) > 0; }
};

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

    ByCell<Drawing> rooms;
    /// How many tiles come from each look's sheet.
    std::array<std::int64_t, look_sheets.size()> looks{};

private:
    /// Makes `at` count from the room's corner.
    Drawing& room_holding(Point& at) {
        const auto down = [](int place, int size) { return place / size - int{place % size < 0}; };
        const Point cell{down(at.x, room_columns), down(at.y, room_rows)};
        at = at - corner_of(cell);
        if (rooms.size() > DungeonOptions::max_rooms) {
            refuse("a dungeon has at most {} rooms", DungeonOptions::max_rooms);
        }
        return rooms[cell];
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
            const auto tile = tile_shown_by(number);
            if (!tile) return false;
            Drawing& room = room_holding(at);
            room.tiles[at.y][at.x] = tile;
            return true;
        }
        if (sheet == &fixture_sheet || sheet == &landmark_sheet) {
            const auto tile = fixture_shown_by(*sheet, number);
            if (!tile) return false;
            Drawing& room = room_holding(at);
            room.tiles[at.y][at.x] = tile;
            return sheet == &fixture_sheet;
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
        Drawing& room = room_holding(at);
        room.things.push_back({type, at, sheet == &props_sheet ? number : no_cell,
                               object.properties, &map_.tile_properties(gid)});
        return false;
    }

    const tiled::Map& map_;
};

/// The dungeon that the map was exported from. It supplies only what a map does not show.
struct Export {
    Dungeon plan;
    KeyNumber boss_key = boss_key_of(plan);
    bool has_tool = rules_of(plan).tool != nullptr;
    int last_key = std::ranges::max(plan.rooms, {}, &Room::key).key;
};

class RoomReader {
public:
    /// `known` is the room's index in the export, or no_room for one that has been added.
    RoomReader(const Export& source, int known, const Drawing& drawing, Point corner)
        : source_{source}, known_{known}, drawing_{drawing}, corner_{corner},
          before_{known == no_room ? Room{} : source.plan.rooms[known]} {
        read_terrain();
        // Pots and the chest come first, since an item on either is inside it.
        for (const Thing& thing : drawing.things) {
            if (!Item::named(thing.type)) add_fixture(thing);
        }
        for (const Thing& thing : drawing.things) {
            if (const Item* item = Item::named(thing.type)) add_item(item, thing);
        }
        if (!room.boss) room.role = before_.role;
        interior.puzzle = puzzle_made_by(interior, room, source.has_tool);
        if (known != no_room && !source.plan.written) add_what_was_not_drawn();
        if (switch_hides_ && !interior.block_tile && !room.boss)
            interior.puzzle = Puzzle::ClearRoom;
        if (chest_ != nullptr) {
            const bool usual = room.key == 0 && !drawing.starts();
            room.treasure = chest_->number("treasure", usual ? 1 : 0) != 0;
        }
        if (room.boss && !interior.chest_tile && room.key == 0 && before_.boss) {
            // There is no chest to show these.
            room.key = before_.key;
            room.treasure = before_.treasure;
        }
        if (source.has_tool && known != no_room && chest_ == nullptr)
            room.treasure = before_.treasure;
        check_interior(interior, room, drawing.starts(), corner);
    }

    Room room;
    Interior interior;

private:
    [[noreturn]] void fail(std::string_view what, Point tile, std::string_view fault) const {
        refuse("the {} at ({}, {}) {}", what, corner_.x + tile.x, corner_.y + tile.y, fault);
    }

    void read_terrain() {
        using enum Tile;
        const auto drawn = [&](Point at) {
            const auto tile = drawing_.tiles[at.y][at.x];
            if (!tile)
                fail("tile", at, "is empty, but a room fills 20 by 10 tiles of the map's grid");
            return *tile == Wall ? Block : *tile == Door ? Floor : *tile;
        };
        for (const Side side : all_sides) {
            if (drawn(door_tiles(side).corner()) == Floor) {
                room.door(side) = {.leads_to = 0, .kind = before_.door(side).kind};
            }
        }
        interior = bare_interior(room);
        for (int y = 0; y < room_rows; ++y) {
            for (int x = 0; x < room_columns; ++x) {
                Tile& tile = interior.tiles[y][x];
                if (room_floor.contains({x, y})) {
                    const bool shaped = source_.has_tool && drawing_.tiles[y][x] == Wall;
                    tile = shaped ? Wall : drawn({x, y});
                } else if (drawn({x, y}) != (tile == Door ? Floor : Block)) {
                    fail("tile", {x, y},
                         "breaks the room's wall; a door takes the two tiles in the middle of a "
                         "side");
                }
            }
        }
    }

    void set_once(std::optional<Point>& place, const Thing& thing) const {
        if (place) fail(thing.type, thing.tile, "is the room's second, and it can have only one");
        place = thing.tile;
    }

    /// The least is also the usual.
    int number_within(const Thing& thing, std::string_view name, int least, int most) const {
        const int number = thing.number(name, least);
        if (!in_range(number, least, most)) {
            fail(thing.type, thing.tile,
                 fmt::format("needs a \"{}\" from {} to {}", name, least, most));
        }
        return number;
    }

    void add_fixture(const Thing& thing) {
        const std::string& type = thing.type;
        if (const EnemyKind* kind = EnemyKind::named(type)) {
            Post post = post_on(*kind, thing.tile);
            post.wave = number_within(thing, "wave", 0, Post::last_wave);
            post.elite = thing.number("elite", 0) != 0;
            post.coins = number_within(thing, "coins", 0, Post::most_coins);
            add_to_room(interior.enemies, post, "enemies");
            room.boss |= kind->floor_boss();
        } else if (type == "pot") {
            add_to_room(interior.pots, {thing.tile}, "pots");
        } else if (type == "switch" || type == "hidden_switch") {
            set_once(interior.switch_tile, thing);
            switch_hides_ = type != "switch";
        } else if (type == "push_block") {
            const bool second = interior.block_tile && !interior.all(Tile::Plate).empty();
            set_once(second ? interior.second_block_tile : interior.block_tile, thing);
        } else if (type == "fuse") {
            interior.fuse_ticks = number_within(thing, "ticks", 1, Interior::longest_fuse);
        } else if (type == "chest") {
            set_once(interior.chest_tile, thing);
            chest_ = &thing;
        } else if (type == "lock") {
            const auto* const side = std::ranges::find_if(all_sides, [&](Side way) {
                return room.door(way) && door_tiles(way).contains(thing.tile);
            });
            if (side == all_sides.end()) fail(type, thing.tile, "is not on a door");
            room.door(*side).lock = key_number(thing, Prop::Lock, before_.door(*side).lock);
        } else if (type != "start") {
            fail("object " + json_string(type), thing.tile, "is nothing that a dungeon can hold");
        }
    }

    void add_item(const Item* item, const Thing& thing) {
        Pickup pickup{item, centre_of(thing.tile)};
        if (item == items::key) {
            if (room.key != 0)
                fail("key", thing.tile, "is the room's second, and it can have only one");
            pickup.value = room.key = key_number(thing, Prop::Key, before_.key);
            if (thing.tile == interior.chest_tile) return;
        } else if (item == items::coin) {
            pickup.value = number_within(thing, "value", 1, tuning.huge_gem);
        } else if (item == items::gem) {
            pickup.value = thing.number("value", tuning.large_gem);
            if (thing.prop != no_cell &&
                (thing.prop != cell_of(pickup, 0) || !thing.has("value"))) {
                pickup.value = gem_sizes.at(thing.prop - item->sprite);
            }
        }
        auto* const pot = std::ranges::find(interior.pots, thing.tile, &Stash::tile);
        const bool small = pickup.value == (item == items::gem ? tuning.small_gem : 1) ||
                           (item != items::gem && item != items::coin);
        if (thing.tile == interior.chest_tile && !interior.treasure.item && source_.has_tool) {
            interior.treasure = {item, {}, pickup.value};
        } else if (interior.tile(thing.tile) == Tile::Earth && small && !item->precious) {
            add_to_room(interior.buried, {thing.tile, item}, "buried things");
        } else if (pot != interior.pots.end() && !pot->item && small) {
            pot->item = item;
        } else {
            add_to_room(interior.pickups, pickup, "pickups");
        }
    }

    /// Replace Tile leaves the property "number" behind, so the picture overrules a number that is
    /// still as it was exported.
    KeyNumber key_number(const Thing& thing, Prop first_design, int exported) const {
        const int typed = thing.number("number", exported);
        const bool stale = exported != 0 ? typed == exported : typed <= source_.last_key;
        const auto shown = [&](int number) {
            return thing.prop ==
                   static_cast<int>(first_design) + key_design(number, source_.boss_key);
        };
        if (thing.prop != no_cell && stale && (typed < 1 || !shown(typed))) {
            int number = 1;
            while (number < max_locks && !shown(number)) ++number;
            return static_cast<KeyNumber>(number);
        }
        if (!in_range(typed, 1, max_locks)) {
            fail(thing.type, thing.tile, fmt::format("needs a \"number\" from 1 to {}", max_locks));
        }
        return static_cast<KeyNumber>(typed);
    }

    /// A map whose dungeon has no rules shows no gems, nor what pots hold, nor which switch hides.
    void add_what_was_not_drawn() {
        const Interior dealt = deal_interior(source_.plan, known_);
        switch_hides_ |= dealt.puzzle == Puzzle::ClearRoom && interior.puzzle == Puzzle::InTheOpen;
        for (Stash& pot : interior.pots) {
            const auto* const same = std::ranges::find(dealt.pots, pot.tile, &Stash::tile);
            if (!pot.item && same != dealt.pots.end()) pot.item = same->item;
        }
        for (const Pickup& gem : dealt.pickups) {
            const Point tile = tile_of(gem.position);
            if (interior.tile(tile) == dealt.tile(tile) &&
                std::ranges::count(drawing_.things, tile, &Thing::tile) == 0) {
                add_to_room(interior.pickups, gem, "pickups");
            }
        }
    }

    const Export& source_;
    int known_;
    const Drawing& drawing_;
    Point corner_;
    Room before_;
    bool switch_hides_ = false;
    const Thing* chest_ = nullptr;
};

struct Placed {
    /// Among the map's rooms.
    Point cell;
    int known = no_room;
};

/// The start, then the rooms of the export in its order, then the new ones. Sets `shift` to what
/// turns a cell of the map into one of the dungeon.
std::vector<Placed> order_rooms(const ByCell<Drawing>& drawn, const Dungeon& plan, Point& shift) {
    std::vector<Point> starts;
    for (const auto& [cell, drawing] : drawn) {
        if (drawing.starts()) starts.push_back(cell);
        if (drawing.tiles != Drawing{}.tiles) continue;
        const Thing& stray = drawing.things.front();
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
    const Export source{within("the property \"dungeon\"",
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
            const RoomReader reader{source, placed.known, survey.rooms.at(placed.cell),
                                    corner_of(placed.cell)};
            dungeon.rooms.push_back(reader.room);
            dungeon.rooms.back().cell = cell;
            written.interiors.emplace_back(reader.interior);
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
