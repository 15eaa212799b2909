#include "bot/platformer/scouting/passage.hpp"

#include "bot/platformer/scouting/presses.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace burrowbound::platformer::scouting {
namespace {

constexpr Point same_spot{24 * pixel, 12 * pixel};
constexpr int longest_overrun = 90;

Input without_jump(Input input) { return Input::from_bits(input.bits & ~Input{Button::Jump}.bits); }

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

Passage::Passage(Traveller start, std::vector<Input> inputs, int first, Traveller end)
    : start_{std::move(start)}, inputs_{std::move(inputs)},
      presses_{presses_in(inputs_, first, start_.held, start_.world.hero_spec())},
      end_{std::move(end)}, cursor_{start_}, tried_{start_} {}

Passage::Tightest Passage::measure(Care care, int enough) {
    Tightest tightest{.slack = enough};
    for (std::size_t index = 0; index < presses_.size(); ++index) {
        const int slack = window_of(index, care, tightest.slack).slack();
        if (slack >= tightest.slack) continue;
        tried_ = cursor_;
        tried_.play(std::span{inputs_}.subspan(cursor_tick_, presses_[index] - cursor_tick_));
        tightest = {slack, tried_.body().position};
    }
    return tightest;
}

int Passage::centre(int wanted, int earliest) {
    constexpr int most_rounds = 3;
    int least = wanted;
    for (int round = 0; round < most_rounds; ++round) {
        least = wanted;
        bool unsettled = false;
        for (std::size_t index = 0; index < presses_.size(); ++index) {
            const Window window = window_of(index, Care::Quick, ample_slack);
            least = std::min(least, window.slack());
            const int bound = index == 0 ? earliest : presses_[index - 1] + tap_ticks + 1;
            const int shift =
                std::max((window.late - window.early) / 2, std::min(bound - presses_[index], 0));
            if (shift == 0 || !works(presses_[index], shift)) continue;
            shift_from(index, shift);
            unsettled = unsettled || index > 0;
        }
        // Moving a later press changes what the earlier ones can get away with.
        if (least >= wanted) least = measure(Care::EveryTick, wanted).slack;
        if (least >= wanted || !unsettled) break;
    }
    return least;
}

/// Adopts the last try.
void Passage::shift_from(std::size_t index, int shift) {
    inputs_.resize(cursor_tick_);
    inputs_.insert(inputs_.end(), tried_inputs_.begin(), tried_inputs_.end());
    end_ = tried_;
    for (; index < presses_.size(); ++index) presses_[index] += shift;
}

void Passage::approach(std::size_t index) {
    const int tick = std::max(presses_[index] - ample_slack, 0);
    if (tick < cursor_tick_) {
        cursor_ = start_;
        cursor_tick_ = 0;
    }
    steps_ += tick - cursor_tick_;
    for (; cursor_tick_ < tick; ++cursor_tick_) cursor_.step(inputs_[cursor_tick_]);
}

/// A press cannot come before the one before it.
int Passage::room_before(std::size_t index) const {
    return index == 0 ? presses_[0] : presses_[index] - presses_[index - 1] - 1;
}

Passage::Window Passage::window_of(std::size_t index, Care care, int enough) {
    approach(index);
    const int press = presses_[index];
    Window window;
    window.late = extent(press, 1, 0, enough / 2, care);
    window.early =
        extent(press, -1, 0, std::min(enough - 1 - window.late, room_before(index)), care);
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
    tried_ = cursor_;
    tried_inputs_.assign(inputs_.begin() + cursor_tick_, inputs_.end());
    move_press(tried_inputs_, press - cursor_tick_, shift, cursor_.held);
    const std::size_t planned = tried_inputs_.size();
    std::size_t tick = 0;
    for (; tried_.is_playing() && tried_.harms <= end_.harms; ++tick) {
        if (tick >= planned) {
            const bool has_ended = tried_.has_footing() && !end_.has_won();
            if (has_ended || tick == planned + longest_overrun) break;
            tried_inputs_.push_back(tried_.held);
        }
        tried_.step(tried_inputs_[tick]);
    }
    steps_ += static_cast<std::int64_t>(tick);
    return is_as_good(tried_);
}

bool Passage::is_as_good(const Traveller& tried) const {
    if (tried.harms > end_.harms || tried.leg < end_.leg) return false;
    if (!tried.has_won() && !(tried.is_playing() && tried.has_footing())) return false;
    if (tried.distance() <= end_.distance()) return true;
    const Point apart = tried.body().position - end_.body().position;
    return !end_.has_won() && std::abs(apart.x) <= same_spot.x && std::abs(apart.y) <= same_spot.y;
}

Passage::Tightest tightest_press(Traveller start, std::span<const Input> inputs, Passage::Care care,
                                 int enough) {
    const std::vector<int> all = presses_in(inputs, 0, start.held, start.world.hero_spec());
    Passage::Tightest tightest{.slack = enough};
    Traveller end = start;
    int start_tick = 0;
    int end_tick = 0;
    for (auto next = all.begin(); next != all.end();) {
        const int first = *next;
        for (; start_tick < first - ample_slack; ++start_tick) start.step(inputs[start_tick]);
        for (; end_tick < first; ++end_tick) end.step(inputs[end_tick]);
        bool has_flown = false;
        for (int last = first; end_tick < std::ssize(inputs);) {
            if (next != all.end() && *next == end_tick) last = *next++;
            end.step(inputs[end_tick++]);
            has_flown = has_flown || !end.has_footing();
            const int since = end_tick - last;
            if (end.has_footing() && (has_flown ? since > tap_ticks : since >= settling_ticks))
                break;
        }
        Passage passage{start,
                        {inputs.begin() + start_tick, inputs.begin() + end_tick},
                        first - start_tick,
                        end};
        const Passage::Tightest found = passage.measure(care, tightest.slack);
        if (found.slack < tightest.slack) tightest = found;
    }
    return tightest;
}

} // namespace burrowbound::platformer::scouting
