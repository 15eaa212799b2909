#pragma once

#include "sim/platformer/world.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

/// The bot for a hero with Burrow. It knows the buttons, and learns all else by trying them.
namespace burrowbound::platformer::scouting {

/// Distances count this much for a cell of level floor.
inline constexpr int stride = 10;

/// A rough guess at how hard each cell of a level is to move through. A mistake in it costs time,
/// and cannot give a wrong verdict.
class Going {
public:
    explicit Going(const World& world);

    /// The level, and some sky over it.
    Rect bounds() const { return bounds_; }
    /// Of entering a cell in this direction. 0 if it cannot be done.
    int toll(Point cell, Side way) const { return at(cell).tolls[index_of(way)]; }
    /// Whether something near here keeps time, so that waiting can open a way.
    bool is_timed(Point cell) const { return bounds_.contains(cell) && at(cell).timed; }
    /// Whether a Burrow does more here than in the air or against rock.
    bool rewards_burrow(Point cell) const { return bounds_.contains(cell) && at(cell).lively; }

private:
    struct Cell {
        /// How many pixels higher a hero could still get from here.
        std::int16_t lift = -1;
        std::array<std::uint8_t, 4> tolls{};
        bool open = false;
        bool soil = false;
        bool lively = false;
        bool timed = false;
    };

    std::size_t slot(Point cell) const {
        return static_cast<std::size_t>(cell.y - bounds_.y) * bounds_.width + cell.x;
    }
    const Cell& at(Point cell) const { return cells_[slot(cell)]; }
    Cell& at(Point cell) { return cells_[slot(cell)]; }
    void survey(const World& world);
    void give_lift(Point cell, int lift);
    void mark_timed(Point cell);
    int kicks_at(const World& world, Point cell) const;
    void spread_along(int row);
    void price_climbs(const World& world);
    void price_crossings(const World& world);

    Rect bounds_;
    /// From a floor: by a jump alone, and with a Burrow on top of it.
    int jump_;
    int leap_;
    std::vector<Cell> cells_;
};

/// How far each cell of an area is from a goal.
class Field {
public:
    static constexpr int far = std::numeric_limits<int>::max() / 8;

    Field(const Going& going, Rect goal, Rect area);
    Field(const Going& going, Rect goal) : Field{going, goal, going.bounds()} {}

    int at(Point cell) const;
    /// Finer than a cell.
    int distance(Point feet) const;
    /// Where the next few cells lead: -1, 0 or 1 on each axis.
    Point heading(Point cell) const;

private:
    std::size_t slot(Point cell) const {
        return static_cast<std::size_t>(cell.y - area_.y) * area_.width + (cell.x - area_.x);
    }
    /// A hero can be above the level, or on the way out of its bottom.
    Point within(Point cell) const { return {cell.x, std::clamp(cell.y, top_, bottom_)}; }

    Rect area_;
    int top_;
    int bottom_;
    std::vector<int> distances_;
    std::vector<Side> ways_;
};

} // namespace burrowbound::platformer::scouting
