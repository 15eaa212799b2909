#include <burrowbound/dungeon_generator.hpp>

#include "base/limits.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int classroom_grid = 10;
constexpr int cells_per_room = 4;

} // namespace

int DungeonOptions::room_count() const { return rooms ? *rooms : pack.floor(stage).rooms; }

int DungeonOptions::grid_side() const {
    if (grid) return *grid;
    const int cells = cells_per_room * room_count();
    int side = classroom_grid;
    while (side * side < cells) ++side;
    return side;
}

int DungeonOptions::lock_count() const {
    if (raw) return 0;
    return locks ? std::min(*locks, max_locks) : pack.floor(stage).locks;
}

bool DungeonOptions::shaped() const {
    if (raw || !pack.floor(stage).has_tool()) return false;
    return room_count() >= FloorDesign::fewest_shaped_rooms &&
           grid_side() * grid_side() >= cells_per_room * room_count();
}

void DungeonOptions::validate() const {
    require_within("the number of rooms", rooms.value_or(pack.floor(stage).rooms), 1, max_rooms);
    if (constexpr int most = FloorDesign::most_shaped_rooms;
        room_count() > most && pack.floor(stage).has_tool()) {
        throw Refusal{"a floor with a tool has at most " + std::to_string(most) + " rooms",
                      "refusal.large_floor",
                      {{"rooms", most}}};
    }
    if (!raw && (mark != Marking::Queued || no_shuffle)) {
        throw InputError{std::string{no_shuffle ? "--no-shuffle" : "--mark taken"} +
                         " is a switch of the classroom rules, so it needs --raw"};
    }
    if (locks) require_within("the number of locks", *locks, 0, max_rooms);
    if (!grid) return;
    require_within("the grid's side", *grid, 1, max_grid);
    if (room_count() > *grid * *grid) {
        const std::string side = std::to_string(*grid);
        throw Refusal{std::to_string(room_count()) + " rooms do not fit on a " + side + "x" + side +
                          " grid",
                      "refusal.small_grid",
                      {{"rooms", room_count()}, {"side", side}}};
    }
}

} // namespace burrowbound
