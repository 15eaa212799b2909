#pragma once

#include "view/platformer/art.hpp"

namespace burrowbound::platformer {

/// A wall of dark earth behind each low passage of an open level, so that no sky shows under the
/// ground. The canvas is in the level's pixels.
void draw_hollows(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level);

} // namespace burrowbound::platformer
