#pragma once

#include "sim/platformer/world.hpp"
#include "view/platformer/art.hpp"
#include "view/platformer/secrets.hpp"
#include "view/ui/ui_art.hpp"

#include <set>
#include <utility>

namespace burrowbound::platformer {

/// The adventure's map: true to shape, scrolling with the hero, and blank where it has not been.
class LevelChart {
public:
    /// A level that is resumed is known round the lanterns that have been lit.
    explicit LevelChart(const World& world);

    /// `view` is on the screen now, in pixels.
    void explore(Rect view);
    void draw(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui, const World& world,
              const Secrets& secrets) const;

private:
    bool knows(const World& world, Point cell) const;

    /// The squares of some cells each that have been seen.
    std::set<std::pair<int, int>> seen_;
};

} // namespace burrowbound::platformer
