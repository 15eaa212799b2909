#include "states/machine.hpp"

#include "formats/storage/storage.hpp"
#include "states/menus/dialog.hpp"
#include "states/play/play_state.hpp"
#include "states/troubles.hpp"

#include <burrowbound/error.hpp>

#include <algorithm>
#include <utility>

namespace burrowbound {

Machine::Machine(Context& context, std::unique_ptr<State> first)
    : context_{context}, stored_settings_{context.settings} {
    stack_.push_back(std::move(first));
    stack_.back()->enter();
    context.speaker.set_volumes(context.settings.music_volume, context.settings.effects_volume);
}

template <class Act>
void Machine::attempt(std::string_view title_if_refused, Act act) {
    try {
        apply(act());
    } catch (const InputError& error) {
        context_.speaker.play(Cue::Refuse);
        apply(tell(context_, context_.say(title_if_refused), context_.ui.words.explain(error)));
    }
}

void Machine::handle(device::Event event) {
    if (!running()) return;
    quiet_ticks_ = 0;
    if (std::holds_alternative<device::QuitAsked>(event)) {
        // Asked twice, it goes.
        way_out_.kind == Transition::Kind::Quit ? quit() : apply({Transition::Kind::Quit});
    } else if (const auto* drop = std::get_if<device::FileDropped>(&event)) {
        attempt("machine.cannot_open", [&] {
            return Transition{Transition::Kind::Go, play_file(context_, drop->path, {})};
        });
    } else {
        context_.receive(std::move(event));
    }
}

void Machine::tick() {
    ++quiet_ticks_;
    wipe_.update();
    // Presses made during the wipe wait for the screen behind it.
    if (!running() || wipe_.closing()) return;

    attempt("machine.sorry", [&] {
        context_.speaker.tick();
        return Transition{};
    });
    if (!way_out_) tell_of_storage();
    if (stack_.size() > 1) apply(stack_.front()->update_covered());
    const Frame frame =
        context_.controls.take_frame(context_.settings.bindings, text_field().has_value());
    if (frame.pressed(Command::Fullscreen))
        context_.settings.fullscreen = !context_.settings.fullscreen;
    if (frame.commands.any()) quiet_ticks_ = 0;
    const Words language = context_.ui.words;
    attempt("machine.sorry", [&] { return stack_.back()->update(frame); });
    if (context_.ui.words != language) {
        for (const auto& state : stack_) state->reword();
    }
    keep_settings();
    age_notice();
}

void Machine::age_notice() {
    constexpr int least_ticks = 90;
    constexpr int ticks_per_byte = 3;
    if (context_.notices.empty()) return;
    const auto shown_ticks = least_ticks + ticks_per_byte * std::ssize(context_.notices.front());
    const bool superseded = context_.notices.size() > 1 && notice_ticks_ > ticks_per_second;
    if (++notice_ticks_ > shown_ticks || superseded) {
        context_.notices.pop_front();
        notice_ticks_ = 0;
    }
}

void Machine::apply(Transition transition) {
    if (!transition) return;
    if (way_out_) {
        // Whatever comes next, the question is over.
        way_out_ = {};
        if (transition.kind != Transition::Kind::Pop) stack_.pop_back();
    }
    switch (transition.kind) {
    case Transition::Kind::Stay: break;
    case Transition::Kind::Pop: stack_.pop_back(); break;
    case Transition::Kind::Home: stack_.resize(1); break;
    case Transition::Kind::Push: stack_.push_back(std::move(transition.next)); break;
    case Transition::Kind::Go:
    case Transition::Kind::Quit: leave(std::move(transition)); break;
    }
    quiet_ticks_ = 0;
    context_.controls.forget_held_actions(context_.settings.bindings);
}

std::optional<Warning> Machine::prepare_to_leave(bool quitting) {
    keep_settings();
    auto warning = stack_.front()->prepare_to_leave(quitting);
    const auto trouble = context_.storage.catch_up();
    if (warning || !trouble || !quitting) return warning;
    return warning_of(context_, *trouble);
}

void Machine::leave(Transition way_out) {
    const bool quitting = way_out.kind == Transition::Kind::Quit;
    if (auto warning = prepare_to_leave(quitting); warning && !way_out.warned) {
        const char* const label = warning->loses_something ? "leave.anyway" : "leave.go";
        const auto go = [this] {
            return Transition{way_out_.kind, std::move(way_out_.next), true};
        };
        apply(confirm(context_, std::move(warning->title), std::move(warning->text),
                      {context_.say("leave.stay"), Icon::Play, pop},
                      {context_.say(label), Icon::Exit, go}));
        way_out_ = std::move(way_out);
        return;
    }
    if (!quitting) draw();
    stack_.clear();
    if (quitting) return;
    stack_.push_back(std::move(way_out.next));
    wipe_.start();
    stack_.front()->enter();
}

void Machine::quit() {
    if (!running()) return;
    const auto warning = prepare_to_leave(true);
    stack_.clear();
    if (warning && warning->loses_something) throw InputError{warning->text};
}

void Machine::tell_of_storage() {
    for (const Trouble& trouble : context_.storage.take_notices()) {
        Warning notice = warning_of(context_, trouble);
        apply(tell(context_, std::move(notice.title), std::move(notice.text)));
    }
}

void Machine::keep_settings() {
    if (context_.settings == stored_settings_) return;
    context_.storage.store_settings(stored_settings_, context_.settings);
    stored_settings_ = context_.settings;
}

bool Machine::restful() const {
    return quiet_ticks_ > ticks_per_second / 2 && stack_.back()->is_dialog() &&
           stack_.front()->still_when_covered();
}

const Image& Machine::draw() {
    const Canvas canvas{picture_};
    // While the wipe closes, it does so over the last picture of the screen that has gone.
    if (!wipe_.closing()) {
        const auto scene = std::find_if(stack_.rbegin(), std::prev(stack_.rend()),
                                        [](const auto& state) { return !state->is_dialog(); });
        if (scene != stack_.rbegin()) (*scene)->draw_covered(canvas);
        stack_.back()->draw(canvas);
        if (!context_.notices.empty())
            stack_.back()->draw_over(canvas, [&] { draw_notice(canvas); });
    }
    wipe_.draw(canvas);
    return picture_;
}

void Machine::draw_notice(const Canvas& canvas) const {
    constexpr int widest = screen.width - 32;
    constexpr int most_lines = 3;
    const int least_height = stack_.back()->is_dialog() ? 0 : 20;
    const Font& font = context_.ui.font;
    const std::string& text = context_.notices.front();
    const int lines = std::min(most_lines, static_cast<int>(font.wrap(text, widest).size()));
    // A bar from edge to edge hides the HUD or a dialog's prompts whole, and cuts no word in two.
    const int height = std::max(least_height, lines * font.line_height() + 8);
    const int top = stack_.back()->is_dialog() ? screen.height - height : 0;
    canvas.fill({0, top, screen.width, height}, palette::ink[1]);
    canvas.outline({0, top, screen.width, height}, palette::earth[3]);
    const int text_height = lines * font.line_height();
    font.draw_wrapped(canvas, text,
                      {(screen.width - widest) / 2,
                       top + (height - text_height + context_.ui.leading()) / 2, widest,
                       text_height},
                      {palette::white, Align::Centre});
}

} // namespace burrowbound
