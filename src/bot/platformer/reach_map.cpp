#include "bot/platformer/reach_map.hpp"

#include "bot/platformer/aids.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace burrowbound::platformer::piloting {
namespace {

int longest_fall(const Gravity& gravity) {
    return std::max(gravity.drop_after(gravity.max_fall_speed, 1),
                    gravity.drop_after(gravity.max_fall_speed - 1, 1));
}

/// A step longer than the hero is tall touches what it passes, this far to the side of its end.
int sweep_width(const Hero& hero) {
    const int launch = std::max({hero.run_jump_speed, hero.spring_speed, hero.bounce_speed});
    const int step = std::max(longest_fall(hero.gravity), -hero.gravity.drop_after(-launch, 1));
    return step > hero.size.y ? hero.run_speed + hero.corner_nudge : 0;
}

} // namespace

bool Stretches::has_unreached(Span within) const {
    auto one = first_reaching(spans, within.low);
    while (one != spans.end() && one->low <= within.high && reached[one - spans.begin()]) ++one;
    return one != spans.end() && one->low <= within.high;
}

ReachMap::ReachMap(const World& world, bool lock_may_open)
    : terrain_{world.terrain()}, hero_{terrain_.hero()}, around_{world.surroundings()},
      lock_may_open_{lock_may_open}, spared_(terrain_.width(), has_protection(world)),
      row_traits_(terrain_.height() + 2), rows_(row_traits_.size()),
      triggers_by_row_(rows_.size()) {
    survey_cells();
    add_object_triggers();
    add_checkpoint_triggers();
    for_prey_in(terrain_, [&](const EnemyKind& kind, const Haunt& haunt) {
        add_bounce_trigger(kind, haunt);
    });
    list_triggers_by_row();
}

void ReachMap::list_triggers_by_row() {
    for (Trigger& trigger : triggers_) {
        const std::size_t last = row_slot(to_cell(trigger.feet.bottom() - 1));
        for (std::size_t slot = row_slot(to_cell(trigger.feet.y)); slot <= last; ++slot) {
            triggers_by_row_[slot].push_back(&trigger);
        }
        widest_trigger_ = std::max(widest_trigger_, trigger.feet.width);
    }
    for (auto& list : triggers_by_row_) {
        std::ranges::sort(list, {}, [](const Trigger* trigger) {
            return std::tuple{trigger->feet.x, trigger->feet.y, trigger->feet.width, trigger->kind};
        });
    }
}

void ReachMap::survey_cells() {
    constexpr int plenty = std::numeric_limits<std::uint8_t>::max();
    headroom_.resize((terrain_.width() + 2) * rows_.size());
    for (int column = 0; column < terrain_.width(); ++column) {
        for (int row = -1, open = plenty; row <= terrain_.height(); ++row) {
            row_traits_[row_slot(row)] |= terrain_.at(column, row);
            open = (at(column, row) & trait::solid) != 0 ? 0 : std::min(open + 1, plenty);
            headroom_[cell_slot({column, row})] = static_cast<std::uint8_t>(open);
        }
    }
}

/// The positions of the feet at which the hero overlaps a box.
Rect ReachMap::feet_touching(Rect box, int margin) const {
    const int side = hero_.size.x / 2 + margin;
    return {box.x - side + 1, box.y + 1, box.width + 2 * side - 1, box.height + hero_.size.y - 1};
}

void ReachMap::add_object_triggers() {
    const int margin = sweep_width(hero_);
    for (int index = 0; const auto [type, prize, cell] : terrain_.level().objects) {
        if (type == ObjectType::Key) {
            const Rect key = box_at(feet_in(cell), tuning.item_size);
            triggers_.push_back({.kind = TriggerKind::Key, .feet = feet_touching(key, margin)});
        } else if (type == ObjectType::Lock) {
            const Rect lock = box_of(cell).grown(1);
            triggers_.push_back({.kind = TriggerKind::Lock, .feet = feet_touching(lock)});
        } else if (is_safe_point(type)) {
            // A hero who drops straight down from a start or a checkpoint is safe for a moment.
            const Rect box = box_at(terrain_.arrival_at(index), hero_.size);
            for (int x = to_cell(box.x); x <= to_cell(box.right() - 1); ++x) spared_[x] = true;
        }
        ++index;
    }
    triggers_.push_back(
        {.kind = TriggerKind::Flag, .feet = terrain_.feet_reaching(terrain_.finish())});
}

/// Poles that overlap count as one, or a column of them would fill every row's list.
void ReachMap::add_checkpoint_triggers() {
    for (const auto [object, cells] : terrain_.poles_in(0, terrain_.width())) {
        Trigger pole{
            TriggerKind::Checkpoint, false, terrain_.feet_reaching(cells), {object, object + 1}};
        for (Rect& feet = pole.feet; triggers_.back().kind == pole.kind; triggers_.pop_back()) {
            const Rect other = triggers_.back().feet;
            if (other.x != feet.x || !other.overlaps(feet)) break;
            const int top = std::min(feet.y, other.y);
            feet = {feet.x, top, feet.width, std::max(feet.bottom(), other.bottom()) - top};
            pole.objects.first = triggers_.back().objects.first;
        }
        triggers_.push_back(pole);
    }
}

/// An enemy counts as being everywhere in its haunt at once, however often it is stomped.
void ReachMap::add_bounce_trigger(const EnemyKind& kind, const Haunt& haunt) {
    if (haunt.floor > terrain_.height() * tile) return;
    const Point victim = kind.shoots ? tuning.shot_size : kind.size;
    const int height = victim.y + (kind.hops ? tuning.gravity.rise_from(haunt.hop_speed) : 0);
    const int floor = haunt.floor - (kind.shoots ? tuning.shot_lift : 0);
    Rect feet = feet_touching(
        {haunt.left - victim.x / 2, floor - height, haunt.right - haunt.left + victim.x, height},
        sweep_width(hero_));
    // A stomp starts above the victim's middle, and ends within one tick's fall or climb.
    feet.height = height - victim.y / 2 + std::max(longest_fall(hero_.gravity), hero_.climb_speed);
    // Enemies that fall to one floor share their haunt.
    if (triggers_.back().kind == TriggerKind::Bounce && triggers_.back().feet == feet) return;
    triggers_.push_back({.kind = TriggerKind::Bounce, .feet = feet});
}

int ReachMap::fire_triggers(const Spans& spans, int y) {
    int work = static_cast<int>(spans.size());
    // A ladder is taken hold of from within it, or from its top.
    for (int index = to_cell(y - 1); index <= to_cell(y) && hero_.climb_speed > 0; ++index) {
        if ((row_traits_[row_slot(index)] & trait::ladder) == 0) continue;
        work += fire(TriggerKind::Ladder, row(index).ladders, spans, index * tile);
    }
    const auto near = triggers_near(to_cell(y), {spans.front().low, spans.back().high});
    work += static_cast<int>((near.size() + 1) / 8);
    for (Trigger* const next : near) {
        Trigger& trigger = *next;
        if (trigger.fired || y < trigger.feet.y || y >= trigger.feet.bottom()) continue;
        const auto span = first_reaching(spans, trigger.feet.x);
        trigger.fired = span != spans.end() && span->low < trigger.feet.right();
        if (!trigger.fired) continue;
        if (trigger.kind > TriggerKind::Flag) {
            fired_.push_back(trigger);
        } else {
            goals_[index_of(trigger.kind)] = true;
        }
    }
    return work;
}

int ReachMap::fire(TriggerKind kind, Stretches& stretches, const Spans& spans, int y) {
    int met = 0;
    const Spans& all = stretches.spans;
    for_overlaps(spans, all, [&](Span /*span*/, Spans::const_iterator one) {
        ++met;
        if (stretches.reached[one - all.begin()]) return;
        stretches.reached[one - all.begin()] = true;
        fired_.push_back({.kind = kind, .feet = {one->low, y, one->high - one->low + 1, 1}});
    });
    return met / 4;
}

bool ReachMap::has_unfired(int index, Span within, int peak) {
    if (row(index).springs.has_unreached(within)) return true;
    if (hero_.climb_speed > 0 && row(index).ladders.has_unreached(within)) return true;
    return std::ranges::any_of(triggers_near(index, within), [&](const Trigger* trigger) {
        return !trigger->fired && trigger->feet.right() > within.low &&
               trigger->feet.bottom() > peak;
    });
}

/// All that reach into a part of a row, and perhaps some that end before it.
std::span<Trigger* const> ReachMap::triggers_near(int row, Span within) const {
    const std::vector<Trigger*>& list = triggers_by_row_[row_slot(row)];
    const auto left = [](const Trigger* trigger) { return trigger->feet.x; };
    const auto first = std::ranges::lower_bound(list, within.low - widest_trigger_, {}, left);
    return {first, std::ranges::upper_bound(first, list.end(), within.high, {}, left)};
}

void ReachMap::flood(Point hero) {
    std::deque<Point> open;
    std::vector<bool> seen(headroom_.size());
    const auto enter = [&](Point cell) {
        // Below the level, walls stop a hero for as long as they do in its last row.
        cell.y = std::clamp(cell.y, -1, terrain_.height() - 1);
        const std::size_t slot = cell_slot(cell);
        if (seen[slot] || headroom_[slot] == 0) return;
        seen[slot] = true;
        open.push_back(cell);
    };
    enter(cell_of(hero));
    for (int index = 0; const LevelObject object : terrain_.level().objects) {
        if (is_safe_point(object.type)) enter(cell_of(terrain_.arrival_at(index)));
        ++index;
    }
    for (; !open.empty(); open.pop_front()) {
        const Point cell = open.front();
        const Rect box = box_of(cell);
        const Spans spans{span_of(box)};
        // No goal is less than a tile tall.
        fire_triggers(spans, box.y + 1);
        fire_triggers(spans, box.bottom());
        fire(TriggerKind::Ground, row(cell.y + 1).ground, spans, box.bottom());
        fired_.clear();
        for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) enter(cell + step);
    }
}

Trigger ReachMap::take_fired() {
    const Trigger trigger = fired_.front();
    fired_.pop_front();
    return trigger;
}

std::size_t ReachMap::row_slot(int row) const { return std::clamp(row, -1, terrain_.height()) + 1; }

std::size_t ReachMap::cell_slot(Point cell) const {
    return row_slot(cell.y) * (terrain_.width() + 2) + (cell.x + 1);
}

Traits ReachMap::at(int column, int row) const {
    const Traits traits = around_.at(column, row);
    return lock_may_open_ && (traits & trait::lock) != 0 ? terrain_.at(column, row) : traits;
}

Spans ReachMap::cover(int row, Traits traits) const {
    Spans spans;
    if (((row_traits_[row_slot(row)] | trait::solid) & traits) == 0) return spans;
    for (int column = -1; column <= terrain_.width(); ++column) {
        if ((at(column, row) & traits) == 0) continue;
        const Rect cell = box_of({column, row});
        append(spans, span_of(traits == trait::ladder ? cell : feet_touching(cell)));
    }
    spans.shrink_to_fit();
    return spans;
}

/// Where landing is death, even after the step sideways that ends the tick.
Spans ReachMap::deadly_cover(int row) const {
    Spans spans;
    if ((row_traits_[row_slot(row)] & trait::spikes) == 0) return spans;
    for (int column = 0; column < terrain_.width(); ++column) {
        if ((at(column, row) & trait::spikes) == 0 || spared_[column]) continue;
        const Rect spikes = box_at(feet_in({column, row}), tuning.spikes_size);
        append(spans, span_of(feet_touching(spikes)));
    }
    for (Span& span : spans) span = {span.low + hero_.run_speed, span.high - hero_.run_speed};
    std::erase_if(spans, [](Span span) { return span.low > span.high; });
    return spans;
}

RowCover& ReachMap::row(int index) {
    std::optional<RowCover>& cached = rows_[row_slot(index)];
    if (cached) return *cached;
    RowCover& made = cached.emplace(RowCover{
        .solid = cover(index, trait::solid),
        .sure_ceiling = cover(index, trait::solid | trait::hidden),
        .any_ceiling = cover(index, trait::solid | trait::changeable),
        .sure_floor = cover(index, trait::floor),
        .deadly = deadly_cover(index - 1),
        .ladders = {cover(index, trait::ladder)},
    });
    // The sky above and the void below each stand for many rows, and nothing there is ground.
    if (index < 0 || index >= terrain_.height()) return made;
    Spans ground = cover(index, trait::floor | trait::changeable);
    Spans springs = cover(index, trait::spring);
    remove(ground, made.deadly);
    remove(springs, made.solid);
    const int pad_head = to_cell((index + 1) * tile - tuning.spring_height - hero_.size.y);
    for (int above = to_cell(index * tile - hero_.size.y); above < index; ++above) {
        const Spans walls = cover(above, trait::solid);
        remove(ground, walls);
        if (above >= pad_head) remove(springs, walls);
    }
    made.ground = {std::move(ground)};
    made.springs = {std::move(springs)};
    return made;
}

Spans ReachMap::clear_of_walls(Spans spans, int y) {
    remove(spans,
           {{-8 * tile, hero_.size.x / 2 - 1},
            {terrain_.width() * tile - hero_.size.x / 2 + 1, std::numeric_limits<int>::max() - 1}});
    for (int index = to_cell(y - hero_.size.y); index <= to_cell(y - 1); ++index) {
        remove(spans, row(index).solid);
    }
    return spans;
}

void ReachMap::spread(Spans& spans, int y, int by) const {
    const int half_width = hero_.size.x / 2;
    const int feet = to_cell(y - 1);
    const std::size_t rows = row_slot(feet) - row_slot(to_cell(y - hero_.size.y)) + 1;
    const std::uint8_t* const headroom = &headroom_[cell_slot({0, feet})];
    const auto is_wall = [&](int column) { return headroom[column] < rows; };
    std::size_t kept = 0;
    for (const Span span : spans) {
        const int left = to_cell(span.low - by - half_width);
        const int right = to_cell(span.high + by + half_width - 1);
        const bool stopped_left = is_wall(left) && left != to_cell(span.low - half_width);
        const bool stopped_right = is_wall(right) && right != to_cell(span.high + half_width - 1);
        const int low = stopped_left ? (left + 1) * tile + half_width : span.low - by;
        const int high = stopped_right ? right * tile - half_width : span.high + by;
        if (kept > 0 && low <= spans[kept - 1].high + 1) {
            spans[kept - 1].high = high;
        } else {
            spans[kept++] = {low, high};
        }
    }
    spans.resize(kept);
}

} // namespace burrowbound::platformer::piloting
