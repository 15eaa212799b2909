#pragma once

#include "states/context.hpp"
#include "states/play/prompt_strip.hpp"

#include <algorithm>

namespace burrowbound {

/// The viewer's hold on a replay or the bot: pause, speed, and one tick at a time.
class WatchControls {
public:
    /// Returns how many ticks to play in this frame.
    int update(const Frame& frame) {
        untouched_ticks_ = frame.any_press() || frame.pointer ? 0 : untouched_ticks_ + 1;
        if (frame.pressed(Command::Confirm)) paused_ = !paused_;
        const bool forward = frame.pressed(Command::Right);
        if (forward && !paused_) speed_ = std::min(speed_ * 2, fastest);
        if (frame.pressed(Command::Left)) speed_ = std::max(speed_ / 2, 1);
        return paused_ ? int{forward} : speed_;
    }

    bool paused() const { return paused_; }
    /// Any faster, and the sounds would be a din.
    bool audible() const { return speed_ <= 2; }

    /// They lie over part of the HUD, so they go when the viewer sits back.
    void draw(const Canvas& canvas, const Context& context, std::string_view label) const {
        if (!paused_ && untouched_ticks_ > 3 * ticks_per_second) return;
        const std::array<Prompt, 3> prompts{
            {{context.keycap(Command::Confirm),
              context.say(paused_ ? "watch.play" : "watch.pause")},
             {context.keycap(Command::Left), ""},
             {context.keycap(Command::Right),
              paused_ ? context.say("watch.one_tick")
                      : context.say("watch.speed", {{"speed", speed_}})}}};
        draw_labelled_strip(canvas, context.ui, label, prompts);
    }

private:
    static constexpr int fastest = 32;

    bool paused_ = false;
    int speed_ = 1;
    std::int64_t untouched_ticks_ = 0;
};

} // namespace burrowbound
