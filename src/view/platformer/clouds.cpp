#include "view/platformer/clouds.hpp"

#include <burrowbound/rng.hpp>

#include <algorithm>
#include <utility>

namespace burrowbound::platformer {

Clouds::Clouds(Image strip) : strip_{std::move(strip)} {
    for (int x = 0; x < strip_.width; ++x) {
        int top = strip_.height;
        int bottom = 0;
        for (int y = 0; y < strip_.height; ++y) {
            if (strip_.at({x, y}) >> 24U == 0) continue;
            top = std::min(top, y);
            bottom = y + 1;
        }
        if (bottom == 0) continue;
        if (clouds_.empty() || clouds_.back().right() < x) clouds_.push_back({x, top, 0, 0});
        Rect& cloud = clouds_.back();
        top = std::min(top, cloud.y);
        cloud = {cloud.x, top, cloud.width + 1, std::max(bottom, cloud.bottom()) - top};
    }
}

void Clouds::draw_stretch(const Canvas& canvas, int across, int up) const {
    if (across == 0 && up == 0) return canvas.draw(strip_, {});
    Rng rng = Rng{scramble(across)}.branch(up);
    // The high sky is emptier.
    const int spread = up == 0 ? 1 : 3;
    for (int x = 0;;) {
        const Rect cloud = clouds_[rng.below(static_cast<int>(clouds_.size()))];
        x += 4 + rng.below(spread * (cloud.width + 8));
        if (x + cloud.width > strip_.width) return;
        canvas.draw({&strip_, cloud}, {x, rng.below(strip_.height - cloud.height + 1)});
        x += cloud.width;
    }
}

void Clouds::draw(const Canvas& canvas, Point corner) const {
    if (clouds_.empty()) return;
    const Canvas sky = canvas.shifted(corner);
    const Rect seen = sky.bounds();
    for (int up = 0; (1 - up) * strip_.height > seen.y; ++up) {
        for (int across = seen.x / strip_.width; across * strip_.width < seen.right(); ++across) {
            draw_stretch(sky.shifted({across * strip_.width, -up * strip_.height}), across, up);
        }
    }
}

} // namespace burrowbound::platformer
