#include "view/dungeon/floor_marks.hpp"

#include "sheets/palette.hpp"
#include "sim/dungeon/space.hpp"

#include <algorithm>
#include <cmath>

namespace burrowbound::dungeon {
namespace {

/// Half the width of a disc's row, `down` rows from its middle.
int half_chord(int radius, int down) {
    const int twice = 2 * down + 1;
    const int square = 4 * radius * radius - twice * twice;
    return square <= 0 ? 0 : static_cast<int>(std::sqrt(square) + 1) / 2;
}

constexpr Colour warning_red = with_alpha(palette::fire[2], 80);

} // namespace

void fill_ring(const Canvas& floor, Point centre, int inner, int outer, Colour colour) {
    for (int down = -outer; down < outer; ++down) {
        const int from = half_chord(std::max(inner, 0), down);
        const int to = half_chord(outer, down);
        floor.fill({centre.x - to, centre.y + down, to - from, 1}, colour);
        floor.fill({centre.x + from, centre.y + down, to - from, 1}, colour);
    }
}

void fill_band(const Canvas& floor, Point from, Point to, int width, Colour colour, int dash,
               int phase) {
    const Point way = to - from;
    const int steps = std::max(gap(from, to), 1);
    const int run = std::max(width * length(way) / steps, 1);
    const bool level = magnitude(way.x) >= magnitude(way.y);
    for (int step = 0; step <= steps; ++step) {
        if (dash > 0 && (step + 2 * dash - phase % (2 * dash)) / dash % 2 == 1) continue;
        const Point at = from + way * step / steps;
        floor.fill(level ? Rect{at.x, at.y - run / 2, 1, run} : Rect{at.x - run / 2, at.y, run, 1},
                   colour);
    }
}

void warn_of_disc(const Canvas& floor, Point centre, int radius, int timer, int duration) {
    fill_disc(floor, centre, radius, warning_red);
    fill_disc(floor, centre, radius * std::min(timer, duration) / duration, warning_red);
    fill_ring(floor, centre, radius - 1, radius, palette::fire[4]);
    fill_ring(floor, centre, radius, radius + 1, palette::black);
}

void warn_of_band(const Canvas& floor, Point from, Point to, int width, int timer, int duration) {
    fill_band(floor, from, to, width + 2, with_alpha(palette::black, 110));
    fill_band(floor, from, to, width, warning_red);
    fill_band(floor, from, from + (to - from) * std::min(timer, duration) / duration, width,
              warning_red);
    fill_band(floor, from, to, 1, palette::fire[4], 4, timer);
}

} // namespace burrowbound::dungeon
