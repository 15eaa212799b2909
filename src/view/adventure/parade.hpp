#pragma once

#include "sim/platformer/world.hpp"
#include "view/ui/ui_art.hpp"

#include <deque>

namespace burrowbound::adventure {

/// The last stretch, as a text level. Its flag stands by the oak.
std::string_view road_home_plan();

/// The siblings who trail behind the rabbit on the road home.
class Parade {
public:
    /// The `rescued` follow from the start. Those who were `home` already wait along the road, and
    /// fall in as the rabbit passes.
    Parade(const platformer::World& world, Siblings rescued, Siblings home);

    /// Once a tick, also after the win. Returns what is to be seen and heard.
    Events update(const platformer::World& world);
    int followers() const;
    /// The oak and the siblings, in the level's pixels.
    void draw(const Canvas& level, const UiArt& ui) const;

private:
    struct Footprint {
        Point at;
        bool airborne = false;
    };
    struct Walker {
        Sibling who;
        Point at;
        bool following = false;
        bool running = false;
        bool faces_left = false;
    };

    std::size_t delay_of(std::size_t place) const;
    void leave_footprint(const platformer::World& world);
    Point goal_of(std::size_t place) const;

    /// Those who follow come first.
    std::vector<Walker> walkers_;
    /// The newest first.
    std::deque<Footprint> trail_;
    Point door_;
    int tick_ = 0;
    int ticks_at_home_ = 0;
};

} // namespace burrowbound::adventure
