#pragma once

#include "formats/json_field.hpp"

#include <burrowbound/game_level.hpp>

namespace burrowbound {

/// Appends one object, with no line break.
void write_level_json(std::string& out, const GameLevel& level);
GameLevel read_level_json(JsonField json);

} // namespace burrowbound
