#pragma once

#include "view/sheet.hpp"

namespace burrowbound {

inline constexpr Rect screen{0, 0, 320, 180};

/// `amount` 256ths of the way from one colour to another. The result is opaque.
constexpr Colour mix(Colour from, Colour to, unsigned amount) {
    const auto lanes = [&](Colour mask) {
        return ((from & mask) * (256 - amount) + (to & mask) * amount) >> 8U & mask;
    };
    return 0xff000000U | lanes(0xff00ffU) | lanes(0x00ff00U);
}

constexpr Colour with_alpha(Colour colour, unsigned alpha) {
    return (colour & 0xffffffU) | alpha << 24U;
}

struct DrawStyle {
    bool mirror = false;
    bool flip = false;
    /// Mixed into every pixel by its alpha: an opaque tint draws a silhouette.
    Colour tint = 0;
    std::uint8_t opacity = 255;
};

/// Draws into an opaque image. Copies are cheap and draw into the same image.
class Canvas {
public:
    explicit Canvas(Image& target) : target_{&target}, clip_{target.bounds()} {}

    /// A canvas that draws only inside `area`.
    Canvas clipped(Rect area) const;
    /// A canvas whose (0, 0) is this one's `origin`.
    Canvas shifted(Point origin) const;
    /// A canvas that is only `area`, with (0, 0) at its corner.
    Canvas inside(Rect area) const { return clipped(area).shifted(area.corner()); }
    /// What can be drawn on, in this canvas's coordinates.
    Rect bounds() const { return clip_.moved(Point{} - origin_); }
    /// The pixel at a point inside bounds(). The rest of its row follows it.
    Colour* pixel(Point at) const { return &target_->at(at + origin_); }

    /// Colours and sprites are blended by their alpha.
    void fill(Rect area, Colour colour) const;
    /// Leaves out the four corner pixels. For an opaque colour.
    void fill_rounded(Rect area, Colour colour) const;
    void outline(Rect area, Colour colour) const;
    void draw(Sprite sprite, Point corner, DrawStyle style = {}) const;
    void draw(const Image& image, Point corner, DrawStyle style = {}) const {
        draw({&image, image.bounds()}, corner, style);
    }

private:
    Image* target_;
    Rect clip_;
    Point origin_;
};

inline void draw_centred(const Canvas& canvas, Sprite sprite, Point centre, DrawStyle style = {}) {
    canvas.draw(sprite, centre - Point{sprite.area.width, sprite.area.height} / 2, style);
}

/// Where the repeat that covers `edge` begins, for a pattern that has one beginning at `start`.
constexpr int first_repeat(int edge, int start, int period) {
    return edge - ((edge - start) % period + period) % period;
}

} // namespace burrowbound
