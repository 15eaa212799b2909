#include "bot/platformer/reach.hpp"

#include <cstdlib>

namespace burrowbound::platformer::piloting {
namespace {

/// Every height that the hero's feet can have is a multiple of this.
const int height_step = classic_hero().height_step();

/// In spans moved by one tick: several times what the busiest levels of an ordinary height need.
constexpr std::int64_t work_for_any_level = 30'000'000;
constexpr std::int64_t work_per_column = 2'000;

} // namespace

Reach::Reach(const World& world, bool plain_jumps, bool lock_may_open)
    : world_{world}, map_{world, lock_may_open}, plain_jumps_{plain_jumps},
      top_speed_{plain_jumps
                     ? std::max(classic_hero().walk_speed, std::abs(world.hero().velocity.x))
                     : classic_hero().run_speed},
      work_left_{work_for_any_level + work_per_column * world.terrain().width()} {
    if (!world.is_dying()) start_from(world.hero());
    start_at(world.safe_point());
}

bool Reach::run(std::int64_t& work) {
    while (work_left_ > 0 && !(flights_.empty() && triggers_.empty())) {
        if (work <= 0) return false;
        const std::int64_t before = work_left_;
        if (flights_.empty()) {
            const Trigger trigger = triggers_.back();
            triggers_.pop_back();
            follow(trigger);
        } else {
            fly(std::move(flights_.front()));
            flights_.pop_front();
        }
        work -= 2 * (1 + before - work_left_);
    }
    gave_up_ = work_left_ <= 0;
    return true;
}

void Reach::start_from(const Body& hero) {
    const auto [x, y] = hero.position;
    const Spans spans{{x, x}};
    if (hero.stance == Stance::Air) {
        return add({spans, y, hero.velocity.y, hero.jumping, plain_jumps_ ? 0 : hero.ledge_grace});
    }
    jump(spans, y, !plain_jumps_);
    add({widened(spans, y), y, 0, false, plain_jumps_ ? 0 : classic_hero().ledge_grace});
}

void Reach::start_at(int safe_point) {
    const Point feet = world_.terrain().arrival_at(safe_point);
    add({{{feet.x, feet.x}}, feet.y});
}

Spans Reach::widened(Spans spans, int y) const {
    map_.spread(spans, y, top_speed_);
    return spans;
}

std::uint64_t Reach::Flight::key() const {
    return std::uint64_t{static_cast<std::uint32_t>(y)} << 32U |
           std::uint64_t{static_cast<std::uint16_t>(speed)} << 16U |
           static_cast<std::uint64_t>(2 * grace + (can_be_cut ? 1 : 0));
}

void Reach::keep_new(Flight& flight) { flight.spans = flown_[flight.key()].claim(flight.spans); }

void Reach::add(Flight flight) {
    if (flight.spans.empty()) return;
    keep_new(flight);
    if (!flight.spans.empty()) flights_.push_back(std::move(flight));
}

void Reach::jump(const Spans& spans, int y, bool may_run) {
    add({spans, y, -classic_hero().jump_speed(), true});
    if (may_run) add({spans, y, -classic_hero().run_jump_speed, true});
}

void Reach::fly(Flight flight) {
    const int bottom = world_.terrain().height() * tile + classic_hero().size.y;
    while (!flight.spans.empty() && flight.y < bottom) {
        work_left_ -= std::ssize(flight.spans);
        map_.fire_triggers(flight.spans, flight.y, triggers_);
        if (flight.grace > 0) {
            jump(flight.spans, flight.y, true);
            --flight.grace;
        }
        flight.can_be_cut = flight.can_be_cut && flight.speed < -classic_hero().released_jump_speed;
        if (flight.can_be_cut) add({flight.spans, flight.y, -classic_hero().released_jump_speed});

        const int row_before = to_cell(flight.y);
        const int distance = classic_hero().gravity.step(flight.speed);
        if (distance < 0) {
            rise(flight, -distance);
        } else {
            fall(flight, distance);
        }
        map_.spread(flight.spans, flight.y, top_speed_);
        // Arcs can only join others where they turn, and once they fall at the greatest speed.
        const bool plunging = flight.speed == classic_hero().gravity.max_fall_speed &&
                              to_cell(flight.y) != row_before;
        if (flight.speed == 0 || plunging) keep_new(flight);
    }
}

void Reach::rise(Flight& flight, int distance) {
    const int head = flight.y - classic_hero().size.y;
    const int row = to_cell(head - distance);
    flight.y -= distance;
    if (row == to_cell(head)) return;
    const RowCover& cover = map_.row(row);
    const Spans struck = within(flight.spans, cover.any_ceiling);
    if (struck.empty()) return;

    const int stopped = (row + 1) * tile + classic_hero().size.y;
    add({widened(struck, stopped), stopped});
    flight.spans = outside(flight.spans, cover.sure_ceiling);
    for (const Spans* ceiling : {&cover.sure_ceiling, &cover.any_ceiling}) {
        Spans nudged;
        for (const auto [low, high] : within(struck, *ceiling)) {
            const Span whole = *first_reaching(*ceiling, low);
            if (low - whole.low < classic_hero().corner_nudge)
                append(nudged, {whole.low - 1, whole.low - 1});
            if (whole.high - high < classic_hero().corner_nudge) {
                append(nudged, {whole.high + 1, whole.high + 1});
            }
        }
        flight.spans = united(flight.spans, nudged);
    }
}

void Reach::fall(Flight& flight, int distance) {
    const int from = flight.y;
    flight.y += distance;
    const int pad = (to_cell(from) + 1) * tile - tuning.spring_height;
    if (from <= pad && pad < flight.y) {
        const Spans& springs = map_.row(to_cell(from)).springs;
        if (!springs.empty()) {
            add({widened(within(flight.spans, springs), pad), pad, -classic_hero().spring_speed});
            flight.spans = outside(flight.spans, springs);
        }
    }
    if (const int row = to_cell(flight.y); row * tile >= from) {
        stand(flight.spans, row);
        flight.spans = outside(flight.spans, map_.row(row).sure_floor);
    }
}

void Reach::stand(const Spans& spans, int row) {
    const RowCover& cover = map_.row(row);
    const int y = row * tile;
    for (const Span span : spans) {
        auto stretch = first_reaching(cover.ground, span.low);
        for (; stretch != cover.ground.end() && stretch->low <= span.high; ++stretch) {
            if (!stood_on_.try_emplace({row, stretch->low}, stretch->high).second) continue;
            const Spans ground{*stretch};
            jump(ground, y, !plain_jumps_);
            add({widened(ground, y), y, 0, false, plain_jumps_ ? 0 : classic_hero().ledge_grace});
            add({outside(ground, cover.solid), y + tuning.drop_depth});
        }
    }
}

void Reach::follow(const Trigger& trigger) {
    switch (trigger.kind) {
    case TriggerKind::Key: goals_[index_of(GoalKind::Key)] = true; return;
    case TriggerKind::Lock: goals_[index_of(GoalKind::Lock)] = true; return;
    case TriggerKind::Flag: goals_[index_of(GoalKind::Flag)] = true; return;
    case TriggerKind::Checkpoint: return start_at(trigger.object);
    case TriggerKind::Ladder:
    case TriggerKind::Bounce: break;
    }
    // From anywhere in it, rather than piece by piece as each part is reached.
    const Rect feet = trigger.feet;
    const int first = (feet.y + height_step - 1) & -height_step;
    for (int y = first; y < feet.bottom(); y += height_step) {
        Spans spans = outside({{feet.x, feet.right() - 1}}, map_.row(to_cell(y - 1)).solid);
        spans = outside(spans, map_.row(to_cell(y - classic_hero().size.y)).solid);
        jump(spans, y, !plain_jumps_);
        add(trigger.kind == TriggerKind::Ladder ? Flight{widened(spans, y), y}
                                                : Flight{spans, y, -classic_hero().bounce_speed});
    }
}

bool Reach::may_stand_at(Point feet) const {
    if (gave_up_) return true;
    const auto after = stood_on_.upper_bound({to_cell(feet.y), feet.x});
    if (after == stood_on_.begin()) return false;
    const auto [start, high] = *std::prev(after);
    return start.first * tile == feet.y && feet.x <= high;
}

bool Reach::may_peak_at(Point feet) const {
    const auto flown = flown_.find(Flight{.y = feet.y}.key());
    return gave_up_ || (flown != flown_.end() && flown->second.contains(feet.x));
}

std::optional<Point> Reach::nearest_to(Point cell) const {
    std::optional<Point> nearest;
    const auto distance = [&](Point from) {
        return std::pair{std::abs(from.x - cell.x), std::abs(from.y - cell.y)};
    };
    for (const auto& [start, high] : stood_on_) {
        // Leaves out the columns that the hero only overhangs.
        const int first = to_cell(start.second + classic_hero().size.x / 2);
        const int last = std::max(first, to_cell(high - classic_hero().size.x / 2));
        const Point here{std::clamp(cell.x, first, last), start.first - 1};
        if (!nearest || distance(here) < distance(*nearest)) nearest = here;
    }
    return nearest;
}

ImpasseFinder::ImpasseFinder(const World& world, bool plain_jumps)
    : world_{world}, plain_jumps_{plain_jumps},
      locked_in_{!world.is_flag_raised() && !world.has_key()} {
    reach_.emplace(world_, plain_jumps_, !locked_in_);
}

bool ImpasseFinder::run(std::int64_t& work) {
    const Terrain& terrain = world_.terrain();
    if (locked_in_) {
        if (!reach_->run(work)) return false;
        if (blocked_at(GoalKind::Key, terrain.key().value_or(*terrain.lock()))) return true;
        locked_in_ = false;
        reach_.emplace(world_, plain_jumps_, true);
    }
    if (!reach_->run(work)) return false;
    if (!world_.is_flag_raised() && blocked_at(GoalKind::Lock, *terrain.lock())) return true;
    blocked_at(GoalKind::Flag, terrain.flag());
    return true;
}

bool ImpasseFinder::blocked_at(GoalKind goal, int object) {
    const bool exists = goal != GoalKind::Key || world_.terrain().key();
    if (exists && reach_->may_reach(goal)) return false;
    impasse_ = Impasse{goal, reach_->nearest_to(world_.level().objects[object].cell)};
    return true;
}

} // namespace burrowbound::platformer::piloting
