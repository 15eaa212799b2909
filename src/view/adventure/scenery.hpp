#pragma once

#include "sim/run.hpp"
#include "view/platformer/art.hpp"
#include "view/ui/ui_art.hpp"

/// The pieces that the adventure's scenes are put together from.
namespace burrowbound::adventure {

inline constexpr Theme meadow_at_sunset{.backdrop = static_cast<int>(Biome::Autumn)};

/// A sky and level ground, which fill the screen. `ground` is the y of its surface.
void draw_countryside(const Canvas& canvas, const PlatformerArt& art, Theme theme, int ground,
                      int tick);
/// The same, with a wall of earth for a sky.
void draw_cavern(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui, int ground);

/// Repeats a picture to fill the area.
void draw_tiled(const Canvas& canvas, Sprite tile, Rect area);
/// Rings of light, which breathe as `tick` advances.
void draw_glow(const Canvas& canvas, Point middle, int radius, Colour colour, int tick);
/// `part` of `whole` along a leap between two points, which rises `height` above the straight way.
Point along_arc(Point from, Point to, int height, int part, int whole);

/// A bar across the top with a line of the story, which fades in as `age` advances.
void draw_story_line(const Canvas& canvas, const UiArt& ui, std::string_view text, int age);
/// The oak's door at sunset, with the rabbit and the first few siblings before it.
void draw_doorstep(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui,
                   Siblings siblings, Rect area);

/// A dot for each level and a skull for each floor, with the rabbit at the present one.
void draw_road(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui, const Run& run,
               Rect area);
/// Rows of icons, which close up if there are many. Those that are `lively` hop.
void draw_relics(const Canvas& canvas, const UiArt& ui, Relics relics, Rect area,
                 Relics lively = {}, int tick = 0);
Sprite golden_carrot(const PlatformerArt& art);

} // namespace burrowbound::adventure
