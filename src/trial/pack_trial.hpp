#pragma once

#include "sim/hero.hpp"

#include <burrowbound/pack.hpp>

#include <vector>

/// Tries a pack's drawings in the real simulation. A pack that passes keeps the guarantees of
/// docs/generators.md.
namespace burrowbound::trial {

using Problems = std::vector<PackProblem>;

/// Every piece between every kind of column, with the promised take-off window and with its
/// enemies.
Problems try_pieces(const Pack& pack, const Hero& hero);
Problems try_piece(const Piece& piece, const Hero& hero, int join_columns = 2);

/// Every layout with every mirror, puzzle and set of doors, and the bot's trial of each.
Problems try_layouts(const Pack& pack);
Problems try_layout(const Layout& layout, const Pack& pack);

/// The levels that feature a set in which nothing is drawn.
Problems missing_sets(const Pack& pack);
/// The drawings that no stage can use.
Problems idle_drawings(const Pack& pack);

} // namespace burrowbound::trial
