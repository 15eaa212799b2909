#pragma once

#include "launch/pacer.hpp"
#include "platform/event_pump.hpp"

namespace burrowbound {

/// Runs the machine in a window.
class WindowLoop {
public:
    WindowLoop(Machine& machine, Window& window, const Settings& settings);

    /// Takes the events, runs the ticks due at this time, and shows the result. Returns false if
    /// it saved the work of showing it.
    bool frame(TickClock::Time now);
    /// After a frame, when the next is due.
    TickClock::Time next_due() const { return pacer_.next_due(); }

private:
    Machine& machine_;
    Window& window_;
    const Settings& settings_;
    EventPump pump_;
    Pacer pacer_{machine_};
};

} // namespace burrowbound
