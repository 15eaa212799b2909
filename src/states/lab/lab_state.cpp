#include "states/lab/lab_state.hpp"

#include "formats/command_options.hpp"
#include "states/lab/labs.hpp"
#include "states/lab/option_items.hpp"
#include "states/navigation.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound::lab {
namespace {

constexpr int ticks_before_play = 75;
/// However fast it runs, the steps are heard no more often than this.
constexpr int ticks_between_cues = 5;
constexpr int narrowest_settings = 120;
constexpr int cursor_room = 19;

} // namespace

LabState::LabState(Context& context, Subject subject, Design design)
    : context_{context}, subject_{std::move(subject)}, design_{design} {}

void LabState::begin(int steps, bool running) {
    playback_ = {steps, running};
    const auto apply = [this](const Subject& changed) { change(changed); };
    settings_.emplace(context_, option_items(context_, subject_, apply, design_.settings));
    const Rect rows = page_area().grown(-4);
    // Where the page is wide enough, the cursor stays on it.
    const int indent = std::clamp(rows.width - narrowest_settings, 0, cursor_room);
    settings_->place(rows.corner() + Point{indent, 0}, rows.width - indent, rows.height);
}

std::string LabState::caption() const {
    const std::string generator = context_.say(is_of_levels() ? "lab.level" : "lab.dungeon");
    return context_.say("lab.caption",
                        {{"generator", generator}, {"seed", seed_in(subject_).text()}});
}

std::string LabState::command() const {
    return (is_of_levels() ? "burrowbound lab level " : "burrowbound lab dungeon ") +
           std::visit([](const auto& options) { return command_options(options); }, subject_);
}

void LabState::take(const Subject& next) {
    restart(next);
    subject_ = next;
}

void LabState::change(const Subject& changed) {
    if (stepper_for(changed) != stepper_for(subject_)) {
        successor_ = open_lab(context_, changed);
        return;
    }
    const int place = step();
    const bool at_end = place == steps();
    take(changed);
    seek(at_end ? steps() : std::min(place, steps()));
}

void LabState::enter() {
    context_.speaker.play(Tune::Title);
    pack_watch_.emplace(context_, pack_in(subject_));
}

Transition LabState::update(const Frame& frame) {
    ++ticks_;
    pack_watch_->update([this](const Pack& saved) { change(with_pack(subject_, saved)); });

    if (frame.pointer || frame.any_press()) pointer_ = frame.pointer;
    if (frame.interrupted) {
        playback_.set_running(false);
        countdown_ = 0;
    }

    const Rect timeline = timeline_area();
    const int step_before = step();
    Transition next;
    if (pick(frame)) {
        countdown_ = 0;
        reading_ticks_ = 0;
        context_.speaker.play(Cue::Move);
    } else if (const auto act = chosen_act(frame)) {
        countdown_ = 0;
        next = perform(*act);
    } else if (frame.clicked_in(timeline.grown(1))) {
        countdown_ = 0;
        const std::int64_t along = frame.pointer->x - timeline.x;
        move_to(static_cast<int>((along * steps() + timeline.width / 2) / timeline.width));
    } else if (in_settings_) {
        next = settings_->update(frame);
    } else if (countdown_ > 0) {
        if (--countdown_ == 0) next = play();
    }
    run();
    reading_ticks_ = step() == step_before ? reading_ticks_ + 1 : 0;
    animate();
    return successor_ ? std::exchange(successor_, {}) : std::move(next);
}

std::optional<LabState::Act> LabState::chosen_act(const Frame& frame) const {
    if (frame.clicked) {
        if (const auto act = clicked_act(buttons(), frame)) return act;
    }
    if (frame.pressed(Command::Copy) || frame.clicked_in(command_area())) return Act::CopyCommand;
    if (frame.pressed(Command::Paste)) return Act::PasteSeed;
    if (frame.pressed(Key::Tab, PadButton::Y) || frame.pressed(PadButton::Start))
        return Act::Settings;
    if (in_settings_) {
        if (frame.pressed(Command::Back)) return Act::Settings;
        if (frame.pressed(Key::C, PadButton::LeftShoulder)) return Act::CopySeed;
        if (frame.pressed(PadButton::RightShoulder)) return Act::PasteSeed;
        if (frame.pressed(PadButton::X)) return Act::CopyCommand;
        if (frame.pressed(Command::Regenerate)) return Act::NewSeed;
        return std::nullopt;
    }
    // The lab's own keys come first, as any of them may also be bound to a command.
    if (frame.pressed(Key::Space, PadButton::X)) return Act::Run;
    if (frame.pressed(Key::Home, PadButton::LeftShoulder)) return Act::ToStart;
    if (frame.pressed(Key::End, PadButton::RightShoulder)) return Act::ToEnd;
    if (frame.pressed(Key::L, PadButton::Back)) return Act::OtherLab;
    if (frame.pressed(Key::C, PadButton::RightTrigger)) return Act::TurnPage;
    if (frame.pressed(Key::M, PadButton::LeftTrigger)) return Act::Menu;
    if (frame.pressed(Key::T, PadButton::LeftStick) && lesson_text()) return Act::Try;
    if (frame.pressed(Command::Confirm)) return Act::Proceed;
    if (frame.pressed(Command::Back)) return Act::Exit;
    if (frame.pressed(Command::Regenerate)) return Act::NewSeed;
    if (frame.pressed(Command::Up)) return Act::Faster;
    if (frame.pressed(Command::Down)) return Act::Slower;
    // A presenter's clicker sends the page keys.
    if (frame.pressed(Command::Right) || frame.pressed(Key::PageDown) || frame.scrolled_up < 0) {
        return Act::Forward;
    }
    if (frame.pressed(Command::Left) || frame.pressed(Key::PageUp) || frame.scrolled_up > 0) {
        return Act::Backward;
    }
    return std::nullopt;
}

Transition LabState::perform(Act act) {
    Speaker& speaker = context_.speaker;
    switch (act) {
    case Act::Proceed: return proceed();
    case Act::Forward: move_to(step() + 1); break;
    case Act::Backward: move_to(step() - 1); break;
    case Act::ToStart: move_to(0); break;
    case Act::ToEnd: move_to(steps()); break;
    case Act::Run:
        if (step() == steps()) step_to(0);
        playback_.set_running(!playback_.running());
        if (!playback_.running()) speaker.play(Cue::Pause);
        break;
    case Act::Faster:
    case Act::Slower:
        speaker.play(playback_.change_speed(act == Act::Faster ? 1 : -1) ? Cue::Move : Cue::Refuse);
        break;
    case Act::NextSpeed:
        playback_.cycle_speed();
        speaker.play(Cue::Move);
        break;
    case Act::NewSeed:
        // From the settings, the result is compared at the same step.
        if (!in_settings_) step_to(0);
        change(with_seed(subject_, context_.host.fresh_seed()));
        speaker.play(Cue::Confirm);
        break;
    case Act::PasteSeed: paste_seed(); break;
    case Act::CopySeed:
        context_.host.set_clipboard(seed_in(subject_).text());
        context_.notify(context_.say("lab.seed_copied"));
        speaker.play(Cue::Confirm);
        break;
    case Act::CopyCommand:
        context_.copy_command(command());
        speaker.play(Cue::Confirm);
        break;
    case Act::Settings:
        in_settings_ = !in_settings_;
        playback_.set_running(false);
        speaker.play(in_settings_ ? Cue::Confirm : Cue::Back);
        break;
    case Act::TurnPage:
        page_ = next_page();
        if (page_ == Page::Story && !picked_) picked_ = cell_in_hand();
        reading_ticks_ = 0;
        speaker.play(Cue::Move);
        break;
    case Act::Try: try_lesson(); break;
    case Act::Menu: speaker.play(Cue::Confirm); return open_menu();
    case Act::OtherLab: speaker.play(Cue::Confirm); return to_other_lab();
    case Act::Exit: speaker.play(Cue::Back); return to_title(context_);
    }
    return {};
}

Transition LabState::proceed() {
    if (playable()) {
        context_.speaker.play(Cue::Confirm);
        return play();
    }
    move_to(step() + 1);
    if (design_.goes_on_to_play && playable()) countdown_ = ticks_before_play;
    return {};
}

Transition LabState::play() const {
    return std::visit([this](const auto& options) { return to_play(context_, options); }, subject_);
}

void LabState::paste_seed() {
    const std::string text = context_.host.clipboard();
    if (text.starts_with("burrowbound ")) {
        context_.notify(context_.say("lab.pasted_command"));
        context_.speaker.play(Cue::Refuse);
        return;
    }
    change(with_seed(subject_, Seed::parse(text)));
    context_.speaker.play(Cue::Confirm);
}

void LabState::try_lesson() {
    const Lesson::Scene& scene = answered() ? lesson_->question : lesson_->answer;
    take(scene.options);
    show(scene.step, lesson_->focus);
    page_ = Page::Lesson;
    context_.speaker.play(Cue::LabRepair);
}

void LabState::move_to(int target) {
    playback_.set_running(false);
    target = std::clamp(target, 0, steps());
    if (target == step()) {
        context_.speaker.play(Cue::Refuse);
        return;
    }
    const bool backward = target < step();
    step_to(target);
    context_.speaker.play(backward ? Cue::Move : cue());
}

void LabState::run() {
    ++quiet_ticks_;
    const int due = playback_.tick();
    if (due == 0) return;
    step_to(std::min(step() + due, steps()));
    if (step() == steps()) playback_.set_running(false);
    if (quiet_ticks_ >= ticks_between_cues || !playback_.running()) {
        context_.speaker.play(cue());
        quiet_ticks_ = 0;
    }
}

/// Only a story holds on to its cell while the work goes on elsewhere.
void LabState::step_to(int target) {
    if (page() != Page::Story) picked_.reset();
    seek(target);
}

void LabState::show(int step, std::optional<Point> cell) {
    playback_.set_running(false);
    reading_ticks_ = 0;
    picked_ = cell;
    seek(std::min(step, steps()));
}

std::optional<Point> LabState::picked() const {
    if (!picked_) return std::nullopt;
    const Rect all = cells();
    return Point{std::clamp(picked_->x, all.x, all.right() - 1),
                 std::clamp(picked_->y, all.y, all.bottom() - 1)};
}

bool LabState::pick(const Frame& frame) {
    if (design_.has_stories && frame.clicked_in(board_area())) {
        picked_ = cell_at(*frame.pointer - board_area().corner());
        page_ = Page::Story;
        return true;
    }
    if (in_settings_ || page() != Page::Story) return false;
    for (const Side side : all_sides) {
        if (!frame.pressed(command_toward(side))) continue;
        picked_ = cell_toward(picked().value_or(cell_in_hand()), side);
        return true;
    }
    return false;
}

void LabState::teach(const Lesson& lesson) {
    lesson_ = &lesson;
    page_ = Page::Lesson;
    show(lesson.question.step, lesson.focus);
}

std::optional<std::string> LabState::lesson_text() const {
    if (lesson_ == nullptr || (!answered() && subject_ != lesson_->question.options))
        return std::nullopt;
    return lesson_->text(context_, answered());
}

std::vector<LabState::Page> LabState::pages() const {
    std::vector all{Page::Notes};
    if (design_.has_code) all.push_back(Page::Code);
    if (design_.has_stories) all.push_back(Page::Story);
    if (lesson_text()) all.push_back(Page::Lesson);
    return all;
}

LabState::Page LabState::page() const {
    return page_ == Page::Lesson && !lesson_text() ? Page::Notes : page_;
}

LabState::Page LabState::next_page() const {
    const std::vector<Page> all = pages();
    const auto next = std::ranges::upper_bound(all, page());
    return next == all.end() ? all.front() : *next;
}

} // namespace burrowbound::lab
