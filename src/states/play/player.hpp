#pragma once

#include "states/adventure/pointing.hpp"
#include "states/frame.hpp"
#include "states/play/live_run.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {

/// Turns the player's frames into the inputs of a run, with the assists that they have chosen.
class Player {
public:
    /// Nothing on a tick that the world sits out. A press on such a tick waits for the next.
    std::optional<Input> next(const Frame& frame, const Settings& settings, LiveRun& live) {
        const Input pressed = frame.buttons.pressed_since(std::exchange(before_, frame.buttons));
        if (settings.slow_game) live.mark_assisted();
        const bool rests = ++ticks_ % slow_game_period == 0 && settings.slow_game;
        if (live.frozen() || rests) {
            latched_ = latched_ | pressed;
            return std::nullopt;
        }
        Input held = frame.buttons.pressed_since(held_through_a_fall(frame, live.run())) |
                     std::exchange(latched_, {});
        if (const Choice* const choice = live.run().choice()) {
            // A choice is a menu too, so Enter and the pad's A take what is chosen whatever is
            // bound.
            if (frame.pressed(Command::Confirm)) held = held | Button::Jump;
            if (is_unread_stall(*choice)) held = held.pressed_since(Button::Jump);
        }
        return held | pointing_.next(frame, live) |
               (settings.no_damage ? no_damage_assist : Input{});
    }

private:
    /// The slower game sits out one tick in this many.
    static constexpr int slow_game_period = 4;

    static constexpr int ticks_to_let_go = 40;

    /// A jump there is more likely left over from the flag than meant to buy the first ware.
    static bool is_unread_stall(const Choice& choice) {
        constexpr int ticks_to_notice = 90;
        return choice.kind == Choice::Kind::Shop && choice.cursor == 0 &&
               choice.age < ticks_to_notice;
    }

    /// A fall ends a step from the edge. The direction that led over it counts again only once it
    /// is pressed anew, or after a moment.
    Input held_through_a_fall(const Frame& frame, const Run& run) {
        const auto* const level = std::get_if<platformer::World>(&run.world());
        if (level && level->is_dying() && run.spec().hero.hearts) {
            stale_ = Button::Left | Button::Right;
            stale_ticks_ = ticks_to_let_go;
        }
        stale_ticks_ = std::max(stale_ticks_ - 1, 0);
        stale_.bits &= stale_ticks_ > 0 ? frame.buttons.bits : 0;
        return stale_;
    }

    Input stale_;
    int stale_ticks_ = 0;
    Pointing pointing_;
    Input latched_;
    Input before_;
    int ticks_ = 0;
};

} // namespace burrowbound
