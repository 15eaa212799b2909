#pragma once

#include "sim/platformer/world.hpp"
#include "view/platformer/art.hpp"

namespace burrowbound::platformer {

/// Loose coins and hearts, and all that relics do. The canvas is in the level's pixels.
void draw_loot_and_relics(const Canvas& canvas, const PlatformerArt& art, const World& world,
                          int tick);

} // namespace burrowbound::platformer
