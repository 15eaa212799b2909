#pragma once

#include "sim/relics/magic.hpp"
#include "view/canvas.hpp"

namespace burrowbound::relics {

inline constexpr SheetSpec effects_sheet{"relic_effects.png", 24, 24, 4, 11};

/// Draws what relics do, in either scene. The canvas is in the world's pixels.
struct RelicView {
    Canvas canvas;
    const Sheet& sheet;
    int clock = 0;
    /// Below ground a ring lies on the floor, and so looks less high than it is wide.
    bool from_above = false;

    void draw_sparks(const Magic& magic) const;
    /// Over an enemy with its middle here.
    void draw_ailments(Point at, int radius, const Ailments& ailments) const;
    void draw_stars(Point over) const;
    /// What the hero wears or wields: clay, a temper, steam, wind and a gilded edge.
    void draw_charms(Bearer hero, const Magic& magic, const Inventory& inventory,
                     const Sword& sword) const;
    /// For the truffle nose, over a hidden place.
    void draw_glint(Point at) const;
};

} // namespace burrowbound::relics
