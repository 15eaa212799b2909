#pragma once

#include "sim/dungeon/world.hpp"

#include <bitset>
#include <optional>
#include <string_view>

namespace burrowbound::dungeon {

struct Advice {
    Button button;
    /// Its line in the catalogue.
    std::string_view label;
};

/// Names the adventure's button that the moment calls for, until the player has used it so.
class Coach {
public:
    void update(const World& world, const Events& events);
    std::optional<Advice> advice(const World& world) const;

private:
    void note_tools(const Inventory& inventory);
    bool has_seen(Event event) const { return seen_[index_of(event)]; }
    std::optional<Advice> for_fight(const World& world) const;
    std::optional<Advice> for_opening(const World& world) const;
    std::optional<Advice> for_obstacle(const World& world) const;

    std::bitset<event_count> seen_;
    /// By Blow: it has laid an enemy open.
    std::bitset<32> opened_with_;
    bool crossed_fence_ = false;
    bool swung_on_vine_ = false;
    bool tunnelled_on_ = false;
    /// As of the tick before, and for how long a new tool has put an older one aside.
    std::optional<Tool> in_hand_;
    int tools_ = 0;
    int swap_ticks_ = 0;
};

} // namespace burrowbound::dungeon
