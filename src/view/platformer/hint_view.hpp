#pragma once

#include "view/platformer/lessons.hpp"
#include "view/scene_options.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::platformer {

/// The hint that is shown, if any. Its words go on a plate at height `top` of the screen, and an
/// arrow bobs over their cause.
void draw_lesson(const Canvas& canvas, const Lessons& lessons, Rect view, int top, const UiArt& ui,
                 const SceneOptions& options);

} // namespace burrowbound::platformer
