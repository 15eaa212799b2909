#pragma once

#include "view/ui/ui_art.hpp"

namespace burrowbound {

/// The timing of a wipe: darkness sweeps in, the picture changes behind it, and it sweeps out.
class Wipe {
public:
    void start() { progress_ = 1; }
    /// For a screen that has gone dark already.
    void start_dark() { progress_ = half_wipe; }
    bool closing() const { return progress_ > 0 && progress_ < half_wipe; }
    /// True on the tick at which the screen is all dark.
    bool update() {
        if (progress_ > 0) progress_ = (progress_ + 1) % (2 * half_wipe);
        return progress_ == half_wipe;
    }
    void draw(const Canvas& canvas) const { draw_wipe(canvas, progress_); }

private:
    int progress_ = 0;
};

} // namespace burrowbound
