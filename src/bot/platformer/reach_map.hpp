#pragma once

#include "bot/platformer/spans.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::platformer::piloting {

/// The values of x at which the hero's box meets each kind of cell in one row.
struct RowCover {
    Spans solid;
    /// What is sure to stop a hero going up or down, and what may, being a lock or a hidden block.
    Spans sure_ceiling;
    Spans any_ceiling;
    Spans sure_floor;
    Spans springs;
    /// Where the hero may stand on this row and live.
    Spans ground;
};

enum class TriggerKind : std::uint8_t { Key, Lock, Flag, Checkpoint, Ladder, Bounce };

/// Positions of the hero's feet at which something other than plain flight can happen.
struct Trigger {
    TriggerKind kind = TriggerKind::Flag;
    Rect feet;
    /// For a checkpoint, its index.
    int object = 0;
    bool fired = false;
};

/// A level as Reach sees it: in positions of the hero's feet rather than in cells.
class ReachMap {
public:
    /// The world must outlive the map.
    ReachMap(const World& world, bool lock_may_open);

    const RowCover& row(int index);
    /// Widens the spans of a hero whose feet are at `y`, as far as the walls allow.
    void spread(Spans& spans, int y, int by) const;
    /// Appends the triggers that the spans meet for the first time.
    void fire_triggers(const Spans& spans, int y, std::vector<Trigger>& fired);

private:
    Traits at(int column, int row) const;
    Spans cover(int row, Traits traits) const;
    Spans deadly_cover(int row) const;
    void add_trigger(TriggerKind kind, Rect feet, int object = 0);
    void add_object_triggers();
    void add_enemy_triggers();
    std::size_t row_slot(int row) const;

    const Terrain& terrain_;
    Surroundings around_;
    bool lock_may_open_;
    bool may_survive_spikes_;
    std::vector<std::optional<RowCover>> rows_;
    std::vector<Trigger> triggers_;
    /// For each row, the triggers that reach into it, from left to right.
    std::vector<std::vector<int>> triggers_by_row_;
    int widest_trigger_ = 0;
};

} // namespace burrowbound::platformer::piloting
