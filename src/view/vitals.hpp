#pragma once

#include "sim/inventory.hpp"
#include "view/ui/font.hpp"

namespace burrowbound {

/// The hearts and the purse of a HUD, above or below ground. `props` is dungeon::props_sheet.
class Vitals {
public:
    explicit Vitals(const Inventory& inventory)
        : health_{inventory.health}, max_health_{inventory.max_health},
          coins_{inventory.count("coin")}, shown_coins_{coins_} {}

    /// Once a tick.
    void update(const Inventory& inventory);
    /// Five to a row, in 56 by 24 pixels at most.
    void draw_hearts(const Canvas& canvas, const Sheet& props, Point corner) const;
    /// A coin and the count, 16 pixels high.
    void draw_purse(const Canvas& canvas, const Sheet& props, const Font& font, Point corner) const;
    int purse_width(const Font& font) const;

private:
    int clock_ = 0;
    int health_;
    int max_health_;
    int hearts_jolt_ = 0;
    int coins_;
    /// It trails the purse, so that a change can be seen.
    int shown_coins_;
    int purse_jolt_ = 0;
};

/// An icon that lights up from below as `left` of `full` ticks run out.
void draw_filling(const Canvas& canvas, Sprite icon, Point corner, int left, int full);

} // namespace burrowbound
