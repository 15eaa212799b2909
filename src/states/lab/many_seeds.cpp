#include "states/lab/many_seeds.hpp"

#include "states/lab/option_items.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

/// Any faster, and the bars would not be seen to settle.
constexpr int most_seeds_per_tick = 12;
constexpr int cursor_indent = 14;

} // namespace

void Comparison::set(Subject subject) {
    present = std::move(subject);
    bar.reset();
    if (pinned) pinned = with_seed(*pinned, seed_in(present));
}

ManySeeds::ManySeeds(Context& context, std::shared_ptr<Comparison> comparison, Open open)
    : context_{context}, set_{std::move(comparison)}, open_{std::move(open)},
      sheet_{sheet_area().grown(-2)},
      settings_{context, option_items(context, set_->present,
                                      [this](const Subject& changed) { change(changed); })} {
    const Rect rows = settings_area().grown(-4);
    settings_.place(rows.corner() + Point{cursor_indent, 0}, rows.width - cursor_indent,
                    rows.height);
    start_over();
}

void ManySeeds::start_over() {
    sides_.clear();
    if (set_->pinned) sides_.emplace_back(*set_->pinned, set_->measure);
    sides_.emplace_back(set_->present, set_->measure);
    sheet_.rewind();
    sheet_.show(sides_, set_->bar);
}

void ManySeeds::change(const Subject& present) {
    std::visit([](const auto& options) { options.validate(); }, present);
    set_->set(present);
    if (set_->pinned && *set_->pinned != sides_.front().subject()) return start_over();
    sides_.back() = Sampler{present, set_->measure};
    sheet_.rewind();
}

void ManySeeds::sample() {
    std::int64_t work = Sampler::work_per_tick;
    for (int turn = 0; turn < most_seeds_per_tick && work > 0; ++turn) {
        Sampler& behind = *std::ranges::min_element(
            sides_, {}, [](const Sampler& side) { return std::pair{side.done(), side.count()}; });
        if (!behind.done()) behind.advance(work);
    }
}

Transition ManySeeds::update(const Frame& frame) {
    if (frame.pointer || frame.any_press()) pointer_ = frame.pointer;
    const std::optional<Act> act = chosen_act(frame);
    Transition next;
    if (act && act != Act::RowUp && act != Act::RowDown) {
        next = perform(*act);
    } else if (in_settings_) {
        next = work_settings(frame, act);
    } else if (sheet_.update(frame)) {
        next = perform(Act::Open);
    }
    const Histogram chart = histogram();
    for (int index = 0; const Bar bar : chart.bars()) {
        if (frame.clicked_in(chart.area_of(index++)))
            choose_bar(bar == set_->bar ? std::nullopt : std::optional{bar});
    }
    // A tick that has thrown samples away has done enough.
    if (!frame.any_press()) sample();
    sheet_.show(sides_, set_->bar);
    return next;
}

/// The two prompts stand in for the keys, where there is only a finger.
Transition ManySeeds::work_settings(Frame frame, std::optional<Act> act) {
    if (act) {
        frame = {};
        frame.commands.set(index_of(act == Act::RowUp ? Command::Up : Command::Down));
    }
    return settings_.update(frame);
}

std::optional<ManySeeds::Act> ManySeeds::chosen_act(const Frame& frame) const {
    if (frame.clicked) {
        if (const auto act = clicked_act(buttons(), frame)) return act;
        const Rect spinner = spinner_area();
        if (!frame.clicked_in(spinner)) return std::nullopt;
        return frame.pointer->x < spinner.x + spinner.width / 4 ? Act::EarlierMeasure
                                                                : Act::NextMeasure;
    }
    // The view's own keys come first, as any of them may also be bound to a command.
    if (frame.pressed(Key::Tab, PadButton::Y) || frame.pressed(PadButton::Start))
        return Act::Settings;
    if (frame.pressed(Key::P, PadButton::X)) return Act::Pin;
    if (frame.pressed(Key::M, PadButton::RightShoulder)) return Act::NextMeasure;
    if (frame.pressed(Key::N, PadButton::LeftShoulder)) return Act::EarlierMeasure;
    if (frame.pressed(Key::F, PadButton::Back)) return Act::NextBar;
    if (frame.pressed(Command::Regenerate)) return Act::NewSeeds;
    if (frame.pressed(Command::Back)) return in_settings_ ? Act::Settings : Act::Leave;
    if (frame.pressed(Command::Confirm) && !in_settings_) return Act::Open;
    return std::nullopt;
}

Transition ManySeeds::perform(Act act) {
    const auto pick = sheet_.picked();
    context_.speaker.play(act == Act::Leave           ? Cue::Back
                          : act == Act::Open && !pick ? Cue::Refuse
                                                      : Cue::Confirm);
    switch (act) {
    case Act::Open: return pick ? open_(sides_[pick->side].subject_of(pick->sample)) : Transition{};
    case Act::Leave: return pop_all();
    case Act::Settings: in_settings_ = !in_settings_; break;
    case Act::NewSeeds: change(with_seed(set_->present, context_.host.fresh_seed())); break;
    case Act::Pin:
        set_->pinned = set_->pinned ? std::nullopt : std::optional{set_->present};
        // Until something is changed, B is A.
        in_settings_ = set_->pinned.has_value();
        start_over();
        break;
    case Act::NextMeasure:
    case Act::EarlierMeasure:
        set_->measure = next_measure(set_->measure, act == Act::NextMeasure ? 1 : -1);
        set_->bar.reset();
        start_over();
        break;
    default: choose_bar(next_bar());
    }
    return {};
}

/// Empty bars are passed over, and after the last comes none.
std::optional<Bar> ManySeeds::next_bar() const {
    const Histogram chart = histogram();
    for (const Bar bar : chart.bars()) {
        const auto has_some = [&](const Sampler& side) { return bar.count_in(side) > 0; };
        if ((!set_->bar || bar.least > set_->bar->least) && std::ranges::any_of(sides_, has_some))
            return bar;
    }
    return std::nullopt;
}

void ManySeeds::choose_bar(std::optional<Bar> bar) {
    set_->bar = bar;
    sheet_.rewind();
}

} // namespace burrowbound::lab
