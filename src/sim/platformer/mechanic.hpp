#pragma once

#include "sim/events.hpp"
#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

struct Play;

/// The hero in a cell or against it, after a tick's move.
struct Contact {
    Play& play;
    Marks& used;
    Events& events;
    Sweep hero;
    Point cell;
    /// The index of the object, if it is one.
    int object = 0;
    /// Set it to hurt the hero.
    bool harmful = false;
    /// For a hero with hearts, whose money goes into one purse.
    bool has_purse = false;

    void report(Event event) { events.add(event, middle_pixel(cell)); }
    /// True once only: when the hero first touches an item that stands in the cell.
    bool collect() {
        if (!hero.touches(box_at(feet_in(cell), tuning.item_size)) || used.has(object))
            return false;
        used.add(object);
        return true;
    }
};

/// All that a kind of tile or object does, beside its row in the legend. Each is defined in
/// mechanics/.
struct Mechanic {
    Traits traits = 0;
    /// Whether the proof that a level is unbeatable allows for all that it does. A level with a
    /// mechanic for which it does not is never called so.
    bool modelled = false;
    void (*touch)(Contact&) = nullptr;
    /// For an object that changes in play: the traits that its cell has for now, beside the above.
    Traits (*shift)(const Surroundings&, int object) = nullptr;
    /// The same for a tile.
    Traits (*shift_tile)(const Surroundings&, Point cell) = nullptr;
    /// It has a rule in land.cpp or land_forces.cpp.
    bool lively = false;
};

namespace mechanics {
#define BURROWBOUND_ROW(type, name, ...) extern const Mechanic name;
BURROWBOUND_TILES(BURROWBOUND_ROW)
BURROWBOUND_OBJECTS(BURROWBOUND_ROW)
#undef BURROWBOUND_ROW
inline constexpr std::array of_tiles{BURROWBOUND_TILES(BURROWBOUND_PART_ADDRESS)};
inline constexpr std::array of_objects{BURROWBOUND_OBJECTS(BURROWBOUND_PART_ADDRESS)};
} // namespace mechanics

inline const Mechanic& mechanic_of(Tile kind) { return *mechanics::of_tiles[index_of(kind)]; }
inline const Mechanic& mechanic_of(ObjectType type) {
    return *mechanics::of_objects[index_of(type)];
}

} // namespace burrowbound::platformer
