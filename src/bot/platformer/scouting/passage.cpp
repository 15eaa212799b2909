#include "bot/platformer/scouting/passage.hpp"

#include "bot/platformer/scouting/presses.hpp"
#include "bot/platformer/work.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <utility>

namespace burrowbound::platformer::scouting {
namespace {

constexpr Point same_spot{24 * pixel, 12 * pixel};
constexpr Point same_catch{24 * pixel, 24 * pixel};
constexpr int longest_overrun = 90;
constexpr int longest_wait_for_catch = 20;
constexpr int settling_ticks = 14;
/// A press this shortly before a catch may have made it, since presses are buffered.
constexpr int catching_ticks = 7;

bool is_within(Point apart, Point reach) {
    return std::abs(apart.x) <= reach.x && std::abs(apart.y) <= reach.y;
}

bool ends_in_flight(const Traveller& end) { return end.is_playing() && !end.has_footing(); }

Input without_jump(Input input) { return input.pressed_since(Button::Jump); }

} // namespace

std::vector<int> presses_in(std::span<const Input> inputs, int first, Input held_before,
                            const Hero& hero) {
    const std::uint32_t jump = Input{Button::Jump}.bits;
    const int rise_ticks = hero.gravity.ticks_to_top(hero.jump_speed(true));
    std::vector<int> found;
    int jumped = -rise_ticks;
    int last = -tap_ticks - 1;
    std::uint32_t last_changed = 0;
    for (int tick = 0; tick < std::ssize(inputs); ++tick) {
        const Input input = inputs[tick];
        const std::uint32_t changed = input.bits ^ std::exchange(held_before, input).bits;
        if (changed == 0) continue;
        if ((changed & jump) != 0 && input.holds(Button::Jump)) jumped = tick;
        if (changed == jump && !input.holds(Button::Jump)) {
            const bool leads_in =
                tick + 1 < std::ssize(inputs) && inputs[tick + 1].holds(Button::Jump);
            if (leads_in || tick - jumped >= rise_ticks) continue;
        }
        if (tick - last <= tap_ticks && (changed & ~last_changed) == 0) continue;
        last = tick;
        last_changed = changed;
        if (tick >= first) found.push_back(tick);
    }
    return found;
}

void move_press(std::vector<Input>& inputs, int press, int shift, Input held_before) {
    const auto at = inputs.begin() + press;
    const Input before = press > 0 ? at[-1] : held_before;
    if (shift >= 0) {
        inputs.insert(at, static_cast<std::size_t>(shift), before);
        return;
    }
    const bool jumps = at->pressed_since(before).holds(Button::Jump);
    inputs.erase(at + shift, at);
    if (jumps && press + shift > 0) {
        inputs[press + shift - 1] = without_jump(inputs[press + shift - 1]);
    }
}

void Outcome::watch(const Traveller& traveller) {
    const bool footing = traveller.has_footing();
    has_flown_ = has_flown_ || !footing;
    const bool tapping = ++since_ <= tap_ticks;
    settled_ = footing && (has_flown_ ? !tapping : since_ >= settling_ticks);
    caught_ = !footing && !tapping && !traveller.is_busy() && traveller.catches.count > catches_;
}

Passage::Passage(Traveller start, std::vector<Input> inputs, int first, Traveller end)
    : start_{std::move(start)}, inputs_{std::move(inputs)},
      presses_{presses_in(inputs_, first, start_.held, start_.world.hero_spec())},
      in_question_{presses_.size()}, end_{std::move(end)},
      approach_{{{start_}, {start_}, {start_}}}, tried_{start_} {
    if (!ends_in_flight(end_)) return;
    const std::int64_t catching = end_.catches.tick - start_.world.ticks() - catching_ticks;
    while (in_question_ > 0 && presses_[in_question_ - 1] >= catching) --in_question_;
}

Passage::Tightest Passage::measure(Care care, int enough) {
    Tightest tightest{.slack = enough};
    for (std::size_t index = 0; index < in_question_; ++index) {
        const int slack = window_of(index, care, tightest.slack).slack();
        if (slack < tightest.slack) tightest = {slack, approach_.back().traveller.body().position};
    }
    return tightest;
}

int Passage::centre(int wanted, bool amply, int earliest) {
    constexpr int most_rounds = 3;
    bool unsettled = false;
    if (in_question_ == 1) {
        const int enough = amply ? ample_slack : wanted;
        const int distance = end_.distance();
        const int found = centre_each(Care::EveryTick, enough, earliest, unsettled);
        // A better end is harder to match.
        const bool is_sure = found < wanted || end_.distance() + stride / 2 >= distance;
        return is_sure ? std::min(found, wanted) : measure(Care::EveryTick, wanted).slack;
    }
    int least = 0;
    for (int round = 0; round < most_rounds; ++round) {
        const int found =
            centre_each(Care::Quick, amply ? ample_slack : wanted, earliest, unsettled);
        const bool improves = found > least;
        least = found < wanted ? found : measure(Care::EveryTick, wanted).slack;
        if (least >= wanted || !unsettled || !improves) break;
    }
    return least;
}

/// Moving a later press leaves the earlier ones `unsettled`: it changes what they can get away
/// with.
int Passage::centre_each(Care care, int enough, int earliest, bool& unsettled) {
    int least = enough;
    unsettled = false;
    for (std::size_t index = 0; index < in_question_; ++index) {
        const Window window = window_of(index, care, enough);
        least = std::min(least, window.slack());
        const int bound = index == 0 ? earliest : presses_[index - 1] + tap_ticks + 1;
        const int shift =
            std::max((window.late - window.early) / 2, std::min(bound - presses_[index], 0));
        const bool is_roomy = enough < ample_slack && window.slack() == enough &&
                              std::min(window.early, window.late) >= enough / 3;
        if (shift == 0 || is_roomy || !works(presses_[index], shift)) continue;
        inputs_.resize(tried_from_);
        inputs_.insert(inputs_.end(), tried_inputs_.begin(), tried_inputs_.end());
        end_ = tried_;
        for (std::size_t later = index; later < presses_.size(); ++later) presses_[later] += shift;
        unsettled = unsettled || index > 0;
    }
    return least;
}

void Passage::approach(std::size_t index) {
    constexpr std::array leads{ample_slack, ample_slack / 2 + 1, 0};
    const int first = std::max(presses_[index] - leads[0], 0);
    // A press that has been moved leaves only the first snapshot sure to be true.
    if (first < approach_[0].tick || index == 0) approach_[0] = {start_};
    for (std::size_t stage = 0; stage < leads.size(); ++stage) {
        if (stage > 0) approach_[stage] = approach_[stage - 1];
        auto& [traveller, tick] = approach_[stage];
        for (; tick < presses_[index] - leads[stage]; ++tick, ++steps_)
            traveller.step(inputs_[tick]);
    }
}

Passage::Window Passage::window_of(std::size_t index, Care care, int enough) {
    approach(index);
    const int press = presses_[index];
    // A press cannot come before the one before it.
    const int room = index == 0 ? press : press - presses_[index - 1] - 1;
    Window window;
    window.late = extent(press, 1, 0, enough / 2, care);
    window.early = extent(press, -1, 0, std::min(enough - 1 - window.late, room), care);
    if (window.late == enough / 2) {
        window.late = extent(press, 1, window.late, enough - 1 - window.early, care);
    }
    return window;
}

int Passage::extent(int press, int sign, int known, int limit, Care care) {
    if (care == Care::EveryTick) {
        while (known < limit && works(press, sign * (known + 1))) ++known;
        return known;
    }
    for (int shift = limit; known < limit; shift = (known + limit + 1) / 2) {
        if (works(press, sign * shift)) {
            known = shift;
        } else {
            limit = shift - 1;
        }
    }
    return known;
}

bool Passage::works(int press, int shift) {
    const Snapshot& from = approach_[shift > 0 ? 2 : approach_[1].tick < press + shift ? 1 : 0];
    tried_ = from.traveller;
    tried_from_ = from.tick;
    tried_inputs_.assign(inputs_.begin() + from.tick, inputs_.end());
    move_press(tried_inputs_, press - from.tick, shift, tried_.held);
    const std::size_t planned = tried_inputs_.size();
    const std::size_t last =
        planned + (ends_in_flight(end_) ? longest_wait_for_catch : longest_overrun);
    for (std::size_t tick = 0; tried_.is_playing() && tried_.harms <= end_.harms;
         ++tick, ++steps_) {
        if (tick >= planned) {
            if (has_ended(tried_) || tick == last) break;
            tried_inputs_.push_back(tried_.held);
        }
        tried_.step(tried_inputs_[tick]);
    }
    return is_as_good(tried_);
}

bool Passage::has_ended(const Traveller& tried) const {
    if (tried.has_footing()) return !end_.has_won();
    return ends_in_flight(end_) && tried.catches.count >= end_.catches.count && !tried.is_busy();
}

bool Passage::is_as_good(const Traveller& tried) const {
    if (tried.harms > end_.harms || tried.leg < end_.leg) return false;
    if (tried.has_won()) return true;
    if (!tried.is_playing() || !has_ended(tried)) return false;
    if (tried.has_footing()) {
        return tried.distance() <= end_.distance() ||
               (!ends_in_flight(end_) &&
                is_within(tried.body().position - end_.body().position, same_spot));
    }
    const auto distance_at = [](const Traveller& caught) {
        return caught.itinerary->distance(caught.leg, caught.catches.feet);
    };
    return is_within(tried.catches.feet - end_.catches.feet, same_catch) ||
           distance_at(tried) <= distance_at(end_);
}

SlackGauge::SlackGauge(Traveller start, std::span<const Input> inputs, Passage::Care care,
                       int enough, int first_tick)
    : traveller_{std::move(start)}, inputs_{inputs}, care_{care},
      presses_{presses_in(inputs, first_tick, traveller_.held, traveller_.world.hero_spec())},
      tightest_{.slack = enough} {}

bool SlackGauge::run(std::int64_t& work) {
    while (next_ < presses_.size()) {
        if (work <= 0) return false;
        const int began = tick_;
        Passage passage = next_passage();
        const Passage::Tightest found = passage.measure(care_, tightest_.slack);
        if (found.slack < tightest_.slack) tightest_ = found;
        const int judged = passage.in_question() == 0
                               ? presses_[next_]
                               : tick_ + passage.presses()[passage.in_question() - 1];
        next_ = std::ranges::upper_bound(presses_, judged) - presses_.begin();
        work -= work_a_tick(traveller_.world) *
                (tick_ - began + std::ssize(passage.inputs()) + passage.steps());
    }
    return true;
}

/// It begins a little before the next press. A catch ends it only if another press comes before
/// the next catch or a landing.
Passage SlackGauge::next_passage() {
    const int first = presses_[next_];
    for (; tick_ < first - ample_slack; ++tick_) traveller_.step(inputs_[tick_]);
    Traveller end = traveller_;
    end.play(inputs_.subspan(tick_, first - tick_));

    std::optional<Passage> passage;
    Outcome outcome{end, 0};
    std::size_t press = next_;
    for (int tick = first;;) {
        if (press < presses_.size() && presses_[press] == tick) {
            if (passage) return *std::move(passage);
            ++press;
            outcome.press_again(end);
        }
        end.step(inputs_[tick++]);
        outcome.watch(end);
        const bool is_over = outcome.has_settled() || tick == std::ssize(inputs_);
        if (!is_over && !outcome.is_caught()) continue;
        passage.emplace(traveller_, std::vector(inputs_.begin() + tick_, inputs_.begin() + tick),
                        first - tick_, end);
        const std::size_t judged = passage->in_question();
        if (is_over || (judged > 0 && judged < passage->presses().size()))
            return *std::move(passage);
        outcome = {end, settling_ticks};
        if (judged == 0) passage.reset();
    }
}

Passage::Tightest tightest_press(Traveller start, std::span<const Input> inputs, Passage::Care care,
                                 int enough, int first_tick) {
    SlackGauge gauge{std::move(start), inputs, care, enough, first_tick};
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
    gauge.run(work);
    return gauge.tightest();
}

} // namespace burrowbound::platformer::scouting
