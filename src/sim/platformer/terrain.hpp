#pragma once

#include "sim/hero.hpp"
#include "sim/platformer/marks.hpp"
#include "sim/platformer/tuning.hpp"

#include <burrowbound/game_level.hpp>

#include <algorithm>
#include <memory>

namespace burrowbound::platformer {

/// What a cell does to whatever moves: a set of the bits in `trait`.
using Traits = std::uint8_t;

namespace trait {
inline constexpr Traits solid = 1U << 0U;
/// A platform, or the top of a ladder.
inline constexpr Traits one_way = 1U << 1U;
inline constexpr Traits ladder = 1U << 2U;
inline constexpr Traits spikes = 1U << 3U;
inline constexpr Traits spring = 1U << 4U;
inline constexpr Traits hidden = 1U << 5U;
inline constexpr Traits lock = 1U << 6U;
/// A coin, a key, or part of a checkpoint's pole.
inline constexpr Traits item = 1U << 7U;

inline constexpr Traits floor = solid | one_way;
inline constexpr Traits changeable = hidden | lock;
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

/// All that never changes while a level is played, arranged for quick look-up.
class Terrain {
public:
    /// Throws InputError if the level has no start or no flag, its lists are out of order, or the
    /// hero has no room at the start.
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
    /// The index of the block or hidden block in a cell.
    std::optional<int> block_at(Point cell) const;

    /// Indices of objects: the first of each kind.
    int start() const { return *start_; }
    int flag() const { return *flag_; }
    std::optional<int> key() const { return key_; }
    std::optional<int> lock() const { return lock_; }

    /// Where the hero appears at a start or a checkpoint. One with no room leads to the start.
    Point arrival_at(int object) const;
    /// The cells in which a flag or a checkpoint is reached: its column, from whatever it stands on
    /// upward. Over solid ground, a roof ends it.
    Rect pole_at(Point cell) const;
    Rect finish() const { return finish_; }
    const Haunt& haunt(int entity) const { return haunts_[entity]; }

private:
    std::size_t slot(int column, int row) const {
        return static_cast<std::size_t>(column + 1) * (height_ + 2) +
               (std::clamp(row, -1, height_) + 1);
    }
    void lay_tiles();
    void lay_objects();
    std::optional<Point> room_at(int object) const;

    std::shared_ptr<const GameLevel> level_;
    Hero hero_;
    int width_;
    int height_;
    std::vector<Traits> cells_;
    std::vector<int> first_object_;
    std::vector<Haunt> haunts_;
    std::optional<int> start_;
    std::optional<int> flag_;
    std::optional<int> key_;
    std::optional<int> lock_;
    Rect finish_;
};

/// The terrain as it stands now: revealed blocks and closed locks are solid.
struct Surroundings {
    const Terrain& terrain;
    /// The objects that have been used. None, if null.
    const Marks* used = nullptr;
    bool unlocked = false;

    Traits at(int column, int row) const {
        const Traits traits = terrain.at(column, row);
        return (traits & trait::changeable) == 0 ? traits : changed(traits, {column, row});
    }
    /// The traits of every cell that a box touches. It must not reach beyond the side walls.
    Traits under(Rect box) const {
        const Point first = to_cell(box.corner());
        const Point last = to_cell(Point{box.right() - 1, box.bottom() - 1});
        Traits traits = 0;
        for (int column = first.x; column <= last.x; ++column) {
            for (int row = first.y; row <= last.y; ++row) traits |= at(column, row);
        }
        return traits;
    }
    /// Whether the hero can be here, clear of the side walls and of every cell of these kinds.
    bool has_room(Point feet, Traits obstacles = trait::solid) const {
        const Rect box = box_at(feet, terrain.hero().size);
        return box.x >= 0 && box.right() <= terrain.width() * tile && (under(box) & obstacles) == 0;
    }

private:
    Traits changed(Traits traits, Point cell) const;
};

} // namespace burrowbound::platformer
