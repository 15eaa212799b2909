#pragma once

#include <burrowbound/dungeon_generator.hpp>

#include <string>
#include <string_view>

/// Pictures of dungeons for a terminal. They are for people, and are not read back.
namespace burrowbound {

inline constexpr std::string_view dungeon_picture_opening = "dungeon with seed ";

/// Appends a heading, the rooms with their doors, locks and keys, and a legend.
void write_dungeon_text(std::string& out, const Dungeon& dungeon);
/// Appends what the generator's `step`th step did, and its grid and queue after that.
void write_step_text(std::string& out, const DungeonGenerator& generator, int step);

} // namespace burrowbound
