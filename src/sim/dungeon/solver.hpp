#pragma once

#include "sim/dungeon/ways.hpp"

#include <functional>
#include <span>
#include <vector>

/// One search for every puzzle that needs a thought. It makes them, checks them, notices when one
/// has been spoiled, and tells the bot what to do.
namespace burrowbound::dungeon {

/// All that a move can change. Walking is free, so any tile of the hero's region serves.
struct Position {
    Point hero;
    /// In reading order, as the blocks are alike.
    FixedVector<Point, 2> blocks;
    bool swapped = false;
    /// A bit for each lamp, in reading order.
    unsigned lit = 0;
    /// Ticks since the first was lit.
    int clock = 0;
};

/// A slide until something stops it, a push of any length, or a blow to a crystal or a lamp.
struct PuzzleMove {
    enum class Kind : std::uint8_t { Slide, Push, Strike, Light };

    Kind kind = Kind::Slide;
    /// Where the hero stands, and which way it faces. A lamp is lit from any side.
    Point from;
    Side heading = Side::Up;
    /// Where the hero or the block ends, or what is struck.
    Point to;
};

struct Visit {
    Position position;
    /// The move that led here, and the place of the visit that it was made from.
    PuzzleMove move;
    int before = -1;
    int moves = 0;
};

class Board {
public:
    /// Both must outlive it.
    Board(const Terrain& terrain, const RoomState& room, Kit kit);

    /// The room as it is, with the hero on this tile.
    Position position_of(Point hero) const;
    /// Where the hero can get without making a move.
    TileSet region(const Position& position) const;

    using Stop = std::function<bool(const Visit&, const TileSet& region)>;
    /// Every position that can be reached, once each and by the fewest moves, up to and including
    /// the first at which `stop` holds.
    std::vector<Visit> explore(const Position& start, const Stop& stop) const;

    /// The visits from the start to the goal by the fewest moves, or for lamps in the least time,
    /// however long they burn. Nothing if there is no way.
    std::optional<std::vector<Visit>> solve(const Position& start) const;

private:
    using Offer = std::function<void(const Position&, const PuzzleMove&)>;

    TileSet blocked_at(const Position& position) const;
    bool is_goal(const Position& position, const TileSet& region) const;
    void offer_slides(const Position& now, const TileSet& region, const Offer& offer) const;
    void offer_pushes(const Position& now, const TileSet& region, const Offer& offer) const;
    void offer_strikes(const Position& now, const TileSet& region, const Offer& offer) const;
    void offer_lamps(const Position& now, const Offer& offer) const;
    /// From this tile to each lamp, on foot. Negative where there is no way.
    std::array<int, Interior::most_lamps> ticks_to_lamps(Point from) const;

    const Terrain& terrain_;
    const RoomState& room_;
    Kit kit_;
    /// What is in the way whatever the position.
    TileSet fixed_;
    FixedVector<Point, Interior::most_lamps> lamps_;
    std::array<std::array<int, Interior::most_lamps>, Interior::most_lamps> between_lamps_{};
};

} // namespace burrowbound::dungeon
