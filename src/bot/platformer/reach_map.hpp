#pragma once

#include "bot/platformer/spans.hpp"
#include "sim/platformer/world.hpp"

#include <array>
#include <deque>
#include <optional>
#include <span>

namespace burrowbound::platformer::piloting {

/// Spans of which the whole is reached once any part is.
struct Stretches {
    Spans spans;
    std::vector<bool> reached = std::vector<bool>(spans.size());

    bool has_unreached(Span within) const;
};

/// The values of x at which the hero's box meets each kind of cell in one row.
struct RowCover {
    Spans solid;
    /// What is sure to stop a hero going up or down, and what may, being a lock or a hidden block.
    Spans sure_ceiling;
    Spans any_ceiling;
    Spans sure_floor;
    /// Where the hero may stand on this row and die, or live.
    Spans deadly;
    Stretches ground;
    Stretches springs;
    Stretches ladders;
};

/// The goals come first, as in GoalKind.
enum class TriggerKind : std::uint8_t {
    Key,
    Lock,
    Flag,
    Checkpoint,
    Bounce,
    Ground,
    Spring,
    Ladder
};

/// Positions of the hero's feet at which something other than plain flight can happen.
struct Trigger {
    TriggerKind kind = TriggerKind::Flag;
    bool fired = false;
    Rect feet;
    /// For checkpoints whose poles overlap, the objects among which they are.
    IndexRange objects;
};

/// A level as Reach sees it: in positions of the hero's feet rather than in cells.
class ReachMap {
public:
    /// The world must outlive the map.
    ReachMap(const World& world, bool lock_may_open);

    RowCover& row(int index);
    /// Widens the spans of a hero whose feet are at `y`, as far as the walls allow.
    void spread(Spans& spans, int y, int by) const;
    Spans clear_of_walls(Spans spans, int y);

    /// These fire what the spans meet for the first time, and return the work that it took.
    int fire_triggers(const Spans& spans, int y);
    int fire(TriggerKind kind, Stretches& stretches, const Spans& spans, int y);
    /// Whether a part of a row has anything but ground yet to be met by feet no higher than `peak`.
    bool has_unfired(int index, Span within, int peak);
    bool has_fired() const { return !fired_.empty(); }
    Trigger take_fired();
    bool has_met(GoalKind goal) const { return goals_[index_of(goal)]; }
    /// Meets every goal and floor to which open cells lead, as if the hero could fly.
    void flood(Point hero);

private:
    Traits at(int column, int row) const;
    Rect feet_touching(Rect box, int margin = 0) const;
    Spans cover(int row, Traits traits) const;
    Spans deadly_cover(int row) const;
    std::span<Trigger* const> triggers_near(int row, Span within) const;
    void survey_cells();
    void add_object_triggers();
    void add_checkpoint_triggers();
    void add_bounce_trigger(const EnemyKind& kind, const Haunt& haunt);
    void list_triggers_by_row();
    std::size_t row_slot(int row) const;
    std::size_t cell_slot(Point cell) const;

    const Terrain& terrain_;
    const Hero& hero_;
    Surroundings around_;
    bool lock_may_open_;
    /// For each column, whether its spikes may do no harm.
    std::vector<bool> spared_;
    /// For each row, the traits of all its cells together.
    std::vector<Traits> row_traits_;
    std::vector<std::optional<RowCover>> rows_;
    /// For each cell, row after row and with a border: how many are open from it upward.
    std::vector<std::uint8_t> headroom_;
    std::deque<Trigger> triggers_;
    /// For each row, the triggers that reach into it, from left to right.
    std::vector<std::vector<Trigger*>> triggers_by_row_;
    int widest_trigger_ = 0;
    /// All but the goals, which lead to nothing more.
    std::deque<Trigger> fired_;
    std::array<bool, 3> goals_{};
};

} // namespace burrowbound::platformer::piloting
