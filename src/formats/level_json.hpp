#pragma once

#include "formats/json_field.hpp"

#include <burrowbound/game_level.hpp>

namespace burrowbound {

/// Appends one object, with no line break. `hero` is empty for the classic one.
void write_level_json(std::string& out, const GameLevel& level, std::string_view hero = {});
GameLevel read_level_json(JsonField json);

} // namespace burrowbound
