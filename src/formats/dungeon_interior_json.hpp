#pragma once

#include "formats/json_field.hpp"
#include "sim/dungeon/floor.hpp"

/// The parts of a dungeon's JSON that --interiors adds.
namespace burrowbound {

/// Each appends members, with a comma before them.
void append_floor_rules(std::string& out, const dungeon::FloorRules& rules);
void append_interior(std::string& out, const Dungeon& dungeon, int room_index);

/// What the JSON leaves out stays as it is in `rules`.
dungeon::FloorRules read_floor_rules(JsonField json, dungeon::FloorRules rules);
/// Nothing if the room's JSON says nothing of its inside. Throws InputError, naming the room and
/// the place, for one that cannot be played.
std::optional<dungeon::Interior> read_interior(JsonField json, const Dungeon& dungeon,
                                               int room_index);

} // namespace burrowbound
