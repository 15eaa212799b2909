#include "view/canvas.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(0, std::min(a.right(), b.right()) - x),
            std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

/// Alpha in 256ths, so that 255 covers completely.
constexpr unsigned coverage(Colour colour) { return (colour >> 24U) + (colour >> 31U); }

/// Nearly every pixel of a sprite is opaque or clear, and needs no mixing.
constexpr Colour over(Colour under, Colour colour) {
    if (colour >> 24U == 255) return colour;
    return colour >> 24U == 0 ? with_alpha(under, 255) : mix(under, colour, coverage(colour));
}

} // namespace

Canvas Canvas::clipped(Rect area) const {
    Canvas inner = *this;
    inner.clip_ = intersection(clip_, area.moved(origin_));
    return inner;
}

Canvas Canvas::shifted(Point origin) const {
    Canvas inner = *this;
    inner.origin_ += origin;
    return inner;
}

void Canvas::fill(Rect area, Colour colour) const {
    const Rect seen = intersection(area, bounds());
    if (seen.width == 0) return;
    const unsigned amount = coverage(colour);
    for (int y = seen.y; y < seen.bottom(); ++y) {
        Colour* const row = pixel({seen.x, y});
        if (amount == 256) {
            std::fill_n(row, seen.width, colour);
        } else {
            for (int x = 0; x < seen.width; ++x) row[x] = mix(row[x], colour, amount);
        }
    }
}

void Canvas::fill_rounded(Rect area, Colour colour) const {
    fill({area.x + 1, area.y, area.width - 2, area.height}, colour);
    fill({area.x, area.y + 1, area.width, area.height - 2}, colour);
}

void Canvas::outline(Rect area, Colour colour) const {
    fill({area.x, area.y, area.width, 1}, colour);
    fill({area.x, area.bottom() - 1, area.width, 1}, colour);
    fill({area.x, area.y + 1, 1, area.height - 2}, colour);
    fill({area.right() - 1, area.y + 1, 1, area.height - 2}, colour);
}

void Canvas::draw(Sprite sprite, Point corner, DrawStyle style) const {
    const Rect from = sprite.area;
    const Rect seen = intersection({corner.x, corner.y, from.width, from.height}, bounds());
    if (seen.width == 0) return;
    const Point cut = seen.corner() - corner;
    const bool plain = !style.mirror && style.tint == 0 && style.opacity == 255;
    const unsigned tint = coverage(style.tint);
    const unsigned opacity = coverage(with_alpha(0, style.opacity));
    const int stride = style.mirror ? -1 : 1;
    const int first_x = style.mirror ? from.width - 1 - cut.x : cut.x;

    for (int y = 0; y < seen.height; ++y) {
        Colour* const out = pixel({seen.x, seen.y + y});
        sprite.with_row(style.flip ? from.height - 1 - cut.y - y : cut.y + y, [&](auto colour_at) {
            if (plain) {
                for (int x = 0; x < seen.width; ++x) out[x] = over(out[x], colour_at(first_x + x));
                return;
            }
            for (int x = 0; x < seen.width; ++x) {
                const Colour colour = colour_at(first_x + x * stride);
                out[x] =
                    mix(out[x], mix(colour, style.tint, tint), coverage(colour) * opacity >> 8U);
            }
        });
    }
}

} // namespace burrowbound
