#pragma once

namespace burrowbound::lab {

/// Turns ticks into steps, at a speed that can be changed.
class Playback {
public:
    /// Starts at a speed that gets through `steps` in about half a minute or less.
    Playback(int steps, bool running);

    bool running() const { return running_; }
    void set_running(bool running);
    /// One notch up for 1 and down for -1. Returns false at either end of the range.
    bool change_speed(int notches);
    void cycle_speed();
    /// In steps a second.
    int speed() const;

    /// The steps that fall due in this tick.
    int tick();

private:
    /// Four steps a second, unless that would take too long.
    int notch_ = 2;
    bool running_;
    /// In sixtieths of a step.
    int owed_ = 0;
};

} // namespace burrowbound::lab
