#pragma once

#include "states/context.hpp"
#include "states/state.hpp"
#include "states/wipe.hpp"

namespace burrowbound {

/// Runs the screens: device events go in, and pictures come out.
class Machine {
public:
    Machine(Context& context, std::unique_ptr<State> first);

    void handle(device::Event event);
    void tick();
    const Image& draw();
    /// Saves what it can and stops, with no question. Throws InputError if something is lost.
    void quit();
    /// Saves what it can, and says what would be lost. The game may go on afterwards.
    std::optional<Warning> prepare_to_leave(bool quitting);

    bool running() const { return !stack_.empty(); }
    /// The screen, then the dialogs over it.
    std::span<const std::unique_ptr<State>> states() const { return stack_; }
    std::optional<Rect> text_field() const { return stack_.back()->text_field(); }
    /// Whether little on screen moves, so that it can be drawn less often.
    bool restful() const;
    std::string caption() const { return stack_.front()->caption(); }
    std::string command() const { return stack_.front()->command(); }

private:
    template <class Act>
    void attempt(std::string_view title_if_refused, Act act);
    void apply(Transition transition);
    /// For Go and Quit. Asks first if there is a warning.
    void leave(Transition way_out);
    void tell_of_storage();
    void keep_settings();
    void age_notice();
    void draw_notice(const Canvas& canvas) const;

    Context& context_;
    std::vector<std::unique_ptr<State>> stack_;
    /// Set while the dialog on top asks whether to take it.
    Transition way_out_;
    Image picture_{screen.width, screen.height, palette::black};
    Wipe wipe_;
    Settings stored_settings_;
    int notice_ticks_ = 0;
    int quiet_ticks_ = 0;
};

} // namespace burrowbound
