#pragma once

#include "sim/run_spec.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

#include <string>

namespace burrowbound {

/// In quotes, if this system's shell needs them.
std::string shell_word(const std::string& text);
/// The same for cmd.exe and PowerShell at once. No quoting suits both if the text has one of
/// "$%`“”„, but neither then runs any of it.
std::string windows_shell_word(const std::string& text);

/// The seed and each option that is not at its default, such as "--seed 7 --skip 1/2", as shell
/// words.
std::string command_options(const DungeonOptions& options);
std::string command_options(const LevelOptions& options);
std::string command_options(const AdventureOptions& options);

/// The whole command that begins this run. Empty if it would need a file or a folder.
std::string play_command(const RunSpec& spec);

} // namespace burrowbound
