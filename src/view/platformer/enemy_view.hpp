#pragma once

#include "sim/platformer/enemies.hpp"
#include "view/platformer/art.hpp"

namespace burrowbound::platformer {

/// Whether it is drawn behind the terrain that it hides in.
inline bool lurks(EntityType type) { return kind_of(type).lurks; }

/// The canvas is in the level's pixels.
void draw_enemy(const Canvas& canvas, const PlatformerArt& art, const Enemy& enemy, int tick);
void draw_shot(const Canvas& canvas, const PlatformerArt& art, const Shot& shot, int tick);

} // namespace burrowbound::platformer
