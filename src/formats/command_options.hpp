#pragma once

#include "sim/run_spec.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

#include <string>

namespace burrowbound {

/// The seed and each option that is not at its default, such as "--seed 7 --skip 1/2", as shell
/// words.
std::string command_options(const DungeonOptions& options);
std::string command_options(const LevelOptions& options);
std::string command_options(const AdventureOptions& options);

/// The whole command that begins this run. Empty if it would need a file or a folder.
std::string play_command(const RunSpec& spec);

} // namespace burrowbound
