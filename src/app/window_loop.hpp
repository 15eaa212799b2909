#pragma once

#include "app/tick_clock.hpp"
#include "platform/event_pump.hpp"
#include "states/machine.hpp"

namespace burrowbound {

/// Runs the machine in a window at 60 ticks a second.
class WindowLoop {
public:
    WindowLoop(Machine& machine, Window& window, const Settings& settings);

    /// Until the player quits.
    void run();
    /// Takes the events, runs the ticks due at this time, and shows the result. Returns false if
    /// it saved the work of showing it.
    bool frame(TickClock::Time now);

private:
    Machine& machine_;
    Window& window_;
    const Settings& settings_;
    EventPump pump_;
    std::optional<TickClock> clock_;
    int ticks_unshown_ = 0;
};

} // namespace burrowbound
