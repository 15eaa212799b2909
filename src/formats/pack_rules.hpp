#pragma once

#include <burrowbound/pack.hpp>

#include <vector>

/// What the game asks of a pack beyond what the generators do.
namespace burrowbound {

/// Where it names an enemy, a puzzle or a hero that the game does not have.
std::vector<PackProblem> unknown_names(const Pack& pack);

/// What would keep a room made from this layout from being read back out of a save or a file.
std::vector<PackProblem> layout_faults(const Layout& layout);

/// All of those.
std::vector<PackProblem> game_faults(const Pack& pack);
/// Throws PackError if there are any.
void check_playable(const Pack& pack);

} // namespace burrowbound
