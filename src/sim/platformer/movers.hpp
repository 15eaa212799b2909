#pragma once

#include "sim/platformer/units.hpp"

#include <burrowbound/game_level.hpp>

#include <span>
#include <vector>

namespace burrowbound::platformer {

/// A floor that is solid from above, at any height, and carries whoever stands on it.
struct Deck {
    Rect box;
    /// How far it has come in this tick: less than a tile each way.
    Point moved;
};

/// A moving platform. It rests where it is drawn, goes to the end of its track, rests and returns.
struct Mover {
    /// In cells: the most that a deck is wide, and that it travels.
    static constexpr int longest = 16;

    /// In cells: a deck that is further aside than this is nothing to a hero.
    static constexpr int reach = 3;

    Rect cells;
    /// In cells, along one axis.
    Point travel;

    Deck deck_at(std::int64_t ticks) const;
    /// All the cells that it passes through.
    Rect course() const;
};

/// Each run of Mover tiles, with the longest track that leads straight away from it. In the order
/// of their first columns, which are from `first` to `last`.
std::vector<Mover> find_movers(const TileMap& tiles, int first, int last);
/// Those of that list that may come into the columns from `first` to `last`.
std::span<const Mover> movers_near(std::span<const Mover> movers, int first, int last);

} // namespace burrowbound::platformer
