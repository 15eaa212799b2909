#pragma once

#include "formats/dungeon_json.hpp"
#include "formats/outputs.hpp"
#include "sim/run_spec.hpp"

namespace burrowbound {

/// Appends a level or a dungeon, and ends with a line break. JSON names the hero, unless that is
/// the classic one.
void write_stage(std::string& out, const GameLevel& level, Format format, std::string_view hero);
void write_stage(std::string& out, const Dungeon& dungeon, Format format, std::string_view hero,
                 DungeonDetail detail = DungeonDetail::AsNeeded);
void write_stage(std::string& out, const Stage& stage, Format format, std::string_view hero);

/// As JSON it depends on no pack, and is numbered as it is in the adventure.
void write_adventure_stage(std::string& out, const AdventureOptions& options, int number,
                           Format format);

} // namespace burrowbound
