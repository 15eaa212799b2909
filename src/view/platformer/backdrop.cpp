#include "view/platformer/backdrop.hpp"

#include <algorithm>

namespace burrowbound::platformer {
namespace {

struct Depth {
    /// In the backdrop's picture. The widths differ so that the whole rarely repeats.
    Rect area;
    /// On the screen at rest.
    int top;
    /// In 32nds of the camera's.
    int speed;

    /// Less up and down than sideways, or the scenery would sink out of sight behind each hill.
    Point corner(Point scroll) const {
        return Point{0, top} + Point{-scroll.x, scroll.y / 2} * speed / 32;
    }
};

constexpr Depth cloud_depth{{0, 0, 320, 40}, 14, 2};
/// Far, middle and near scenery.
constexpr std::array<Depth, 3> layer_depths{
    {{{0, 40, 320, 72}, 40, 4}, {{0, 112, 272, 72}, 64, 8}, {{0, 184, 224, 64}, 94, 16}}};
constexpr Rect sky_area{312, 112, 8, 128};
constexpr Rect sun_area{272, 112, 40, 40};
constexpr Point sun_corner{232, 20};
constexpr int ticks_per_cloud_pixel = 24;

} // namespace

Backdrop::Backdrop(Sprite picture)
    : sky_{picture.part(sky_area).copy()}, sun_{picture.part(sun_area).copy()},
      clouds_{picture.part(cloud_depth.area).copy()} {
    for (Colour& colour : sky_.pixels) colour = with_alpha(colour, 255);
    for (const Depth& depth : layer_depths) layers_.emplace_back(picture.part(depth.area));
}

void Backdrop::draw_sky(const Canvas& canvas, int top, int bottom) const {
    const Rect seen = canvas.bounds();
    for (int y = seen.y; y < bottom; ++y) {
        Colour* const out = canvas.pixel({seen.x, y});
        const Colour* const in = sky_.row(std::clamp(y - top, 0, sky_.height - 1));
        int done = std::min(sky_.width, seen.width);
        for (int x = 0; x < done; ++x) out[x] = in[(seen.x + x) & (sky_area.width - 1)];
        for (; done < seen.width; done *= 2) {
            std::copy_n(out, std::min(done, seen.width - done), out + done);
        }
    }
}

void Backdrop::draw(const Canvas& canvas, Point scroll, int tick) const {
    const Rect seen = canvas.bounds();
    if (seen.width == 0) return;

    // From near to far, find how much of each layer the nearer ones leave to be seen.
    std::array<Point, layer_depths.size()> corners;
    std::array<int, layer_depths.size()> bottoms{};
    int bottom = seen.bottom();
    for (std::size_t i = layers_.size(); i-- > 0;) {
        corners[i] = layer_depths[i].corner(scroll);
        bottoms[i] = bottom;
        if (const auto row = layers_[i].solid_from())
            bottom = std::min(bottom, corners[i].y + *row);
    }

    const int sunk = scroll.y / 32;
    draw_sky(canvas, sunk, bottom);
    canvas.draw(sun_, sun_corner + Point{0, sunk});
    clouds_.draw(canvas, cloud_depth.corner(scroll) - Point{tick / ticks_per_cloud_pixel, 0});
    for (std::size_t i = 0; i < layers_.size(); ++i)
        layers_[i].draw(canvas, corners[i], bottoms[i]);
}

} // namespace burrowbound::platformer
