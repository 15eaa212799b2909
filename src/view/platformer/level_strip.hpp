#pragma once

#include "sim/platformer/world.hpp"
#include "view/platformer/art.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::platformer {

/// The map: the whole level squeezed into a strip.
class LevelStrip {
public:
    explicit LevelStrip(const TileMap& tiles);

    void draw(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui, const World& world,
              Rect view) const;

private:
    /// From the level's pixels to the strip's.
    Point shrunk(Point at) const;

    Point level_size_;
    Image terrain_;
};

} // namespace burrowbound::platformer
