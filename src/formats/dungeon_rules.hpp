#pragma once

#include "formats/refuse.hpp"
#include "sim/dungeon/floor.hpp"

#include <functional>

/// What a dungeon from a file must keep to, whatever the file's format. Each check throws
/// InputError. Whether the dungeon can be won is for the bot to say.
namespace burrowbound {

/// What a refusal calls the room on this cell.
std::string room_at(Point cell);

/// Sets where each door leads, and checks the doors and that there is one boss room.
void join_rooms(Dungeon& dungeon, const std::function<std::string(Point)>& name_room = room_at);

/// Checks that a room can be played. A refusal gives a tile as `origin` plus its place in the room.
void check_interior(const dungeon::Interior& interior, const Room& room, bool first, Point origin);
/// The same, but for each thing that is out of place it calls `fail` and goes on.
using RoomFault = std::function<void(std::string_view what, Point tile, std::string_view fault)>;
void find_faults(const dungeon::Interior& interior, const Room& room, bool first,
                 const RoomFault& fail);

/// The puzzle that a room's contents make, where its file names none.
dungeon::Puzzle puzzle_made_by(const dungeon::Interior& interior, const Room& room, bool with_tool);

/// Refuses what the list would drop.
template <class List>
void add_to_room(List& list, const typename List::value_type& thing, std::string_view plural) {
    if (list.full()) refuse("a room holds at most {} {}", List::max_size(), plural);
    list.push_back(thing);
}

} // namespace burrowbound
