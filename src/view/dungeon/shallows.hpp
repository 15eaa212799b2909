#pragma once

#include "view/dungeon/art.hpp"

/// Water that lies on the floor and lets it show through, so that nobody takes it for a pit.
namespace burrowbound::dungeon {

/// Floor and water, over whatever the water's tiles show so far.
void draw_shallows(const Canvas& room, const Sheet& look, const Interior& interior);
/// The light that moves on one tile of it.
void draw_glitter(const Canvas& room, const Painter& painter, Point tile);

} // namespace burrowbound::dungeon
