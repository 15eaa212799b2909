#pragma once

#include <burrowbound/level_maker.hpp>

#include <set>
#include <string>

namespace burrowbound::trial {

/// Classroom columns, a letter each: ' ' is a chasm, 'g' ground and 'p' a pillar; 'G' and 'P' have
/// a block above.
using Strip = std::string;

/// What the generator's own repair rules make of every sequence of rolls, between level ground.
std::set<Strip> emitted_strips(int columns);

/// Such as "ground, chasm, pillar".
std::string described(const Strip& strip);

struct TrialLevel {
    GameLevel level;
    /// Where the piece's top left cell is.
    Point corner;
};

/// Level ground, `left`, the piece if there is one, `right` and level ground, with no enemies.
/// A start piece has nothing on its left, and a finish nothing on its right.
TrialLevel level_around(const Strip& left, const Piece* piece = nullptr, const Strip& right = "");

} // namespace burrowbound::trial
