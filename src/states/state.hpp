#pragma once

#include "states/frame.hpp"
#include "view/canvas.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace burrowbound {

class State;

/// What a state wants next. The machine applies it after the update.
struct Transition {
    enum class Kind : std::uint8_t {
        Stay,
        /// Lays `next` over the current state, which is no longer updated.
        Push,
        Pop,
        /// Pops every state but the one at the bottom.
        Home,
        /// Wipes the screen and replaces every state with `next`.
        Go,
        Quit,
    };

    Kind kind = Kind::Stay;
    std::unique_ptr<State> next;
    /// For Go and Quit: the player has read the warning, and leaves all the same.
    bool warned = false;

    explicit operator bool() const { return kind != Kind::Stay; }
};

/// What the player should read before they leave a screen.
struct Warning {
    std::string title;
    std::string text;
    bool loses_something = false;
};

/// One screen.
class State {
public:
    virtual ~State() = default;

    /// Called when the state becomes the screen, after the one before has left.
    virtual void enter() {}
    /// Called 60 times a second while this state is on top. An InputError thrown from here is shown
    /// to the player, and the state stays.
    virtual Transition update(const Frame& frame) = 0;
    /// Called instead while another state lies over this one.
    virtual Transition update_covered() { return {}; }
    virtual void draw(const Canvas& canvas) const = 0;
    /// Called instead of draw while a dialog lies over this one.
    virtual void draw_covered(const Canvas& canvas) const { draw(canvas); }
    /// Has a notice drawn, and may keep parts of its own picture in front of it.
    virtual void draw_over(const Canvas& /*canvas*/, const std::function<void()>& notice) const {
        notice();
    }
    /// Saves what it must before the screen is replaced or the program ends. After a warning the
    /// player may stay.
    virtual std::optional<Warning> prepare_to_leave(bool /*quitting*/) { return std::nullopt; }

    /// Called when the language has changed, for a state that keeps words or their sizes.
    virtual void reword() {}

    /// Where typed text appears, while the state takes any.
    virtual std::optional<Rect> text_field() const { return std::nullopt; }
    /// Whether the state at the bottom shows around this one.
    virtual bool is_dialog() const { return false; }
    /// Whether the picture stands still while covered, so that it can be drawn less often.
    virtual bool still_when_covered() const { return true; }
    /// The screen's name, for the window's title.
    virtual std::string caption() const { return {}; }
    /// The command line that opens this screen again, if one does.
    virtual std::string command() const { return {}; }
};

template <class Next, class... Arguments>
Transition go_to(Arguments&&... arguments) {
    return {Transition::Kind::Go, std::make_unique<Next>(std::forward<Arguments>(arguments)...)};
}

template <class Next, class... Arguments>
Transition push(Arguments&&... arguments) {
    return {Transition::Kind::Push, std::make_unique<Next>(std::forward<Arguments>(arguments)...)};
}

inline Transition pop_all() { return {Transition::Kind::Home, nullptr}; }
inline Transition pop() { return {Transition::Kind::Pop, nullptr}; }

} // namespace burrowbound
