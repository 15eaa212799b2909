#pragma once

#include "states/frame.hpp"
#include "states/play/live_run.hpp"

#include <utility>

namespace burrowbound {

/// Lets the mouse work a choice, which only knows buttons, by tapping them for it.
class Pointing {
public:
    /// The buttons to add on this tick.
    Input next(const Frame& frame, const LiveRun& live) {
        const Choice* const choice = live.run().choice();
        if (!choice || !live.choice_scene() || frame.keys.any() || frame.pad_buttons.any()) {
            *this = {};
            return {};
        }
        if (frame.pointer && !clicked_) {
            wanted_ = live.choice_scene()->ware_at(*frame.pointer);
            clicked_ = frame.clicked && wanted_;
        }
        // A button must be let go of before it counts again.
        if (!wanted_ || choice->held.pressed_since(no_damage_assist) != Input{}) return {};
        if (*wanted_ != choice->cursor)
            return *wanted_ < choice->cursor ? Button::Left : Button::Right;
        wanted_.reset();
        return std::exchange(clicked_, false) ? Button::Jump : Input{};
    }

private:
    std::optional<int> wanted_;
    bool clicked_ = false;
};

} // namespace burrowbound
