#pragma once

#include "formats/level_legend.hpp"

#include <burrowbound/game_level.hpp>

#include <string>
#include <string_view>

/// Levels as text, a character a tile. docs/formats.md has the legend.
namespace burrowbound {

/// Reads one level. Throws InputError, which names the line and column where there is one.
GameLevel read_text_level(std::string_view text, int first_line = 1, const Legend& by = {});

/// Appends a heading and the rows. Of two things in one cell, the one that matters more to play is
/// written.
void write_text_level(std::string& out, const GameLevel& level);

} // namespace burrowbound
