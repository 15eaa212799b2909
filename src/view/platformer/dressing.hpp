#pragma once

#include "view/platformer/art.hpp"

namespace burrowbound::platformer {

/// What tells one part of an adventure's level from the next, between the backdrop and the terrain:
/// the day wears on along an open level, whose passages have earth behind them, and each chamber of
/// a cave or a tower has its own hangings. The canvas is in the level's pixels.
void draw_dressing(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                   int tick);

} // namespace burrowbound::platformer
