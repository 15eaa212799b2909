#pragma once

#include "view/canvas.hpp"

/// Shapes of any size that lie on the floor, in pixels. Each pixel is filled once, so a colour may
/// be translucent.
namespace burrowbound::dungeon {

/// Between two radii.
void fill_ring(const Canvas& floor, Point centre, int inner, int outer, Colour colour);
inline void fill_disc(const Canvas& floor, Point centre, int radius, Colour colour) {
    fill_ring(floor, centre, 0, radius, colour);
}
/// With `dash`, it is broken into pieces of that length, which march as `phase` grows.
void fill_band(const Canvas& floor, Point from, Point to, int width, Colour colour, int dash = 0,
               int phase = 0);

// Every warning is red with a gold rim, and fills as its time runs out.
void warn_of_disc(const Canvas& floor, Point centre, int radius, int timer, int duration);
void warn_of_band(const Canvas& floor, Point from, Point to, int width, int timer, int duration);

} // namespace burrowbound::dungeon
