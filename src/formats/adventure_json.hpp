#pragma once

#include "sim/run_spec.hpp"

namespace burrowbound {

/// Adds `hero` to the object that `out` ends with, unless the pack's is the classic one.
void name_the_hero(std::string& out, const Pack& pack);

/// Appends one stage as an object that depends on no pack, numbered as it is in the adventure.
void write_adventure_stage_json(std::string& out, const AdventureOptions& options, int number);

} // namespace burrowbound
