#pragma once

#include "sim/events.hpp"

#include <span>
#include <string_view>

namespace burrowbound::dungeon {

struct Pickup;
struct Tick;

/// A kind of thing to pick up. Each is one row, in items.cpp or of `possessions`.
struct Item {
    /// Files, saves and the catalogue of words hold it, so it never changes.
    std::string_view name;
    void (*effect)(const Tick&, const Pickup&) = nullptr;
    Event event = Event::TreasureTaken;
    /// Its first cell in the sheet of props, and how many sizes, designs or frames it has.
    int sprite = 0;
    int sprites = 1;
    /// It is held up when found, never lost for want of room, and never left on a floor that is
    /// won.
    bool precious = false;

    /// Null if there is none.
    static const Item* named(std::string_view name);
};

/// Every item, in an order that means nothing.
std::span<const Item> all_items();

/// Those that the rules themselves give out.
namespace items {
extern const Item* const heart;
extern const Item* const gem;
extern const Item* const key;
/// Its value is a number of coins.
extern const Item* const coin;
} // namespace items

} // namespace burrowbound::dungeon
