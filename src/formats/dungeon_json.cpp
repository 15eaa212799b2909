#include "formats/dungeon_json.hpp"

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
        append_short(out, FMT_COMPILE(R"({{"side":"{}","lock":{}}},)"), name_in_files(side),
                     int{room.door(side).lock});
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
    });
    return room;
}

void join_rooms(Dungeon& dungeon) {
    // With a border, so that every room has four neighbouring cells.
    const int side = dungeon.grid + 2;
    std::vector<int> rooms_by_cell(static_cast<std::size_t>(side) * side, no_room);
    const auto room_at = [&](Point p) -> int& { return rooms_by_cell[(p.y + 1) * side + p.x + 1]; };
    for (int index = 0; const Room& room : dungeon.rooms) {
        int& slot = room_at(room.cell);
        if (slot != no_room) refuse("two rooms are at ({}, {})", room.cell.x, room.cell.y);
        slot = index++;
    }
    for (Room& room : dungeon.rooms) {
        for (const Side way : all_sides) {
            Doorway& door = room.door(way);
            if (!door) continue;
            const auto refuse_door = [&](std::string_view fault) {
                refuse("the {} door of the room at ({}, {}) {}", name(way), room.cell.x,
                       room.cell.y, fault);
            };
            door.leads_to = room_at(room.cell + offset(way));
            if (!door) refuse_door("leads to no room");
            const Doorway back = dungeon.rooms[door.leads_to].door(opposite(way));
            if (!back) refuse_door("has no door to match it in the next room");
            if (back.lock != door.lock) refuse_door("has another lock on its other side");
        }
    }
}

} // namespace

void write_dungeon_json(std::string& out, const Dungeon& dungeon) {
    append_short(out, FMT_COMPILE(R"({{"version":{},"kind":"dungeon","seed":)"), json_version);
    out += json_seed(dungeon.seed);
    append_short(out, FMT_COMPILE(R"(,"stage":{},"grid":{},"start":)"), dungeon.stage,
                 dungeon.grid);
    append_json_point(out, dungeon.start());
    out += R"(,"rooms":)";
    append_json_array(out, dungeon.rooms, [&](const Room& room) {
        append_short(out,
                     FMT_COMPILE(R"({{"x":{},"y":{},"key":{},"boss":{},"treasure":{},"doors":)"),
                     room.cell.x, room.cell.y, int{room.key}, room.boss, room.treasure);
        append_json_doors(out, room);
        out += '}';
    });
    out += '}';
}

Dungeon read_dungeon_json(JsonField json) {
    Dungeon dungeon;
    if (const auto seed = json.find("seed")) dungeon.seed = seed->seed();
    if (const auto stage = json.find("stage"))
        dungeon.stage = stage->integer(1, dungeon.pack.floor_count());
    dungeon.grid = json["grid"].integer(1, DungeonOptions::max_grid);
    const JsonField rooms = json["rooms"];
    if (rooms.size() == 0 || rooms.size() > DungeonOptions::max_rooms) {
        rooms.fail(fmt::format("must hold from 1 to {} rooms", DungeonOptions::max_rooms));
    }
    rooms.for_each(
        [&](JsonField room) { dungeon.rooms.push_back(read_json_room(room, dungeon.grid)); });
    if (const auto start = json.find("start")) {
        const auto first = std::ranges::find(dungeon.rooms, start->point(), &Room::cell);
        if (first == dungeon.rooms.end()) start->fail("is not at a room");
        std::rotate(dungeon.rooms.begin(), first, first + 1);
    }
    join_rooms(dungeon);
    if (const auto bosses = std::ranges::count(dungeon.rooms, true, &Room::boss); bosses != 1) {
        refuse("a dungeon has one boss room, and this has {}", bosses);
    }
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
    } else if (generator.done()) {
        out += R"(,"dungeon":)";
        write_dungeon_json(out, dungeon);
    }
    out += '}';
}

} // namespace burrowbound
