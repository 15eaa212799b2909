#pragma once

#include "sim/hero.hpp"
#include "sim/platformer/land.hpp"
#include "sim/platformer/marks.hpp"
#include "sim/platformer/movers.hpp"
#include "sim/platformer/tuning.hpp"

#include <burrowbound/error.hpp>
#include <burrowbound/game_level.hpp>

#include <algorithm>
#include <memory>
#include <span>

namespace burrowbound::platformer {

/// What a cell does to whatever moves: a set of the bits in `trait`.
using Traits = std::uint16_t;

namespace trait {
inline constexpr Traits solid = 1U << 0U;
/// A platform, or the top of a ladder.
inline constexpr Traits one_way = 1U << 1U;
inline constexpr Traits ladder = 1U << 2U;
inline constexpr Traits spikes = 1U << 3U;
inline constexpr Traits spring = 1U << 4U;
inline constexpr Traits hidden = 1U << 5U;
inline constexpr Traits lock = 1U << 6U;
/// In the column of a checkpoint.
inline constexpr Traits pole = 1U << 7U;
/// Its mechanic has a `touch`, or a `shift`.
inline constexpr Traits reactive = 1U << 8U;
inline constexpr Traits shifting = 1U << 9U;
/// Solid, but Burrow tunnels through it.
inline constexpr Traits soil = 1U << 10U;
inline constexpr Traits ice = 1U << 11U;
inline constexpr Traits jelly = 1U << 12U;
/// A mushroom: a floor that cannot be stood on.
inline constexpr Traits bouncy = 1U << 13U;

inline constexpr Traits floor = solid | one_way;
inline constexpr Traits ceiling = solid | hidden;
inline constexpr Traits changeable = hidden | lock | shifting;
} // namespace trait

constexpr bool is_safe_point(ObjectType type) {
    return type == ObjectType::Start || type == ObjectType::Checkpoint;
}

/// Where an enemy can be, which the terrain alone decides. For a cannon, where its shots can be.
struct Haunt {
    /// The limits of its feet.
    int left = 0;
    int right = 0;
    /// Below the level for a walker with nothing under it.
    int floor = 0;
    int hop_speed = 0;
    /// Walled in where it was drawn, so that it never appears.
    bool buried = false;
};

/// The indices from `first` up to but not including `last`.
struct IndexRange {
    int first = 0;
    int last = 0;
};

/// What the hero touches in a tick: its box, and all that a long step up or down has passed.
struct Sweep {
    Rect box;
    /// The box again, unless the step was longer than the hero is tall.
    Rect passed;

    bool touches(Rect other) const { return box.overlaps(other) || passed.overlaps(other); }
};

/// The cells in which a flag or a checkpoint is reached, by the level's FlagRule.
struct Pole {
    int object = 0;
    Rect cells;
};

/// How fast the land throws this hero upward, as Gravity counts it.
struct LandSpeeds {
    int updraft = 0;
    int updraft_top = 0;
    int mushroom = 0;
    int jelly_side = 0;
    int jelly_top = 0;
    /// The fastest.
    int mushroom_plunge = 0;
};

/// The level cannot be played by this hero, which for a proof is a verdict.
struct NoRoomAtStart : InputError {
    NoRoomAtStart() : InputError{"the hero is too big for the place where the level starts"} {}
};

/// All that never changes while a level is played, arranged for quick look-up.
class Terrain {
public:
    /// Throws InputError if the level has no start or no flag, or its lists are out of order, and
    /// NoRoomAtStart.
    explicit Terrain(std::shared_ptr<const GameLevel> level, Hero hero = classic_hero());

    const GameLevel& level() const { return *level_; }
    const Hero& hero() const { return hero_; }
    int width() const { return width_; }
    int height() const { return height_; }

    /// The columns just outside the level are walls of any height. Above and below it is open.
    Traits at(int column, int row) const { return cells_[slot(column, row)]; }

    /// The objects in the columns from `first` to `last`, which may lie outside the level.
    IndexRange objects_in(int first, int last) const {
        return {first_object_[std::clamp(first, 0, width_)],
                first_object_[std::clamp(last + 1, 0, width_)]};
    }
    IndexRange objects_at(Point cell) const;
    /// The index of the block or hidden block in a cell.
    std::optional<int> block_at(Point cell) const;
    IndexRange entities_in(int first, int last) const {
        return {first_entity_[std::clamp(first, 0, width_)],
                first_entity_[std::clamp(last + 1, 0, width_)]};
    }
    /// Those of some entities whose haunt has its floor in this row.
    std::span<const int> entities_on(int row, IndexRange among) const;
    /// Whether every mechanic and enemy here is one that the proof of "unbeatable" allows for.
    bool is_modelled() const { return modelled_; }
    /// Whether anything here moves, or moves the hero. A tick of any other level skips those rules.
    bool is_lively() const { return lively_; }
    /// Whether it has gusts, or blocks that swap.
    bool keeps_time() const { return keeps_time_; }
    std::span<const Mover> movers() const { return movers_; }
    bool has_movers_near(int column) const {
        return !movers_.empty() &&
               !movers_near(movers_, column - Mover::reach, column + Mover::reach).empty();
    }
    /// All 0 unless it is lively.
    const LandSpeeds& land_speeds() const { return land_speeds_; }

    /// Indices of objects: the first of each kind.
    int start() const { return *start_; }
    int flag() const { return *flag_; }
    std::optional<int> key() const { return key_; }
    std::optional<int> lock() const { return lock_; }

    /// Where the hero appears at a start or a checkpoint. One with no room leads to the start.
    Point arrival_at(int object) const;
    /// The checkpoints in the columns from `first` to `last`.
    std::span<const Pole> poles_in(int first, int last) const;
    Rect finish() const { return finish_; }
    /// Where the feet are when a pole's cells are reached. A wide hero reaches them from aside.
    Rect feet_reaching(Rect cells) const {
        return {cells.x * tile - overhang(), cells.y * tile + 1, tile + 2 * overhang(),
                cells.height * tile};
    }
    const Haunt& haunt(int entity) const { return haunts_[entity]; }

private:
    std::size_t slot(int column, int row) const {
        return static_cast<std::size_t>(column + 1) * (height_ + 2) +
               (std::clamp(row, -1, height_) + 1);
    }
    void lay_tiles();
    void lay_objects();
    void raise_poles();
    void find_haunts();
    void enliven();
    int overhang() const { return std::max(hero_.size.x - tile, 0) / 2; }
    std::optional<Point> room_at(int object) const;

    std::shared_ptr<const GameLevel> level_;
    Hero hero_;
    int width_;
    int height_;
    std::vector<Traits> cells_;
    std::vector<int> first_object_;
    std::vector<int> first_entity_;
    std::vector<Haunt> haunts_;
    /// By row, the entities whose haunts have their floor there.
    std::vector<std::vector<int>> entities_by_floor_;
    std::vector<Pole> poles_;
    std::optional<int> start_;
    std::optional<int> flag_;
    std::optional<int> key_;
    std::optional<int> lock_;
    Rect finish_;
    std::vector<Mover> movers_;
    LandSpeeds land_speeds_;
    bool modelled_ = true;
    bool lively_ = false;
    bool keeps_time_ = false;
};

/// The terrain as it stands now: revealed blocks and closed locks are solid.
struct Surroundings {
    const Terrain& terrain;
    /// The objects that have been used. None, if null.
    const Marks* used = nullptr;
    bool unlocked = false;
    /// For a mechanic that keeps time.
    std::int64_t ticks = 0;
    /// The floors near the hero that are no part of the grid. move_hero() finds the level's own.
    std::span<const Deck> decks;
    std::span<const Crack> cracks;
    /// The hero's box, on which no block closes.
    Rect spared;

    Traits at(int column, int row) const {
        const Traits traits = terrain.at(column, row);
        return (traits & trait::changeable) == 0 ? traits : changed(traits, {column, row});
    }
    /// The traits of every cell that a box touches. It must not reach beyond the side walls.
    Traits under(Rect box) const {
        const Point first = to_cell(box.corner());
        const Point last = to_cell(Point{box.right() - 1, box.bottom() - 1});
        // Most boxes touch no cells but those at their corners, and none that changes.
        const Traits corners = terrain.at(first.x, first.y) | terrain.at(first.x, last.y) |
                               terrain.at(last.x, first.y) | terrain.at(last.x, last.y);
        const bool small = ((last.x - first.x) | (last.y - first.y)) <= 1;
        return small && (corners & trait::changeable) == 0 ? corners : between(first, last);
    }
    /// Whether the hero can be here, clear of the side walls and of every cell of these kinds.
    bool has_room(Point feet, Traits obstacles = trait::solid) const {
        const Rect box = box_at(feet, terrain.hero().size);
        return box.x >= 0 && box.right() <= terrain.width() * tile && (under(box) & obstacles) == 0;
    }

private:
    Traits between(Point first, Point last) const;
    Traits changed(Traits traits, Point cell) const;
};

} // namespace burrowbound::platformer
