#pragma once

#include <burrowbound/level_maker.hpp>

#include <string>
#include <string_view>

/// What `burrowgen level --steps` prints. Steps count from 1.
namespace burrowbound {

inline constexpr std::string_view level_steps_heading = ": * marks a roll below its chance";

/// Each appends one line for the maker's latest step. In text, a heading comes before the first.
void write_step_text(std::string& out, const LevelMaker& maker, int step);
void write_step_json(std::string& out, const LevelMaker& maker, int step);

/// The last step is the enemy pass, and gives the whole level.
void write_last_step_text(std::string& out, const GameLevel& level, int step);
void write_last_step_json(std::string& out, const GameLevel& level, int step);

} // namespace burrowbound
