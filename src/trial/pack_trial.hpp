#pragma once

#include "sim/hero.hpp"

#include <burrowbound/pack.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Tries a pack's drawings in the real simulation. A pack that passes keeps the guarantees of
/// docs/generators.md.
namespace burrowbound::trial {

using Problems = std::vector<PackProblem>;

inline void append(Problems& problems, const Problems& more) {
    problems.insert(problems.end(), more.begin(), more.end());
}

/// What fails in a level, and where.
struct Fault {
    Point cell;
    std::string cause;
};

/// Every piece between every kind of column, with the promised take-off window and with its
/// enemies, and every pattern.
Problems try_pieces(const Pack& pack, const Hero& hero);
Problems try_piece(const Piece& piece, const Hero& hero, int join_columns = 2);
/// Each variant by the rules of CourseTrial, up to the first that fails.
Problems try_pattern(const Pattern& pattern, const Hero& hero);

/// Every layout with every mirror, puzzle and set of doors, and the bot's trial of each.
Problems try_layouts(const Pack& pack);
Problems try_layout(const Layout& layout, const Pack& pack);

/// The drawings that have this text in their name or their file's. Nothing if there are none.
std::optional<Problems> try_only(const Pack& pack, const Hero& hero, std::string_view text);

/// The levels that feature a set in which nothing is drawn.
Problems missing_sets(const Pack& pack);
/// The drawings that no stage can use.
Problems idle_drawings(const Pack& pack);

} // namespace burrowbound::trial
