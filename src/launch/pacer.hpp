#pragma once

#include "host/tick_clock.hpp"
#include "states/machine.hpp"

namespace burrowbound {

/// Runs the machine at 60 ticks a second, and says when it is worth drawing.
class Pacer {
public:
    explicit Pacer(Machine& machine) : machine_{machine} {}

    void run_until(TickClock::Time now) {
        if (!clock_) clock_.emplace(now);
        for (int due = clock_->take_due(now); due > 0; --due, ++ticks_unshown_) machine_.tick();
    }
    /// If it says so, the picture counts as shown.
    bool take_picture_due() {
        if (ticks_unshown_ < (machine_.restful() ? ticks_between_restful_frames : 1)) return false;
        ticks_unshown_ = 0;
        return true;
    }
    /// After run_until, when the next tick is due.
    TickClock::Time next_due() const { return clock_->next_due(); }

private:
    static constexpr int ticks_between_restful_frames = 10;

    Machine& machine_;
    std::optional<TickClock> clock_;
    int ticks_unshown_ = 0;
};

inline std::string window_title(const Machine& machine) {
    const std::string caption = machine.caption();
    return caption.empty() ? "Burrowbound" : "Burrowbound - " + caption;
}

} // namespace burrowbound
