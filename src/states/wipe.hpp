#pragma once

#include "view/ui/ui_art.hpp"

namespace burrowbound {

/// The timing of a wipe: darkness sweeps in, the picture changes behind it, and it sweeps out.
class Wipe {
public:
    void start() { progress_ = 1; }
    bool closing() const { return progress_ > 0 && progress_ < covered; }
    /// True on the tick at which the screen is all dark.
    bool update() {
        if (progress_ > 0) progress_ = (progress_ + 1) % (2 * covered);
        return progress_ == covered;
    }
    void draw(const Canvas& canvas) const {
        if (progress_ > 0) draw_wipe(canvas, progress_, covered);
    }

private:
    static constexpr int covered = 10;
    int progress_ = 0;
};

} // namespace burrowbound
