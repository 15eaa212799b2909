#include "bot/platformer/reach_map.hpp"

namespace burrowbound::platformer::piloting {
namespace {

const int half_hero = classic_hero().size.x / 2;

/// The positions of the feet at which the hero overlaps a box.
Rect feet_touching(Rect box) {
    return {box.x - half_hero + 1, box.y + 1, box.width + classic_hero().size.x - 1,
            box.height + classic_hero().size.y - 1};
}

bool has_protection(const World& world) {
    const auto protects = [](LevelObject object) { return object.prize > Prize::Gem; };
    return world.inventory().has("shield") || world.timers().mercy > 0 || world.timers().star > 0 ||
           std::ranges::any_of(world.level().objects, protects);
}

} // namespace

ReachMap::ReachMap(const World& world, bool lock_may_open)
    : terrain_{world.terrain()}, around_{world.surroundings()}, lock_may_open_{lock_may_open},
      may_survive_spikes_{has_protection(world)}, rows_(terrain_.height() + 2),
      triggers_by_row_(rows_.size()) {
    add_object_triggers();
    add_enemy_triggers();
    for (int column = 0; column < terrain_.width(); ++column) {
        for (int row = 0; row < terrain_.height(); ++row) {
            if ((terrain_.at(column, row) & trait::ladder) == 0) continue;
            // From its top edge, where a climb down begins, to where one runs off its foot.
            const int height = tile + 1 + classic_hero().climb_speed;
            add_trigger(TriggerKind::Ladder, {column * tile, row * tile, tile, height});
        }
    }
    for (auto& list : triggers_by_row_) {
        std::ranges::sort(list, {}, [&](int index) { return triggers_[index].feet.x; });
    }
}

void ReachMap::add_object_triggers() {
    for (const auto [type, prize, cell] : terrain_.level().objects) {
        if (type == ObjectType::Key) {
            add_trigger(TriggerKind::Key, feet_touching(box_at(feet_in(cell), tuning.item_size)));
        } else if (type == ObjectType::Lock) {
            add_trigger(TriggerKind::Lock, feet_touching(box_of(cell).grown(1)));
        }
    }
    for (const auto [object, cells] : terrain_.poles_in(0, terrain_.width())) {
        add_trigger(TriggerKind::Checkpoint, terrain_.feet_reaching(cells), object);
    }
    add_trigger(TriggerKind::Flag, terrain_.feet_reaching(terrain_.finish()));
}

/// An enemy counts as being everywhere on its haunt at once, however often it is stomped.
void ReachMap::add_enemy_triggers() {
    int index = 0;
    for (const Entity entity : terrain_.level().entities) {
        const Haunt& haunt = terrain_.haunt(index++);
        const bool cannon = entity.type == EntityType::Cannon;
        if (!cannon && !kind_of(entity.type).can_be_stomped) continue;
        if (haunt.buried || haunt.floor > terrain_.height() * tile) continue;
        Point size = cannon ? tuning.shot_size : kind_of(entity.type).size;
        if (entity.type == EntityType::Hopper) size.y += tuning.gravity.rise_from(haunt.hop_speed);
        const int floor = haunt.floor - (cannon ? tuning.shot_lift : 0);
        Rect feet = feet_touching(
            {haunt.left - size.x / 2, floor - size.y, haunt.right - haunt.left + size.x, size.y});
        // A stomp starts above the victim's middle, and ends within one tick's fall.
        feet.height = size.y + classic_hero().gravity.max_fall_speed - tuning.shot_size.y / 2;
        add_trigger(TriggerKind::Bounce, feet);
    }
}

void ReachMap::add_trigger(TriggerKind kind, Rect feet, int object) {
    const std::size_t last = row_slot(to_cell(feet.bottom() - 1));
    for (std::size_t slot = row_slot(to_cell(feet.y)); slot <= last; ++slot) {
        triggers_by_row_[slot].push_back(static_cast<int>(triggers_.size()));
    }
    triggers_.push_back({kind, feet, object});
    widest_trigger_ = std::max(widest_trigger_, feet.width);
}

void ReachMap::fire_triggers(const Spans& spans, int y, std::vector<Trigger>& fired) {
    const std::vector<int>& list = triggers_by_row_[row_slot(to_cell(y))];
    const auto left = [&](int index) { return triggers_[index].feet.x; };
    for (const auto [low, high] : spans) {
        auto next = std::ranges::lower_bound(list, low - widest_trigger_, {}, left);
        for (; next != list.end() && left(*next) <= high; ++next) {
            Trigger& trigger = triggers_[*next];
            if (trigger.fired || !trigger.feet.overlaps({low, y, high - low + 1, 1})) continue;
            trigger.fired = true;
            fired.push_back(trigger);
        }
    }
}

std::size_t ReachMap::row_slot(int row) const { return std::clamp(row, -1, terrain_.height()) + 1; }

Traits ReachMap::at(int column, int row) const {
    const Traits traits = around_.at(column, row);
    return lock_may_open_ && (traits & trait::lock) != 0 ? terrain_.at(column, row) : traits;
}

Spans ReachMap::cover(int row, Traits traits) const {
    Spans spans;
    for (int column = -1; column <= terrain_.width(); ++column) {
        if ((at(column, row) & traits) == 0) continue;
        const Rect feet = feet_touching(box_of({column, row}));
        append(spans, {feet.x, feet.right() - 1});
    }
    return spans;
}

/// Where landing is death, even after the step sideways that ends the tick.
Spans ReachMap::deadly_cover(int row) const {
    Spans spans;
    if (may_survive_spikes_) return spans;
    // A hero who drops straight down from a start or a checkpoint is safe for a moment.
    const auto is_arrival = [&](int column) {
        const auto [first, last] = terrain_.objects_in(column, column);
        const auto objects = terrain_.level().objects.begin();
        return std::any_of(objects + first, objects + last,
                           [](LevelObject object) { return is_safe_point(object.type); });
    };
    for (int column = 0; column < terrain_.width(); ++column) {
        if ((at(column, row) & trait::spikes) == 0 || is_arrival(column)) continue;
        const Rect feet = feet_touching(box_at(feet_in({column, row}), tuning.spikes_size));
        append(spans, {feet.x, feet.right() - 1});
    }
    for (Span& span : spans)
        span = {span.low + classic_hero().run_speed, span.high - classic_hero().run_speed};
    return spans;
}

const RowCover& ReachMap::row(int index) {
    std::optional<RowCover>& cached = rows_[row_slot(index)];
    if (cached) return *cached;
    // The sky above and the void below each stand for many rows, and nothing there is ground.
    const bool inside = index >= 0 && index < terrain_.height();
    const Spans floors = inside ? cover(index, trait::floor | trait::changeable) : Spans{};
    return cached.emplace(RowCover{
        .solid = cover(index, trait::solid),
        .sure_ceiling = cover(index, trait::solid | trait::hidden),
        .any_ceiling = cover(index, trait::solid | trait::changeable),
        .sure_floor = cover(index, trait::floor),
        .springs = cover(index, trait::spring),
        .ground = outside(outside(floors, cover(index - 1, trait::solid)), deadly_cover(index - 1)),
    });
}

void ReachMap::spread(Spans& spans, int y, int by) const {
    const auto is_wall = [&](int column) {
        const Traits head = at(column, to_cell(y - classic_hero().size.y));
        return ((head | at(column, to_cell(y - 1))) & trait::solid) != 0;
    };
    std::size_t kept = 0;
    for (const Span span : spans) {
        const int left = to_cell(span.low - by - half_hero);
        const int right = to_cell(span.high + by + half_hero - 1);
        const int low = is_wall(left) ? (left + 1) * tile + half_hero : span.low - by;
        const int high = is_wall(right) ? right * tile - half_hero : span.high + by;
        if (kept > 0 && low <= spans[kept - 1].high + 1) {
            spans[kept - 1].high = high;
        } else {
            spans[kept++] = {low, high};
        }
    }
    spans.resize(kept);
}

} // namespace burrowbound::platformer::piloting
