#include "sim/adventure/fortune.hpp"

namespace burrowbound {
namespace {

constexpr int coins_per_sweet = 50;
/// For each half heart, from a purse that holds enough.
constexpr int toll = 25;
constexpr int least_purse_for_a_toll = 75;
constexpr int most_coins_spilled = 8;
constexpr int health_when_reborn = 2 * Inventory::heart;

/// Whether the clay or the purse takes the blow.
bool is_spared(Inventory& inventory, int half_hearts, Events& events, Point at) {
    if (inventory.has("clay")) {
        inventory.add("clay", -1);
        events.add(Event::ClayBroke, at);
        return true;
    }
    if (!inventory.has(Relic::TollCharm) || inventory.count("coin") < least_purse_for_a_toll)
        return false;
    inventory.add("coin", -toll * half_hearts);
    events.add(Event::TollPaid, at);
    return true;
}

} // namespace

void earn(Inventory& inventory, int coins, Events& events, Point at) {
    const int sweets_before = inventory.count("earned") / coins_per_sweet;
    inventory.add("coin", coins);
    inventory.add("earned", coins);
    const int sweets = inventory.count("earned") / coins_per_sweet - sweets_before;
    if (inventory.has(Relic::SweetTooth) && inventory.heal(sweets)) {
        events.add(Event::SweetEaten, at);
    }
}

int coins_dropped(const Inventory& inventory, int usual) {
    return inventory.has(Relic::LeakyPurse) ? 2 * usual + 1 : usual;
}

Wound suffer(Inventory& inventory, int half_hearts, Harm harm, Events& events, Point at) {
    if (harm == Harm::Blow && is_spared(inventory, half_hearts, events, at)) return {};
    const Hardship worse = harm == Harm::Fall ? Hardship::HardFalls : Hardship::HeavyBlows;
    Wound wound{std::min(half_hearts + int{inventory.has(worse)}, inventory.health)};
    inventory.health -= wound.lost;
    inventory.add("wound", wound.lost);
    if (harm == Harm::Blow && inventory.has(Relic::LeakyPurse)) {
        wound.coins_spilled = std::min(inventory.count("coin"), most_coins_spilled);
        inventory.add("coin", -wound.coins_spilled);
        // They count as earned again when they are picked up.
        inventory.add("earned", -wound.coins_spilled);
    }
    if (inventory.health == 0 && inventory.has(Relic::PhoenixFeather) && !inventory.has("ash")) {
        inventory.add("ash");
        wound.reborn = inventory.heal(health_when_reborn);
        events.add(Event::Reborn, at);
    }
    return wound;
}

} // namespace burrowbound
