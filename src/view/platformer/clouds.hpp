#pragma once

#include "view/canvas.hpp"

#include <vector>

namespace burrowbound::platformer {

/// An endless sky, dealt from the few clouds of one strip so that no stretch of it repeats.
class Clouds {
public:
    /// Clear columns part one cloud of the strip from the next.
    explicit Clouds(Image strip);

    /// The strip lies as it was drawn at `corner`. The rest lies to its right and above.
    void draw(const Canvas& canvas, Point corner) const;

private:
    void draw_stretch(const Canvas& canvas, int across, int up) const;

    Image strip_;
    std::vector<Rect> clouds_;
};

} // namespace burrowbound::platformer
