#pragma once

#include "view/dungeon/art.hpp"

namespace burrowbound::dungeon {

/// Redraws the walls of a room that is not a rectangle, from the cells of the look's ring. Any
/// other room is left as it is.
void draw_shaped_walls(const Canvas& room, const Sheet& look, const Interior& interior);

/// The tiles that lie beyond its walls.
TileSet outside_of(const Interior& interior);

} // namespace burrowbound::dungeon
