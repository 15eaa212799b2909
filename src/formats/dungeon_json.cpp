#include "formats/dungeon_json.hpp"

#include "base/enum_names.hpp"
#include "formats/dungeon_interior_json.hpp"
#include "formats/dungeon_rules.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "formats/visited_cells.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

void append_json_point(std::string& out, Point point) {
    append_short(out, FMT_COMPILE(R"({{"x":{},"y":{}}})"), point.x, point.y);
}

void append_json_doors(std::string& out, const Room& room) {
    out += '[';
    for (const Side side : all_sides) {
        if (!room.door(side)) continue;
        append_short(out, FMT_COMPILE(R"({{"side":"{}","lock":{})"), enum_name(side),
                     int{room.door(side).lock});
        if (const DoorKind kind = room.door(side).kind; kind != DoorKind::Plain) {
            append_short(out, FMT_COMPILE(R"(,"kind":"{}")"), enum_name(kind));
        }
        out += "},";
    }
    if (out.back() == ',') out.pop_back();
    out += ']';
}

KeyNumber read_key_number(JsonField json, std::string_view key) {
    const auto number = json.find(key);
    return number ? static_cast<KeyNumber>(number->integer(0, max_locks)) : KeyNumber{0};
}

/// Its doors lead to room 0 until join_rooms finds where they go.
Room read_json_room(JsonField json, int grid) {
    Room room;
    room.cell = {json["x"].integer(0, grid - 1), json["y"].integer(0, grid - 1)};
    room.key = read_key_number(json, "key");
    room.boss = json.flag_or("boss", false);
    room.treasure = json.flag_or("treasure", false);
    json["doors"].for_each([&](JsonField door) {
        Doorway& doorway = room.door(door["side"].choice<Side>());
        if (doorway) door.fail("is a second door on the same side");
        doorway = {0, read_key_number(door, "lock")};
        if (const auto kind = door.find("kind")) {
            doorway.kind = kind->choice<DoorKind>();
        }
    });
    if (const auto named = json.find("role")) {
        const auto role = named->choice<RoomRole>();
        if (role > RoomRole::Boss) room.role = role;
    }
    return room;
}

/// `start` is the place in the file of the room that the dungeon has first.
std::shared_ptr<const dungeon::Written> read_written(JsonField json, Dungeon& dungeon, int start) {
    dungeon::Written written;
    if (const auto rules = json.find("rules"))
        written.rules = read_floor_rules(*rules, dungeon::rules_of(dungeon));
    // What a room leaves out may follow from the rules.
    dungeon.written = std::make_shared<const dungeon::Written>(written);
    const JsonField rooms = json["rooms"];
    for (int index = 0; index < std::ssize(dungeon.rooms); ++index) {
        const int in_file = index == 0 ? start : index - int{index <= start};
        if (auto interior = read_interior(rooms.at(in_file), dungeon, index)) {
            written.interiors.resize(dungeon.rooms.size());
            written.interiors[index] = interior;
        }
    }
    if (!written.rules && written.interiors.empty()) return nullptr;
    return std::make_shared<const dungeon::Written>(std::move(written));
}

} // namespace

void write_dungeon_json(std::string& out, const Dungeon& dungeon, DungeonDetail detail,
                        std::string_view hero) {
    if (detail == DungeonDetail::AsNeeded && (dungeon.written || dungeon.pack != Pack{}))
        detail = DungeonDetail::Everything;
    const bool extended = detail == DungeonDetail::Everything || !hero.empty();
    append_short(out, FMT_COMPILE(R"({{"version":{},"kind":"dungeon","seed":)"),
                 extended ? extended_stage_version : json_version);
    out += json_seed(dungeon.seed);
    append_short(out, FMT_COMPILE(R"(,"stage":{},"grid":{},"start":)"), dungeon.stage,
                 dungeon.grid);
    append_json_point(out, dungeon.start());
    if (detail != DungeonDetail::AsNeeded) append_floor_rules(out, dungeon::rules_of(dungeon));
    out += R"(,"rooms":)";
    append_json_array(out, dungeon.rooms, [&](const Room& room) {
        append_short(out,
                     FMT_COMPILE(R"({{"x":{},"y":{},"key":{},"boss":{},"treasure":{},"doors":)"),
                     room.cell.x, room.cell.y, int{room.key}, room.boss, room.treasure);
        append_json_doors(out, room);
        if (detail == DungeonDetail::Everything) {
            append_interior(out, dungeon, static_cast<int>(&room - dungeon.rooms.data()));
        } else if (room.role != RoomRole::Room) {
            append_short(out, FMT_COMPILE(R"(,"role":"{}")"), enum_name(room.role));
        }
        out += '}';
    });
    if (!hero.empty()) out += R"(,"hero":)" + json_string(hero);
    out += '}';
}

Dungeon read_dungeon_json(JsonField json, const Pack& pack) {
    Dungeon dungeon{.pack = pack};
    if (const auto seed = json.find("seed")) dungeon.seed = seed->seed();
    if (const auto stage = json.find("stage"))
        dungeon.stage =
            stage->integer(1, json.find("rules") ? Pack::max_stages : dungeon.pack.floor_count());
    dungeon.grid = json["grid"].integer(1, DungeonOptions::max_grid);
    const JsonField rooms = json["rooms"];
    if (rooms.size() == 0 || rooms.size() > DungeonOptions::max_rooms) {
        rooms.fail(fmt::format("must hold from 1 to {} rooms", DungeonOptions::max_rooms));
    }
    rooms.for_each(
        [&](JsonField room) { dungeon.rooms.push_back(read_json_room(room, dungeon.grid)); });
    auto first = dungeon.rooms.begin();
    if (const auto start = json.find("start")) {
        first = std::ranges::find(dungeon.rooms, start->point(), &Room::cell);
        if (first == dungeon.rooms.end()) start->fail("is not at a room");
        std::rotate(dungeon.rooms.begin(), first, first + 1);
    }
    join_rooms(dungeon);
    dungeon.written = read_written(json, dungeon, static_cast<int>(first - dungeon.rooms.begin()));
    return dungeon;
}

void write_step_json(std::string& out, const DungeonGenerator& generator, int step) {
    const Dungeon& dungeon = generator.dungeon();
    out += R"({"seed":)" + json_seed(dungeon.seed);
    append_short(out, FMT_COMPILE(R"(,"step":{},"phase":"{}","current":)"), step,
                 name(generator.phase()));
    append_json_point(out, generator.current());
    const VisitedCells visited{generator};
    append_short(out, FMT_COMPILE(R"(,"head":{},"queue":)"), visited.head);
    append_json_array(out, visited.cells, [&](Point cell) { append_json_point(out, cell); });
    if (generator.phase() == Phase::Push) {
        out += R"(,"attempts":)";
        append_json_array(out, generator.attempts(), [&](Attempt attempt) {
            append_short(out, FMT_COMPILE(R"({{"side":"{}","fate":"{}"}})"), name(attempt.side),
                         name(attempt.fate));
        });
        if (const auto regrown = generator.regrown()) {
            out += R"(,"regrown":)";
            append_json_point(out, *regrown);
        }
    } else if (generator.phase() == Phase::Doorways) {
        out += R"(,"doors":)";
        append_json_doors(out, *std::ranges::find(dungeon.rooms, generator.current(), &Room::cell));
    } else if (generator.phase() > Phase::Doorways) {
        out += R"(,"dungeon":)";
        write_dungeon_json(
            out, dungeon, generator.done() ? DungeonDetail::AsNeeded : DungeonDetail::PlanAndRules);
    }
    out += '}';
}

} // namespace burrowbound
