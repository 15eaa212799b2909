#pragma once

#include "sim/events.hpp"
#include "sim/fields.hpp"
#include "sim/platformer/units.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace burrowbound::platformer {

class Terrain;

/// A cell of crumbling ledge that has been stood on.
struct Crack {
    static constexpr int shaking_ticks = 30;
    static constexpr int lifetime = shaking_ticks + 120;

    Point cell;
    int age = 0;

    bool has_fallen() const { return age >= shaking_ticks; }

    BURROWBOUND_FIELDS(cell, age)
};

/// Null for a ledge that is whole.
inline const Crack* crack_in(std::span<const Crack> cracks, Point cell) {
    const auto found = std::ranges::find(cracks, cell, &Crack::cell);
    return found == cracks.end() ? nullptr : &*found;
}

/// What has become of the ground since the hero last arrived. The rest follows the clock.
struct Land {
    /// The collapse sinks back, or holds still, for this long after an arrival or a new lantern.
    static constexpr int respite_ticks = 90;

    std::vector<Crack> cracks;
    /// The y of the collapse's edge, in a level that has one.
    int edge = 0;
    int respite = 0;

    /// With every ledge whole, and the collapse well below a hero who has just arrived.
    static Land at_arrival(Point feet, const Terrain& terrain);

    /// After the hero's move.
    void step(Point feet, bool standing, const Terrain& terrain, std::int64_t ticks,
              Events& events);
    /// Whether the collapse has caught a hero who is here.
    bool buries(Point feet, const Terrain& terrain) const;
    /// For one that came from a file.
    bool fits(const Terrain& terrain) const;

    BURROWBOUND_FIELDS(cracks, edge, respite)

private:
    void age_cracks(Events& events);
    void raise_edge(Point feet, bool standing, const Terrain& terrain);
};

} // namespace burrowbound::platformer
