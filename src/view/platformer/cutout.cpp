#include "view/platformer/cutout.hpp"

#include <algorithm>

namespace burrowbound::platformer {
namespace {

constexpr bool is_opaque(Colour colour) { return colour >= 0x80000000U; }

} // namespace

Cutout::Cutout(Sprite sprite) : width_{sprite.area.width}, rows_(sprite.area.height) {
    const Image picture = sprite.copy();
    for (int y = 0; y < picture.height; ++y) {
        const Colour* const row = picture.row(y);
        const Colour* const row_end = row + width_;
        const std::size_t pixels_before = pixels_.size();
        for (const Colour* begin = std::find_if(row, row_end, is_opaque); begin != row_end;) {
            const Colour* const end = std::find_if_not(begin, row_end, is_opaque);
            rows_[y].push_back(
                {static_cast<int>(begin - row), static_cast<int>(end - row), pixels_.size()});
            pixels_.insert(pixels_.end(), begin, end);
            begin = std::find_if(end, row_end, is_opaque);
        }
        const bool solid = pixels_.size() - pixels_before == static_cast<std::size_t>(width_);
        solid_from_ = solid ? solid_from_.value_or(y) : std::optional<int>{};
    }
    for (Colour& colour : pixels_) colour = with_alpha(colour, 255);
    pixels_.shrink_to_fit();
}

void Cutout::draw(const Canvas& canvas, Point corner, int bottom) const {
    const Rect seen = canvas.bounds();
    const int first_x = first_repeat(seen.x, corner.x, width_);
    for (int y = std::max(seen.y, corner.y); y < bottom; ++y) {
        const auto& row = rows_[std::min<std::size_t>(y - corner.y, rows_.size() - 1)];
        for (int x = first_x; x < seen.right(); x += width_) {
            for (const Run& run : row) {
                const int begin = std::max(run.begin, seen.x - x);
                const int end = std::min(run.end, seen.right() - x);
                if (begin >= end) continue;
                std::copy_n(&pixels_[run.first_pixel + (begin - run.begin)], end - begin,
                            canvas.pixel({x + begin, y}));
            }
        }
    }
}

void Cutout::tile(const Canvas& canvas, Point corner) const {
    const Rect seen = canvas.bounds();
    const auto height = static_cast<int>(rows_.size());
    for (int y = first_repeat(seen.y, corner.y, height); y < seen.bottom(); y += height) {
        draw(canvas, {corner.x, y}, std::min(y + height, seen.bottom()));
    }
}

} // namespace burrowbound::platformer
