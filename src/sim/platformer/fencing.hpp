#pragma once

#include "sim/platformer/body.hpp"
#include "sim/sword.hpp"

#include <optional>

namespace burrowbound::platformer {

/// The sword, seen from the side: swings ahead or overhead, the spin, and a downward thrust.
struct Fencing {
    static constexpr int plunge_ticks = 20;

    Sword sword;
    /// Of the swing under way: up, left or right.
    Side aim = Side::Right;
    /// The ticks that are left of a downward thrust.
    int plunge = 0;
    bool held = false;

    /// After the hero's move. Sets Body::plunging for the next.
    void step(Body& body, Input input, int charge_rate, Events& events);
    /// What the blade reaches now, for a hero with this box and a sword so much longer than usual.
    std::optional<Rect> blade(Rect hero, int growth) const;
    int damage() const { return plunge > 0 ? tuning.plunge_damage : sword.damage(); }
    /// For one that came from a file.
    bool is_sound() const {
        return sword.is_sound() && aim <= Side::Right && in_range(plunge, 0, plunge_ticks);
    }

    BURROWBOUND_FIELDS(sword, aim, plunge, held)
};

} // namespace burrowbound::platformer
