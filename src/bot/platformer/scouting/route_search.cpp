#include "bot/platformer/scouting/route_search.hpp"

#include "bot/platformer/work.hpp"
#include "sim/platformer/clock.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound::platformer::scouting {
namespace {

/// How long the hands keep still: on a footing, on one while something happens, and at the most.
constexpr int run_ticks = 48;
constexpr int longest_flight = 300;
constexpr int ticks_between_moments = 6;
/// A moment this near to an edge, a wall or a hit is rather late for a press.
constexpr int last_moments = 6;
/// And one so soon after the last press is rather early.
constexpr int hurried_ticks = 10;
/// Where timing matters, tries that are this far apart on the clock count as different ones.
constexpr int phase_ticks = 15;
constexpr int phase_ticks_aloft = 40;

// Tolls and handicaps are distances.
constexpr int ticks_a_toll = 10;
constexpr int press_toll = 4;
constexpr int toll_a_missing_tick = 4;
constexpr int hit_toll = 6 * stride;
constexpr int needless_fall_toll = 30 * stride;
constexpr int air_handicap = 30;
constexpr int late_handicap = 20;
constexpr int hurry_handicap = 35;
constexpr int repeat_handicap = 44;
constexpr int repeat_later_handicap = 2;
constexpr int own_setback_handicap = 6;
constexpr int earlier_setback_handicap = 2;
/// A tight landing counts as this many.
constexpr int tight_setbacks = 3;

/// How long the search looks for something better before it takes a painful way.
constexpr std::int64_t steps_before_harm = 150'000;
constexpr std::int64_t steps_before_harm_when_falling = 4'000;

std::uint64_t place_of(const Traveller& traveller) {
    const Body& body = traveller.body();
    const Point cell = traveller.world.is_dying() ? Point{} : cell_of(body.position);
    const bool aloft = !traveller.has_footing();
    const int drift = aloft ? 1 + traveller.held.direction().x : 0;
    const World& world = traveller.world;
    const int lead =
        world.level().collapse > 0 ? (world.land().edge - body.position.y) / (3 * tile) : 0;
    const std::array facts{cell.x,
                           cell.y,
                           traveller.leg,
                           int{aloft},
                           int{body.can_burrow},
                           drift,
                           int{body.velocity.y < 0},
                           lead};
    return hash_fields(facts);
}

} // namespace

RouteSearch::RouteSearch(const Traveller& start, Terms terms)
    : terms_{std::move(terms)}, ways_{start}, scratch_{start} {
    add_node({}, 0, start);
    enqueue(0);
}

bool RouteSearch::run(std::int64_t& work) {
    while (!arrived_ && steps() - steps_at_best_ < terms_.patience) {
        if (work <= 0) return false;
        while (!put_off_.empty() && (open_.empty() || -put_off_.top().first <= steps())) {
            enqueue(put_off_.top().second);
            put_off_.pop();
        }
        if (open_.empty()) break;
        const std::int64_t before = steps();
        ++steps_;
        visit();
        work -= work_a_tick(scratch_.world) * (steps() - before);
    }
    return true;
}

void RouteSearch::enqueue(int node, int doubt) {
    open_.emplace(-(nodes_[node].cost() + doubt), node);
}

void RouteSearch::put_off(int node, std::int64_t delay) {
    if (!terms_.strict) put_off_.emplace(-(steps() + delay), node);
}

void RouteSearch::visit() {
    int index = open_.top().second;
    open_.pop();
    if (!traveller_at(index).has_won()) {
        const Node& node = sized_up(index);
        const int doubt = best_press(node).first;
        if (doubt < 0) return;
        const int misgiving = doubt + suspicion_of(node);
        const bool is_outranked = !open_.empty() && node.cost() + misgiving > -open_.top().first;
        if (is_outranked) return enqueue(index, misgiving);
    }
    if (nodes_[index].due) {
        index = rehearsed(index);
        if (index < 0) return;
    }
    if (arrives_at(index)) return;

    Node& node = sized_up(index);
    const auto [doubt, press] = best_press(node);
    if (doubt < 0) return;
    node.doubts[press] = pointless;
    // A second try at a place looks at other moments than the first did.
    const int delay =
        tries_[node.place][press]++ == 0 ? 0 : terms_.luck.below(ticks_between_moments);
    if (node.moment != node.place) ++tries_[node.moment][press];
    follow(index, presses[press], delay);
    enqueue(index, doubt);
}

RouteSearch::Node& RouteSearch::sized_up(int index) {
    Node& node = nodes_[index];
    if (node.place >= 0) return node;
    const Traveller& traveller = traveller_at(index);
    const auto index_for = [&](std::uint64_t key) {
        const auto [entry, is_new] = places_.try_emplace(key, static_cast<int>(tries_.size()));
        if (is_new) tries_.emplace_back();
        return entry->second;
    };
    const std::uint64_t key = place_of(traveller);
    node.doubts = doubts_about(traveller);
    for (std::size_t press = 0; press < presses.size(); ++press) {
        if (presses[press].kind != Press::Kind::Steer) continue;
        if (presses[press].way != traveller.held.direction()) continue;
        if (!node.footing) node.doubts[press] = node.midway ? pointless : 0;
        if (node.footing && node.midway && node.doubts[press] != pointless) {
            node.doubts[press] += repeat_handicap;
        }
    }
    node.place = node.moment = index_for(key);
    if (!is_timing_a_factor(traveller)) return node;
    const int phase =
        clock_at(traveller.world.ticks()) / (node.footing ? phase_ticks : phase_ticks_aloft);
    node.moment = index_for(key + 1 + static_cast<std::uint64_t>(phase));
    return node;
}

/// The doubt is negative when none is left.
std::pair<int, std::size_t> RouteSearch::best_press(const Node& node) const {
    std::pair<int, std::size_t> best{-1, 0};
    for (std::size_t press = 0; press < presses.size(); ++press) {
        if (node.doubts[press] == pointless) continue;
        const int doubt = node.doubts[press] + repeat_handicap * tries_[node.moment][press] +
                          repeat_later_handicap * tries_[node.place][press];
        if (best.first < 0 || doubt < best.first) best = {doubt, press};
    }
    return best;
}

/// The node before this one in the same flight, or 0.
int RouteSearch::flight_before(const Node& node) const {
    return node.rehearsed || nodes_[node.parent].footing ? 0 : node.parent;
}

/// A flight that has gone wrong before is likely to go wrong again, whatever is pressed in it.
int RouteSearch::suspicion_of(const Node& node) const {
    if (node.footing && !node.due) return 0;
    int suspicion = own_setback_handicap * setbacks_[node.trial];
    for (int above = flight_before(node); above > 0; above = flight_before(nodes_[above])) {
        suspicion += earlier_setback_handicap * setbacks_[nodes_[above].trial];
    }
    return suspicion;
}

void RouteSearch::suspect(const Node& node, int weight) {
    for (int above = flight_before(node); above > 0; above = flight_before(nodes_[above])) {
        setbacks_[nodes_[above].trial] += weight;
    }
}

/// Gives the node at which the same presses end when each is well timed, or -1 if they are tight.
int RouteSearch::rehearsed(int node) {
    const Node& found = nodes_[node];
    const Rehearsal done = rehearse(ways_, found.way, found.timing, terms_.slack, terms_.amply);
    steps_ += done.steps;
    const int missing = std::max(terms_.slack - done.slack, 0);
    Node& timed = add_node({.timing = done.timing, .trial = new_trial(), .rehearsed = true},
                           done.way, ways_.end_of(done.way));
    timed.toll = found.toll + missing * toll_a_missing_tick;
    if (missing == 0) return newest();
    suspect(found, tight_setbacks);
    setbacks_[found.trial] += tight_setbacks;
    put_off(newest(), has_stood_ ? std::int64_t{terms_.pickiness} * (missing + 3)
                                 : missing * steps_before_harm_when_falling / ample_slack);
    return -1;
}

bool RouteSearch::arrives_at(int node) {
    const Node& here = nodes_[node];
    const Traveller& traveller = traveller_at(node);
    has_stood_ = has_stood_ || here.footing;
    const bool errands_done = traveller.leg >= traveller.itinerary->errands();
    if (errands_done && here.timing.unrehearsed < 0) {
        arrived_ =
            traveller.has_won() || (here.footing && terms_.suffices && terms_.suffices(traveller));
    }
    if (traveller.has_won() && !arrived_) return true;
    const Node& best = nodes_[best_];
    if (arrived_ || (here.footing && (here.distance < best.distance || !best.footing))) {
        best_ = node;
        steps_at_best_ = steps();
    }
    return arrived_;
}

int RouteSearch::new_trial() {
    setbacks_.push_back(0);
    return static_cast<int>(setbacks_.size()) - 1;
}

RouteSearch::Node RouteSearch::model_for_try(int from, const Fingering& fingering) {
    const Node& parent = nodes_[from];
    Node model{.parent = from, .timing = parent.timing, .toll = parent.toll, .trial = new_trial()};
    if (!fingering.changes_anything()) return model;
    model.toll += press_toll;
    Timing& timing = model.timing;
    timing.pressed = ticks_to(parent) + fingering.lead();
    if (terms_.slack > 0 && (timing.unrehearsed < 0 || timing.provisional)) {
        timing.unrehearsed = ticks_to(parent);
    }
    timing.provisional = false;
    return model;
}

void RouteSearch::follow(int from, Press press, int delay) {
    Traveller& traveller = scratch_ = traveller_at(from);
    const Fingering fingering{press, traveller};
    const Node model = model_for_try(from, fingering);
    const int first_tick = ticks_to(nodes_[from]);
    ways_.branch_from(nodes_[from].way);
    const int first_moment = newest() + 1;
    const int harms = traveller.harms;
    const bool idle = fingering.at(tap_ticks + 1).direction() == Point{};
    const int longest_run = terms_.suffices && !idle ? run_ticks / 2 : run_ticks;
    Outcome outcome{traveller, first_tick - model.timing.pressed};
    int next_moment = ticks_between_moments + delay;
    int ticks = 0;
    // The last tick of a run that got anywhere.
    int last_stride = 0;
    bool blocked = false;
    while (true) {
        const Point before = traveller.body().position;
        const Input input = fingering.at(ticks++);
        ways_.press(input);
        traveller.step(input);
        outcome.watch(traveller);
        if (!traveller.is_playing() || traveller.harms > harms || ticks == longest_flight) break;
        if (outcome.is_caught()) break;
        if (outcome.has_settled() && (outcome.has_flown() || model.timing.unrehearsed >= 0)) break;
        if (!outcome.has_flown()) {
            if (idle || traveller.body().position != before) last_stride = ticks;
            blocked = ticks > last_stride + tap_ticks;
            if (blocked || ticks >= longest_run) break;
        }
        if (ticks < next_moment || traveller.is_busy()) continue;
        if (outcome.has_flown() && traveller.has_footing()) continue;
        Node& moment = add_node(model, ways_.mark(), traveller);
        moment.midway = true;
        if (first_tick + ticks - model.timing.pressed < hurried_ticks)
            moment.handicap += hurry_handicap;
        next_moment = ticks + ticks_between_moments * (idle && !outcome.has_flown() ? 2 : 1);
    }
    steps_ += ticks;

    const bool harmed = traveller.harms > harms;
    const int late = first_tick + last_stride - last_moments * (harmed ? 2 : 1);
    for (int node = first_moment; node <= newest(); ++node) {
        const bool is_late = nodes_[node].footing && ticks_to(nodes_[node]) > late;
        if (is_late && (outcome.has_flown() || harmed || blocked))
            nodes_[node].handicap += late_handicap;
        enqueue(node);
    }
    const bool due = outcome.has_settled() || outcome.is_caught() || traveller.has_won();
    end_try(model, due, blocked ? late_handicap : 0);
}

/// The world at its end is in scratch_.
void RouteSearch::end_try(const Node& model, bool due, int handicap) {
    const bool harmed = scratch_.harms > traveller_at(model.parent).harms;
    if (harmed) suspect(model, 1);
    if (scratch_.world.status() == Status::Lost || (harmed && terms_.strict)) return;
    Node& end = add_node(model, ways_.mark(), scratch_);
    if (!harmed) {
        end.due = due && end.timing.unrehearsed >= 0;
        if (due && end.footing && !end.due && !nodes_[model.parent].footing)
            end.timing.settled = ticks_to(end);
        end.handicap += handicap;
        ways_.keep(end.way, scratch_);
        return enqueue(newest());
    }
    end.timing.unrehearsed = -1;
    const bool fell = scratch_.world.is_dying();
    // A fall sets a collapse back, which can be the only way on.
    end.toll += fell && scratch_.world.level().collapse == 0 ? needless_fall_toll : hit_toll;
    if (fell) end.distance = nodes_[model.parent].distance;
    put_off(newest(), has_stood_ ? steps_before_harm + std::int64_t{terms_.pickiness} * ample_slack
                                 : steps_before_harm_when_falling);
}

RouteSearch::Node& RouteSearch::add_node(Node model, int way, const Traveller& end) {
    model.way = way;
    model.toll += (ways_.ticks(way) - ways_.ticks(ways_.parent(way))) / ticks_a_toll;
    model.distance = end.distance();
    model.footing = end.has_footing();
    model.handicap = model.footing || end.has_won() ? 0 : air_handicap;
    return nodes_.emplace_back(model);
}

} // namespace burrowbound::platformer::scouting
