#include "bot/platformer/reach.hpp"

#include <cstdlib>
#include <utility>

namespace burrowbound::platformer::piloting {
namespace {

/// In spans moved by one tick: several times what the busiest levels of an ordinary height need.
constexpr std::int64_t work_for_any_level = 30'000'000;
constexpr std::int64_t work_per_column = 1'000;
constexpr std::int64_t work_per_tile = 100;

/// In spans. Forgetting a flight only means that it may be followed twice.
constexpr std::int64_t most_remembered = 400'000;
constexpr std::int64_t most_waiting = 4'096;
constexpr std::int64_t spans_per_flight = 16;
constexpr int rows_between_joins = 4;

/// From higher above the bottom of a level, looking ahead costs more than it saves.
constexpr int most_rows_looked_at = 40;
/// For the steps sideways that begin and end a flight, and for rounding.
constexpr int spare_ticks = 3;

} // namespace

Reach::Reach(const World& world, bool plain_jumps, bool lock_may_open)
    : world_{world}, hero_{world.hero_spec()}, map_{world, lock_may_open},
      plain_jumps_{plain_jumps},
      top_speed_{std::max(hero_.top_speed(!plain_jumps), std::abs(world.hero().velocity.x))},
      height_step_{hero_.height_step()},
      work_left_{work_for_any_level + (work_per_column + work_per_tile * world.terrain().height()) *
                                          world.terrain().width()},
      gave_up_{!world.terrain().is_modelled()} {
    start_at(world.safe_point());
    if (world.is_dying()) return;
    const Body& body = world.hero();
    const auto [x, y] = body.position;
    if (body.stance != Stance::Air)
        unvaried_.push_back({.kind = TriggerKind::Ground, .feet = {x, y, 1, 1}});
    add({y, body.velocity.y, body.jumping, plain_jumps_ ? 0 : body.ledge_grace}, {{x, x}});
}

bool Reach::run(std::int64_t& work, std::optional<GoalKind> goal) {
    while (!gave_up_ && !(goal && may_reach(*goal))) {
        if (work <= 0) return false;
        const std::int64_t before = work_left_;
        if (!now_.empty()) {
            const Flight flight = now_.front();
            now_.pop_front();
            fly(flight);
        } else if (map_.has_fired() && waiting_ < most_waiting) {
            follow(map_.take_fired());
        } else if (!unvaried_.empty() && waiting_ < most_waiting) {
            const Trigger trigger = unvaried_.front();
            unvaried_.pop_front();
            if (!goal || may_lead_on(trigger)) vary(trigger);
        } else if (!later_.empty()) {
            const Flight flight = later_.top();
            later_.pop();
            fly(flight);
        } else {
            break;
        }
        if (remembered_ > most_remembered) forget();
        work -= 1 + before - work_left_;
        gave_up_ = work_left_ <= 0;
        if (gave_up_) map_.flood(world_.hero().position);
    }
    return true;
}

void Reach::forget() {
    forgot_ = true;
    std::erase_if(flown_, [](const auto& entry) { return entry.second.waiting.empty(); });
    for (auto& [key, flown] : flown_) flown.seen = Spans(flown.waiting);
    remembered_ = waiting_ + spans_per_flight * std::ssize(flown_);
    if (remembered_ > most_remembered * 3 / 4) work_left_ = 0;
}

void Reach::start_at(int safe_point) {
    const Point feet = world_.terrain().arrival_at(safe_point);
    add({feet.y}, {{feet.x, feet.x}});
}

Spans Reach::widened(Spans spans, int y) const {
    map_.spread(spans, y, top_speed_);
    return spans;
}

std::uint64_t Reach::Flight::key() const {
    return std::uint64_t{static_cast<std::uint32_t>(y)} << 32U |
           std::uint64_t{static_cast<std::uint16_t>(speed)} << 16U |
           static_cast<std::uint64_t>(2 * grace + (can_be_cut && speed < 0 ? 1 : 0));
}

Reach::Flown& Reach::keep_new(Flight flight, Spans& spans) {
    const auto [entry, is_new] = flown_.try_emplace(flight.key());
    Spans& seen = entry->second.seen;
    work_left_ -= 2 + std::ssize(spans);
    remove(spans, seen);
    remembered_ += insert(seen, spans) + (is_new ? spans_per_flight : 0);
    return entry->second;
}

void Reach::add(Flight flight, Spans spans, When when) {
    if (spans.empty()) return;
    Spans& waiting = keep_new(flight, spans).waiting;
    if (waiting.empty() && !spans.empty()) {
        when == When::Now ? now_.push_back(flight) : later_.push(flight);
    }
    waiting_ += insert(waiting, spans);
}

void Reach::jump(const Spans& spans, int y, bool may_run) {
    add({y, -hero_.jump_speed(may_run), true}, spans, When::Later);
    if (may_run) add({y, -hero_.jump_speed(), true}, spans, When::Later);
}

void Reach::fly(Flight flight) {
    Spans spans = std::exchange(flown_.at(flight.key()).waiting, {});
    waiting_ -= std::ssize(spans);
    const int bottom = world_.terrain().height() * tile + hero_.size.y;
    // Such a part of a step crosses one ceiling, spring or floor at most, and skips over nothing.
    const int longest_part = std::min(hero_.size.y, tile / 2);
    while (!spans.empty() && work_left_ > 0) {
        work_left_ -= map_.fire_triggers(spans, flight.y);
        if (flight.y >= bottom) return;
        if (flight.grace > 0) {
            jump(spans, flight.y, true);
            --flight.grace;
        }
        flight.can_be_cut = flight.can_be_cut && flight.speed < -hero_.released_jump_speed;
        if (flight.can_be_cut) add({flight.y, -hero_.released_jump_speed}, spans, When::Later);

        const int rows_before = to_cell(flight.y / rows_between_joins);
        for (int distance = hero_.gravity.step(flight.speed);;) {
            const int part = std::clamp(distance, -longest_part, longest_part);
            part < 0 ? rise(flight, spans, -part) : fall(flight, spans, part);
            distance -= part;
            if (distance == 0 || spans.empty()) break;
            work_left_ -= map_.fire_triggers(spans, flight.y);
        }
        map_.spread(spans, flight.y, top_speed_);
        // Arcs can only join others where they turn, and once they fall at the greatest speed.
        const bool plunging = flight.speed == hero_.gravity.max_fall_speed &&
                              to_cell(flight.y / rows_between_joins) != rows_before;
        if (flight.speed == 0 || plunging) keep_new(flight, spans);
    }
}

void Reach::rise(Flight& flight, Spans& spans, int distance) {
    const int head = flight.y - hero_.size.y;
    const int row = to_cell(head - distance);
    flight.y -= distance;
    if (row == to_cell(head)) return;
    const RowCover& cover = map_.row(row);
    const Spans struck = within(spans, cover.any_ceiling);
    if (struck.empty()) return;

    const int stopped = (row + 1) * tile + hero_.size.y;
    add({stopped}, widened(struck, stopped));
    remove(spans, cover.sure_ceiling);
    for (const Spans* ceiling : {&cover.sure_ceiling, &cover.any_ceiling}) {
        Spans nudged;
        for (const auto [low, high] : within(struck, *ceiling)) {
            const Span whole = *first_reaching(*ceiling, low);
            if (low - whole.low < hero_.corner_nudge) {
                insert(nudged, {{whole.low - 1, whole.low - 1}});
            }
            if (whole.high - high < hero_.corner_nudge) {
                insert(nudged, {{whole.high + 1, whole.high + 1}});
            }
        }
        insert(spans, map_.clear_of_walls(std::move(nudged), flight.y));
    }
}

void Reach::fall(Flight& flight, Spans& spans, int distance) {
    const int from = flight.y;
    flight.y += distance;
    const int pad = (to_cell(from) + 1) * tile - tuning.spring_height;
    if (from <= pad && pad < flight.y) {
        RowCover& cover = map_.row(to_cell(from));
        work_left_ -= map_.fire(TriggerKind::Spring, cover.springs, spans, pad);
        remove(spans, cover.springs.spans);
    }
    if (const int row = to_cell(flight.y); row * tile >= from) {
        RowCover& cover = map_.row(row);
        work_left_ -= map_.fire(TriggerKind::Ground, cover.ground, spans, row * tile);
        // The tick of a death may still take a key.
        const Spans doomed = widened(within(spans, cover.deadly), row * tile);
        if (!doomed.empty()) work_left_ -= map_.fire_triggers(doomed, row * tile);
        remove(spans, cover.sure_floor);
    }
}

/// Full jumps and plain falls find nearly all the ground, so the other ways of leaving it wait.
void Reach::follow(const Trigger& trigger) {
    const int y = trigger.feet.y;
    const Spans spans{span_of(trigger.feet)};
    switch (trigger.kind) {
    case TriggerKind::Key:
    case TriggerKind::Lock:
    case TriggerKind::Flag: return;
    case TriggerKind::Checkpoint:
        for (int index = trigger.objects.first; index < trigger.objects.last; ++index) {
            if (world_.level().objects[index].type == ObjectType::Checkpoint) start_at(index);
        }
        return;
    case TriggerKind::Spring: return add({y, -hero_.spring_speed}, widened(spans, y));
    case TriggerKind::Ground:
        add({y, -launch_speed(trigger.kind)}, spans);
        add({y}, widened(spans, y));
        break;
    case TriggerKind::Ladder:
    case TriggerKind::Bounce:
        add({first_height_from(y), -launch_speed(trigger.kind)},
            map_.clear_of_walls(spans, first_height_from(y)));
        break;
    }
    unvaried_.push_back(trigger);
}

/// The fastest.
int Reach::launch_speed(TriggerKind kind) const {
    const int jump = hero_.jump_speed(!plain_jumps_);
    if (kind != TriggerKind::Bounce) return jump;
    return std::max(hero_.bounce_speed, hero_.bounce_jump ? jump : 0);
}

/// Whether anything that has not been met lies under the highest and longest flight from a trigger,
/// walls or no walls. Every other flight from it is lower at each tick.
bool Reach::may_lead_on(const Trigger& trigger) {
    const int rows = world_.terrain().height();
    int y = trigger.feet.y;
    int speed = -launch_speed(trigger.kind);
    const int peak = y - hero_.gravity.rise_from(speed);
    const int first_row = std::clamp(to_cell(peak - 1), -1, rows);
    if (rows - first_row > most_rows_looked_at) return true;

    const int nudges = (to_cell(y - peak) + 2) * hero_.corner_nudge;
    int range = (hero_.ledge_grace + spare_ticks) * top_speed_ + hero_.climb_speed + nudges;
    const auto spread_down_to = [&](int depth) {
        for (; speed < 0 || y <= depth; range += top_speed_) y += hero_.gravity.step(speed);
        return Span{trigger.feet.x - range, trigger.feet.right() + range};
    };
    for (int row = first_row; row <= rows; ++row, --work_left_) {
        if (row * tile >= peak && map_.row(row).ground.has_unreached(spread_down_to(row * tile)))
            return true;
        const int bottom = row < rows ? (row + 1) * tile : row * tile + hero_.size.y;
        if (map_.has_unfired(row, spread_down_to(bottom), peak)) return true;
    }
    return false;
}

void Reach::vary(const Trigger& trigger) {
    if (trigger.kind != TriggerKind::Ground) return launch_from(trigger);
    const int y = trigger.feet.y;
    Spans spans{span_of(trigger.feet)};
    jump(spans, y, !plain_jumps_);
    add({y, 0, false, plain_jumps_ ? 0 : hero_.ledge_grace}, widened(spans, y), When::Later);
    remove(spans, map_.row(to_cell(y)).solid);
    if (hero_.drop_through) add({y + tuning.drop_depth}, spans, When::Later);
}

/// From anywhere in it, rather than piece by piece as each part is reached.
void Reach::launch_from(const Trigger& trigger) {
    const Rect feet = trigger.feet;
    const bool ladder = trigger.kind == TriggerKind::Ladder;
    // A climb can end a step below the ladder, or to one side of it.
    const int end = feet.bottom() + (ladder ? tile + hero_.climb_speed + tuning.drop_depth : 0);
    for (int y = first_height_from(feet.y); y < end; y += height_step_) {
        Spans spans = map_.clear_of_walls({span_of(feet)}, y);
        if (ladder || hero_.bounce_jump) jump(spans, y, !plain_jumps_);
        if (ladder) map_.spread(spans, y, hero_.climb_speed);
        add({y, ladder ? 0 : -hero_.bounce_speed}, std::move(spans), When::Later);
    }
}

bool Reach::may_stand_at(Point feet) {
    const Stretches& ground = map_.row(to_cell(feet.y)).ground;
    const auto stretch = first_reaching(ground.spans, feet.x);
    return gave_up_ || (stretch != ground.spans.end() && stretch->low <= feet.x &&
                        ground.reached[stretch - ground.spans.begin()]);
}

bool Reach::may_peak_at(Point feet) const {
    const auto flown = flown_.find(Flight{.y = feet.y}.key());
    return gave_up_ || forgot_ ||
           (flown != flown_.end() && !within({{feet.x, feet.x}}, flown->second.seen).empty());
}

std::optional<Point> Reach::nearest_to(Point cell) {
    std::optional<Point> nearest;
    const auto distance = [&](Point from) {
        return std::pair{std::abs(from.x - cell.x), std::abs(from.y - cell.y)};
    };
    for (int row = 0; row < world_.terrain().height(); ++row) {
        const auto& [spans, reached] = map_.row(row).ground;
        for (std::size_t index = 0; index < spans.size(); ++index) {
            // Leaves out the columns that the hero only overhangs.
            const int middle = (spans[index].low + spans[index].high) / 2;
            const int first = to_cell(std::min(spans[index].low + hero_.size.x / 2, middle));
            const int last = to_cell(std::max(spans[index].high - hero_.size.x / 2, middle));
            const Point here{std::clamp(cell.x, first, last), row - 1};
            if (reached[index] && (!nearest || distance(here) < distance(*nearest))) nearest = here;
        }
    }
    return nearest;
}

ImpasseFinder::ImpasseFinder(const World& world, bool plain_jumps)
    : world_{world}, plain_jumps_{plain_jumps}, goal_{world.is_flag_raised() ? GoalKind::Flag
                                                      : world.has_key()      ? GoalKind::Lock
                                                                             : GoalKind::Key} {}

bool ImpasseFinder::run(std::int64_t& work) {
    const Terrain& terrain = world_.terrain();
    while (goal_ && !impasse_) {
        if (!reach_) reach_.emplace(world_, plain_jumps_, goal_ != GoalKind::Key);
        if (!reach_->run(work, goal_)) return false;
        const std::optional<int> object = std::array{
            terrain.key(), terrain.lock(), std::optional{terrain.flag()}}[index_of(*goal_)];
        if (!object || !reach_->may_reach(*goal_)) {
            const Point cell = world_.level().objects[object ? *object : *terrain.lock()].cell;
            impasse_ = Impasse{*goal_, reach_->nearest_to(cell)};
        }
        if (goal_ != GoalKind::Lock) reach_.reset();
        goal_ = goal_ == GoalKind::Flag  ? std::nullopt
                : goal_ == GoalKind::Key ? std::optional{GoalKind::Lock}
                                         : std::optional{GoalKind::Flag};
    }
    return true;
}

} // namespace burrowbound::platformer::piloting
