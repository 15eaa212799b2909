#include "formats/dungeon_interior_json.hpp"

#include "base/enum_names.hpp"
#include "formats/dungeon_rules.hpp"
#include "formats/json_text.hpp"
#include "sim/dungeon/layout.hpp"
#include "sim/dungeon/tuning.hpp"

namespace burrowbound {
namespace dungeon {
namespace {

struct Furniture {
    std::string_view name;
    std::optional<Point> Interior::* tile;
};

constexpr std::array<Furniture, 4> furniture{{{"switch", &Interior::switch_tile},
                                              {"block", &Interior::block_tile},
                                              {"second_block", &Interior::second_block_tile},
                                              {"chest", &Interior::chest_tile}}};

/// Leaves the object open. A place counts from the top left of `rows`.
void open_place(std::string& out, Point tile) {
    append_short(out, FMT_COMPILE(R"({{"x":{},"y":{})"), tile.x - room_floor.x,
                 tile.y - room_floor.y);
}

Point read_place(JsonField json) {
    return room_floor.corner() + Point{json["x"].integer(0, room_floor.width - 1),
                                       json["y"].integer(0, room_floor.height - 1)};
}

void append_rows(std::string& out, const Interior& interior) {
    append_json_array(out, rows_of(interior),
                      [&](const std::string& row) { out += '"' + row + '"'; });
}

void read_rows(JsonField json, Interior& interior) {
    if (json.size() != room_floor.height)
        json.fail(fmt::format("must hold {} rows", room_floor.height));
    for (int y = 0; y < room_floor.height; ++y) {
        const JsonField row = json.at(y);
        const std::string& marks = row.text();
        for (int x = 0; x < std::min<std::ptrdiff_t>(std::ssize(marks), room_floor.width); ++x) {
            const Tile tile = tile_drawn_as(marks[x]);
            if (mark_of(tile) != marks[x]) {
                row.fail(fmt::format("has a mark that is no tile's at ({}, {})", x, y));
            }
            interior.tiles[room_floor.y + y][room_floor.x + x] = tile;
        }
        if (marks.size() != room_floor.width) {
            row.fail(fmt::format("must be {} tiles long, not {}", room_floor.width, marks.size()));
        }
    }
}

const Item* read_item(JsonField json) {
    return &all_items()[json.place_among(all_items(), &Item::name)];
}

Stash read_pot(JsonField json) {
    const auto holds = json.find("holds");
    return {read_place(json), holds && holds->text() != "none" ? read_item(*holds) : nullptr};
}

Post read_post(JsonField json) {
    Post post = post_on(*enemy_kinds()[json["name"].place_among(enemy_kinds(), &EnemyKind::name)],
                        read_place(json));
    if (const auto wave = json.find("wave")) post.wave = wave->integer(0, Post::last_wave);
    if (const auto coins = json.find("coins")) post.coins = coins->integer(0, Post::most_coins);
    post.elite = json.flag_or("elite", false);
    return post;
}

Pickup read_pickup(JsonField json, const Room& room) {
    Pickup pickup{read_item(json["item"]), centre_of(read_place(json))};
    if (pickup.item == items::gem) pickup.value = json.integer_or("value", tuning.large_gem);
    if (pickup.item == items::key) pickup.value = json.integer_or("value", room.key);
    if (pickup.item == items::coin) pickup.value = json.integer_or("value", 1);
    return pickup;
}

Pickup read_treasure(JsonField chest) {
    const auto holds = chest.find("holds");
    if (!holds) return {};
    const auto value = chest.find("value");
    const Pickup treasure{read_item(*holds), {}, value ? value->integer(0, tuning.huge_gem) : 0};
    if (treasure.item == items::key) holds->fail("cannot be a key: the room's \"key\" gives that");
    return treasure;
}

void append_stashes(std::string& out, std::span<const Stash> stashes) {
    append_json_array(out, stashes, [&](const Stash& stash) {
        open_place(out, stash.tile);
        if (stash.item) append_short(out, FMT_COMPILE(R"(,"holds":"{}")"), stash.item->name);
        out += '}';
    });
}

template <class List, class Read>
void read_list(JsonField room, std::string_view name, List& list, Read read) {
    const auto json = room.find(name);
    if (!json) return;
    list.clear();
    json->for_each([&](JsonField thing) { add_to_room(list, read(thing), name); });
}

Interior read_inside(JsonField json, const Dungeon& dungeon, int room_index) {
    const Room& room = dungeon.rooms[room_index];
    const auto rows = json.find("rows");
    Interior interior = rows ? bare_interior(room) : deal_interior(dungeon, room_index);
    if (rows) read_rows(*rows, interior);
    for (const auto& [name, tile] : furniture) {
        if (const auto place = json.find(name)) interior.*tile = read_place(*place);
    }
    if (const auto chest = json.find("chest")) interior.treasure = read_treasure(*chest);
    if (const auto fuse = json.find("fuse_ticks")) {
        interior.fuse_ticks = fuse->integer(1, Interior::longest_fuse);
    }
    read_list(json, "pots", interior.pots, read_pot);
    read_list(json, "buried", interior.buried, read_pot);
    read_list(json, "enemies", interior.enemies, read_post);
    read_list(json, "pickups", interior.pickups,
              [&](JsonField thing) { return read_pickup(thing, room); });
    if (const auto puzzle = json.find("puzzle")) {
        interior.puzzle = puzzle->choice<Puzzle>();
    } else if (rows || interior.block_tile) {
        interior.puzzle = puzzle_made_by(interior, room, rules_of(dungeon).tool != nullptr);
    }
    if (const auto role = json.find("role")) {
        const bool boss = role->choice<RoomRole>() == RoomRole::Boss;
        if (boss != room.boss) role->fail("disagrees with the room's \"boss\"");
    }
    check_interior(interior, room, room_index == 0, Point{} - room_floor.corner());
    return interior;
}

} // namespace
} // namespace dungeon

void append_floor_rules(std::string& out, const dungeon::FloorRules& rules) {
    out += fmt::format(
        R"(,"rules":{{"title":{},"look":"{}","roam_ticks":{},"heart_drop_percent":{},"last":{})",
        json_string(rules.title), floor_look_names.at(rules.look), rules.roam_ticks,
        rules.heart_drop_percent, rules.last);
    if (rules.tool) out += fmt::format(R"(,"tool":"{}")", rules.tool->name);
    out += '}';
}

dungeon::FloorRules read_floor_rules(JsonField json, dungeon::FloorRules rules) {
    rules.title = json.text_or("title", rules.title);
    if (const auto tool = json.find("tool")) {
        rules.tool = dungeon::Item::named(
            dungeon::gate_tool_names[tool->place_among(dungeon::gate_tool_names)]);
    }
    rules.last = json.flag_or("last", rules.last);
    if (const auto look = json.find("look")) {
        rules.look = static_cast<int>(look->place_among(floor_look_names));
    }
    if (const auto ticks = json.find("roam_ticks"))
        rules.roam_ticks = ticks->integer(1, dungeon::FloorRules::longest_roam);
    if (const auto percent = json.find("heart_drop_percent"))
        rules.heart_drop_percent = percent->integer(0, 100);
    return rules;
}

void append_interior(std::string& out, const Dungeon& dungeon, int room_index) {
    using namespace dungeon;
    const Interior interior = interior_of(dungeon, room_index);
    append_short(out, FMT_COMPILE(R"(,"role":"{}","rows":)"),
                 enum_name(role_of(dungeon, room_index)));
    append_rows(out, interior);
    append_short(out, FMT_COMPILE(R"(,"puzzle":"{}")"), enum_name(interior.puzzle));
    for (const auto& [name, tile] : furniture) {
        const std::optional<Point>& place = interior.*tile;
        if (!place) continue;
        append_short(out, FMT_COMPILE(R"(,"{}":)"), name);
        open_place(out, *place);
        if (const Pickup& treasure = interior.treasure;
            treasure.item && tile == &Interior::chest_tile) {
            append_short(out, FMT_COMPILE(R"(,"holds":"{}","value":{})"), treasure.item->name,
                         treasure.value);
        }
        out += '}';
    }
    if (interior.fuse_ticks > 0) {
        append_short(out, FMT_COMPILE(R"(,"fuse_ticks":{})"), interior.fuse_ticks);
    }
    if (!interior.buried.empty()) {
        out += R"(,"buried":)";
        append_stashes(out, interior.buried);
    }
    out += R"(,"pots":)";
    append_stashes(out, interior.pots);
    out += R"(,"enemies":)";
    append_json_array(out, interior.enemies, [&](const Post& post) {
        open_place(out, tile_of(post.position));
        append_short(out, FMT_COMPILE(R"(,"name":"{}")"), post.kind->name);
        if (post.wave != 0) append_short(out, FMT_COMPILE(R"(,"wave":{})"), post.wave);
        if (post.coins != 0) append_short(out, FMT_COMPILE(R"(,"coins":{})"), post.coins);
        out += post.elite ? R"(,"elite":true})" : "}";
    });
    out += R"(,"pickups":)";
    append_json_array(out, interior.pickups, [&](const Pickup& pickup) {
        open_place(out, tile_of(pickup.position));
        append_short(out, FMT_COMPILE(R"(,"item":"{}")"), pickup.item->name);
        if (pickup.item == items::gem || pickup.item == items::coin)
            append_short(out, FMT_COMPILE(R"(,"value":{})"), pickup.value);
        out += '}';
    });
}

std::optional<dungeon::Interior> read_interior(JsonField json, const Dungeon& dungeon,
                                               int room_index) {
    constexpr std::array members{"rows",   "puzzle",       "switch",    "block",
                                 "chest",  "pots",         "enemies",   "pickups",
                                 "buried", "second_block", "fuse_ticks"};
    if (std::ranges::none_of(members,
                             [&](const char* name) { return json.find(name).has_value(); })) {
        return std::nullopt;
    }
    return within(room_at(dungeon.rooms[room_index].cell),
                  [&] { return dungeon::read_inside(json, dungeon, room_index); });
}

} // namespace burrowbound
