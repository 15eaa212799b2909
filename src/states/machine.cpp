#include "states/machine.hpp"

#include "formats/storage/storage.hpp"
#include "states/menus/dialog.hpp"
#include "states/play/play_state.hpp"

#include <burrowbound/error.hpp>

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
        apply(tell(context_, std::string{title_if_refused}, context_.ui.words.explain(error)));
    }
}

void Machine::handle(device::Event event) {
    if (!running()) return;
    quiet_ticks_ = 0;
    if (std::holds_alternative<device::QuitAsked>(event)) {
        quit();
    } else if (const auto* drop = std::get_if<device::FileDropped>(&event)) {
        attempt("Cannot open it", [&] { return open_file(drop->path); });
    } else {
        context_.receive(std::move(event));
    }
}

Transition Machine::open_file(const std::filesystem::path& path) {
    const auto open = [this, path] {
        return Transition{Transition::Kind::Go, play_file(context_, path, {})};
    };
    if (!stack_.front()->has_unsaved_progress()) return open();
    return confirm(context_, "Open the file?", "This run is not saved, and will be lost.",
                   {"Keep this run", Icon::Play, pop}, {"Open the file", Icon::Book, open});
}

void Machine::tick() {
    ++quiet_ticks_;
    wipe_.update();
    // Presses made during the wipe wait for the screen behind it.
    if (!running() || wipe_.closing()) return;

    for (std::string& notice : context_.storage.take_notices()) {
        apply(tell(context_, "Saved data", std::move(notice)));
    }
    if (stack_.size() > 1) apply(stack_.front()->update_covered());
    const Frame frame = context_.controls.take_frame(context_.settings.bindings, wants_text());
    if (frame.pressed(Command::Fullscreen))
        context_.settings.fullscreen = !context_.settings.fullscreen;
    if (frame.commands.any()) quiet_ticks_ = 0;
    attempt("Sorry", [&] { return stack_.back()->update(frame); });
    keep_settings();

    if (context_.notices.empty()) return;
    const auto reading_ticks = 90 + 3 * std::ssize(context_.notices.front());
    const bool superseded = context_.notices.size() > 1 && notice_ticks_ > ticks_per_second;
    if (++notice_ticks_ > reading_ticks || superseded) {
        context_.notices.pop_front();
        notice_ticks_ = 0;
    }
}

void Machine::apply(Transition transition) {
    switch (transition.kind) {
    case Transition::Kind::Stay: return;
    case Transition::Kind::Quit: quit(); return;
    case Transition::Kind::Pop: stack_.pop_back(); break;
    case Transition::Kind::Home: stack_.resize(1); break;
    case Transition::Kind::Push: stack_.push_back(std::move(transition.next)); break;
    case Transition::Kind::Go: replace_states(std::move(transition.next)); break;
    }
    quiet_ticks_ = 0;
    context_.controls.forget_held_actions(context_.settings.bindings);
}

void Machine::replace_states(std::unique_ptr<State> next) {
    draw();
    const auto old = std::exchange(stack_, {});
    stack_.push_back(std::move(next));
    wipe_.start();
    // The player gets to the next screen even if the old one cannot write its recording.
    attempt("Sorry", [&] {
        old.front()->leave();
        return Transition{};
    });
    stack_.front()->enter();
}

void Machine::quit() {
    if (!running()) return;
    keep_settings();
    std::exchange(stack_, {}).front()->leave();
    context_.storage.finish();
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
        if (stack_.back()->is_dialog()) stack_.front()->draw_covered(canvas);
        stack_.back()->draw(canvas);
        if (!context_.notices.empty()) draw_notice(canvas);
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
    font.draw_wrapped(
        canvas, text,
        {(screen.width - widest) / 2, top + (height - text_height + 3) / 2, widest, text_height},
        {palette::white, Align::Centre});
}

} // namespace burrowbound
