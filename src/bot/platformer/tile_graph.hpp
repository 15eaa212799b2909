#pragma once

#include "bot/platformer/arcs.hpp"
#include "sim/platformer/world.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace burrowbound::platformer::piloting {

enum class MoveKind : std::uint8_t {
    Walk,
    /// Through the air, by a jump or off a ledge.
    Leap,
    /// A leap that starts on a spring.
    Spring,
    /// A leap that starts on an enemy.
    Bounce,
    Climb,
    /// Down through a platform.
    Drop,
    /// Random buttons. Not a move of the graph.
    Whim,
};

struct Move {
    /// The index of a place.
    int to = 0;
    /// Roughly in ticks, and more if it is risky.
    std::int16_t cost = 0;
    MoveKind kind = MoveKind::Walk;
};

/// The cells in which the hero can stay, and the moves between them that look possible. It is only
/// a guess, for the search to try in the real world.
class TileGraph {
public:
    /// A lock counts as open once the hero has the key, as a touch opens it. The cells of the key,
    /// or else of the lock and the flag, are places too, even in mid-air. The arcs must outlive the
    /// graph.
    TileGraph(const World& world, const Arcs& arcs, bool lock_is_open);

    const Terrain& terrain() const { return terrain_; }
    int size() const { return static_cast<int>(places_.size()); }
    Point cell(int place) const { return places_[place]; }
    /// Visits the places among some cells, which may reach beyond the level.
    template <class Visit>
    void for_places_in(Rect cells, Visit visit) const {
        const int end = std::min(cells.right(), terrain_.width());
        for (int column = std::max(cells.x, 0); column < end; ++column) {
            const int last = places_in(column).last;
            int place = first_place_from({column, cells.y});
            for (; place < last && places_[place].y < cells.bottom(); ++place) visit(place);
        }
    }
    /// Visits each block of cells in which the hero gets a goal.
    template <class Visit>
    void for_goal_cells(GoalKind goal, Visit visit) const {
        if (const Rect pole = terrain_.finish(); goal == GoalKind::Flag) {
            return visit(Rect{pole.x - fit_.extra.x, pole.y, fit_.extra.x + 1, pole.height});
        }
        const ObjectType wanted = goal == GoalKind::Key ? ObjectType::Key : ObjectType::Lock;
        for (const auto [type, prize, cell] : terrain_.level().objects) {
            if (type == wanted) visit(fit_.touching(cell));
        }
    }
    /// Where the hero stands, or is likely to come down.
    int place_near(Point real_feet) const;
    /// Replaces the contents of `moves`.
    void list_moves(int place, std::vector<Move>& moves) const;

private:
    /// One bit for each of 64 rows of a column, the lowest bit for the highest row.
    struct Band {
        std::uint64_t open = 0;
        /// Open, with no floor under it.
        std::uint64_t hollow = 0;
        /// Somewhere to stay: on a floor, a ladder or a spring.
        std::uint64_t footholds = 0;
        std::uint64_t places = 0;
        /// On top of a hidden block that has yet to be found, or among spikes.
        std::uint64_t unsure = 0;
        int first_place = 0;

        int place_at(int bit) const {
            return first_place + std::popcount(places & ((std::uint64_t{1} << bit) - 1));
        }
        /// Adds the rows that a fall from these passes. A carry runs down each hollow stretch and
        /// stops on its floor.
        std::uint64_t fallen(std::uint64_t rows) const {
            return rows | (((rows & hollow) + hollow) ^ hollow);
        }
    };

    /// What may be bounced on at a place.
    enum class Prey : std::uint8_t { None, Low, High };

    /// From top to bottom.
    IndexRange places_in(int column) const {
        return {first_place_[column], first_place_[column + 1]};
    }
    /// The first place in a cell's column that is not above it, or the end of that column's places.
    int first_place_from(Point cell) const;
    void mark_goal(Rect cells);
    void mark_prey();
    void add_column(int column, const Surroundings& around);
    std::size_t band_slot(int column, int index) const {
        return static_cast<std::size_t>(column + 1) * bands_per_column_ + index;
    }
    const Band& band(Point cell) const;
    bool is_foothold(Point cell) const;
    int cost_of_unsure(int place) const;
    void sweep(Point from, int direction, MoveKind kind, const Arc& arc,
               std::vector<Move>& moves) const;

    const Terrain& terrain_;
    const Arcs& arcs_;
    Fit fit_;
    bool may_cross_spikes_;
    int bands_per_column_;
    std::vector<Band> bands_;
    std::vector<Point> places_;
    std::vector<int> first_place_;
    std::vector<Prey> prey_;
};

} // namespace burrowbound::platformer::piloting
