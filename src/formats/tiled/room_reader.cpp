#include "formats/tiled/room_reader.hpp"

#include "base/limits.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "sim/dungeon/tuning.hpp"

namespace burrowbound::dungeon {
namespace {

class RoomReader {
public:
    RoomReader(const ExportedPlan& source, int known, const MapRoom& drawing, Point corner)
        : source_{source}, known_{known}, drawing_{drawing}, corner_{corner},
          before_{known == no_room ? Room{} : source.plan.rooms[known]} {
        read_terrain();
        // Pots and the chest come first, since an item on either is inside it.
        for (const MapThing& thing : drawing.things) {
            if (!Item::named(thing.type)) add_fixture(thing);
        }
        for (const MapThing& thing : drawing.things) {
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

    [[noreturn]] void fail_as_second(const MapThing& thing) const {
        fail(thing.type, thing.tile, "is the room's second, and it can have only one");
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

    void set_once(std::optional<Point>& place, const MapThing& thing) const {
        if (place) fail_as_second(thing);
        place = thing.tile;
    }

    /// The least is also the usual.
    int number_within(const MapThing& thing, std::string_view name, int least, int most) const {
        const int number = thing.number(name, least);
        if (!in_range(number, least, most)) {
            fail(thing.type, thing.tile,
                 fmt::format("needs a \"{}\" from {} to {}", name, least, most));
        }
        return number;
    }

    void add_fixture(const MapThing& thing) {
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
            const auto side = std::ranges::find_if(all_sides, [&](Side way) {
                return room.door(way) && door_tiles(way).contains(thing.tile);
            });
            if (side == all_sides.end()) fail(type, thing.tile, "is not on a door");
            room.door(*side).lock = key_number(thing, Prop::Lock, before_.door(*side).lock);
        } else if (type != "start") {
            fail("object " + json_string(type), thing.tile, "is nothing that a dungeon can hold");
        }
    }

    void add_item(const Item* item, const MapThing& thing) {
        Pickup pickup{item, centre_of(thing.tile)};
        if (item == items::key) {
            if (room.key != 0) fail_as_second(thing);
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
        const auto pot = std::ranges::find(interior.pots, thing.tile, &Stash::tile);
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
    KeyNumber key_number(const MapThing& thing, Prop first_design, int exported) const {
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
            const auto same = std::ranges::find(dealt.pots, pot.tile, &Stash::tile);
            if (!pot.item && same != dealt.pots.end()) pot.item = same->item;
        }
        for (const Pickup& gem : dealt.pickups) {
            const Point tile = tile_of(gem.position);
            if (interior.tile(tile) == dealt.tile(tile) &&
                std::ranges::count(drawing_.things, tile, &MapThing::tile) == 0) {
                add_to_room(interior.pickups, gem, "pickups");
            }
        }
    }

    const ExportedPlan& source_;
    int known_;
    const MapRoom& drawing_;
    Point corner_;
    Room before_;
    bool switch_hides_ = false;
    const MapThing* chest_ = nullptr;
};

} // namespace

std::pair<Room, Interior> read_map_room(const ExportedPlan& source, int known,
                                        const MapRoom& drawing, Point corner) {
    const RoomReader reader{source, known, drawing, corner};
    return {reader.room, reader.interior};
}

} // namespace burrowbound::dungeon
