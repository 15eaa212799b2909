#include "states/adventure/warren_state.hpp"

#include "formats/storage/storage.hpp"
#include "states/adventure/book.hpp"
#include "states/adventure/story.hpp"
#include "states/cycle.hpp"
#include "states/menus/dialog.hpp"
#include "states/menus/options.hpp"
#include "states/navigation.hpp"

#include <utility>

namespace burrowbound {
namespace {

using SpotKind = adventure::Spot::Kind;

Stroll stroll_in_warren(Context& context, std::optional<Point> doorstep = {}) {
    return {context, adventure::warren_plan(doorstep), Theme{}};
}

} // namespace

WarrenState::WarrenState(Context& context, Plan plan)
    : context_{context}, plan_{std::move(plan)}, stroll_{stroll_in_warren(context)} {}

void WarrenState::enter() {
    progress_ = context_.storage.load_records().progress;
    plan_.hardships = std::min(plan_.hardships, progress_.hardships_open);
    notice_spot();
}

void WarrenState::notice_spot() {
    const auto before = std::exchange(spot_, adventure::spot_at(progress_, stroll_.feet()));
    if (spot_ && spot_ != before && spot_->kind == SpotKind::Sibling)
        context_.speaker.play(Cue::Chatter);
}

Transition WarrenState::update(const Frame& frame) {
    ++ticks_;
    context_.speaker.play(Tune::Warren);
    if (doorway_.update()) {
        stroll_ = stroll_in_warren(context_, adventure::beyond(*spot_));
        notice_spot();
    }
    if (doorway_.closing()) return {};
    if (frame.pressed(Command::Pause)) return open_menu();
    // Up with another button is aiming a Burrow.
    const Input before = std::exchange(held_, frame.buttons);
    const bool up = frame.buttons == Button::Up && !before.holds(Button::Up);
    const bool enter = frame.pressed(Key::Enter) && !frame.buttons.holds(Button::Jump);
    if ((up || enter) && verb()) return use_spot();
    stroll_.step(frame.buttons);
    notice_spot();
    if (!stroll_.reached_flag()) return {};
    Transition next = set_out(context_, plan_);
    if (next.kind != Transition::Kind::Go) stroll_ = stroll_in_warren(context_);
    return next;
}

std::optional<std::string_view> WarrenState::verb() const {
    if (!spot_) return std::nullopt;
    switch (spot_->kind) {
    case SpotKind::Signpost: return "plan.set_out";
    case SpotKind::Book: return "warren.read";
    case SpotKind::Crown: return "warren.touch";
    case SpotKind::MoleHole: return "warren.remember";
    case SpotKind::OakDoor: return "warren.go_in";
    case SpotKind::HallDoor: return "warren.go_out";
    case SpotKind::Portrait: return std::nullopt;
    case SpotKind::Sibling: break;
    }
    const auto kit = gift_of(spot_->sibling).kit;
    if (!kit) return std::nullopt;
    return kit == plan_.kit ? "warren.return_kit" : "warren.take_kit";
}

Transition WarrenState::use_spot() {
    context_.speaker.play(Cue::Confirm);
    switch (spot_->kind) {
    case SpotKind::Signpost: return open_plan(context_, plan_, progress_);
    case SpotKind::Book: return open_book(context_, progress_);
    case SpotKind::OakDoor:
    case SpotKind::HallDoor: doorway_.start(); return {};
    case SpotKind::MoleHole:
        return to_opening(context_, [&context = context_, plan = plan_] {
            return go_to<WarrenState>(context, plan);
        });
    case SpotKind::Crown:
        plan_.hardships = cycled(plan_.hardships, 1, progress_.hardships_open + 1);
        break;
    default:
        const auto kit = gift_of(spot_->sibling).kit;
        plan_.kit = kit == plan_.kit ? std::nullopt : kit;
    }
    Events sparks;
    sparks.add(Event::GemTaken, spot_->foot - Point{0, 16});
    stroll_.announce(sparks);
    return {};
}

Transition WarrenState::open_menu() {
    context_.speaker.play(Cue::Pause);
    return push<Dialog>(context_,
                        [this] { return DialogSpec{context_.say("warren.title"), menu_items()}; });
}

std::vector<MenuItem> WarrenState::menu_items() {
    Context& context = context_;
    return {
        {context.say("play.resume"), Icon::Play, pop},
        {context.say("plan.set_out"), Icon::Flag,
         [this] { return open_plan(context_, plan_, progress_); }},
        {context.say("book.title"), Icon::Book, [this] { return open_book(context_, progress_); }},
        {context.say("title.options"), Icon::Gear, [&context] { return open_options(context); }},
        {context.say("play.title"), Icon::Exit, [&context] { return to_title(context); }}};
}

adventure::Card WarrenState::card() const {
    const Words& words = context_.ui.words;
    const std::string& who = name(spot_->sibling);
    switch (spot_->kind) {
    case SpotKind::Signpost: return {words.say("warren.signpost"), describe(context_, plan_)};
    case SpotKind::Book: return {words.say("book.title"), words.say("warren.book.text")};
    case SpotKind::MoleHole: return {words.say("warren.hole"), words.say("warren.hole.text")};
    case SpotKind::OakDoor:
    case SpotKind::HallDoor: return {words.say("warren.door"), words.say("warren.door.text")};
    case SpotKind::Crown:
        return {words.say("warren.crown", {{"count", plan_.hardships}}),
                hardships_text(words, plan_.hardships, progress_.hardships_open)};
    default: break;
    }
    if (!progress_.home.has(spot_->sibling))
        return {words.name("sibling", who), adventure::whereabouts_text(words, spot_->sibling)};
    const bool speaks = spot_->kind == SpotKind::Sibling;
    return {.title = words.name("sibling", who),
            .text =
                speaks ? adventure::text_of(words, "sibling", who) : words.say("warren.is_home"),
            .note = adventure::gift_text(words, spot_->sibling)};
}

void WarrenState::draw_covered(const Canvas& canvas) const {
    stroll_.draw(canvas, [this](const Canvas& level) {
        adventure::draw_warren(level, context_.ui, progress_, stroll_.feet(), ticks_);
    });
}

void WarrenState::draw(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    draw_covered(canvas);
    if (spot_) {
        adventure::draw_wide_card(canvas, ui, card(), picture_of(ui, *spot_, progress_, ticks_),
                                  Side::Up);
    } else {
        const std::string count =
            context_.say("warren.home", {{"count", progress_.home.size()}, {"all", sibling_count}});
        adventure::draw_label(canvas, ui, count, {3, 3 + adventure::label_height(ui)},
                              {Align::Left, palette::ink[2]});
    }

    std::vector<Prompt> prompts{{context_.keycap(Button::Jump), context_.say("prompt.jump")},
                                {context_.keycap(Button::Sword), context_.say("controls.sword")},
                                {context_.keycap(Button::Burrow), context_.say("controls.burrow")}};
    if (const auto key = verb()) prompts = {{context_.keycap(Button::Up), context_.say(*key)}};
    prompts.push_back({context_.keycap(Command::Pause), context_.say("warren.menu")});
    draw_bottom_prompts(canvas, ui, prompts);
    doorway_.draw(canvas);
}

} // namespace burrowbound
