#pragma once

#include "sim/platformer/world.hpp"

#include <optional>

namespace burrowbound::platformer {

/// For a hero who is fast and goes every way. It looks further ahead than the classic camera, looks
/// down at a drop before the hero takes it, and eases every move.
class RoamingCamera {
public:
    /// It shows nothing below `bottom`, in pixels.
    RoamingCamera(const World& world, int bottom);

    /// Comes to rest on the hero at once.
    void cut_to(const World& world);
    /// Once per tick.
    void follow(const World& world);
    /// The part of the level on the screen, in pixels.
    Rect view() const;

private:
    void turn(const Body& hero);
    int wanted_lead(const World& world) const;
    int wanted_top(const World& world) const;

    int level_width_;
    int highest_top_;
    int lowest_top_;
    /// -1 or 1: the way that the hero has been going. A step back does not change it.
    int way_ = 1;
    /// The furthest x that the hero has reached that way.
    int furthest_ = 0;
    Point feet_;
    /// In 16ths of a pixel.
    int lead_ = 0;
    int top_ = 0;
    int foothold_ = 0;
};

} // namespace burrowbound::platformer
