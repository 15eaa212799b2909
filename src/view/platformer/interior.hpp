#pragma once

#include "view/platformer/cutout.hpp"

#include <burrowbound/setting.hpp>

#include <vector>

namespace burrowbound::platformer {

/// The back of a cave or a tower, in the colours of one biome.
class Interior {
public:
    /// The picture is interior_sheet's.
    Interior(Image picture, Biome biome);

    /// Each covers the canvas, but for a tower's windows. `scroll` is the camera's corner.
    void draw_cave(const Canvas& canvas, Point scroll) const;
    void draw_tower(const Canvas& canvas, Point scroll) const;

private:
    /// One for each cell of the picture.
    std::vector<Cutout> depths_;
};

/// The stones that fall behind a level with a collapse. The canvas is the screen's.
void draw_rockfall(const Canvas& canvas, const Sheet& collapse, Point scroll, int tick);
/// All from its edge down, and the glow above that. The canvas is in the level's pixels.
void draw_collapse(const Canvas& canvas, const Sheet& collapse, int edge, int tick);

} // namespace burrowbound::platformer
