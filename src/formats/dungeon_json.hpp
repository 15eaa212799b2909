#pragma once

#include "formats/json_field.hpp"

#include <burrowbound/dungeon_generator.hpp>

namespace burrowbound {

/// Appends one object, with no line break.
void write_dungeon_json(std::string& out, const Dungeon& dungeon);
/// Checks that the dungeon is well formed. Whether it can be won is for the bot to say.
Dungeon read_dungeon_json(JsonField json);

/// Appends the generator's state after its `step`th step as one object, with no line break.
void write_step_json(std::string& out, const DungeonGenerator& generator, int step);

} // namespace burrowbound
