#include "sim/adventure/fortune.hpp"

namespace burrowbound {
namespace {

constexpr int coins_per_sweet = 50;
constexpr int interest_divisor = 10;
constexpr int most_interest = 10;
constexpr int toll = 100;
constexpr int most_coins_spilled = 8;
constexpr int health_when_reborn = Inventory::heart;

/// Whether the clay or the purse takes the blow.
bool is_spared(Inventory& inventory, int half_hearts, Harm harm, Events& events, Point at) {
    if (harm == Harm::Blow && inventory.has("clay")) {
        inventory.add("clay", -1);
        events.add(Event::ClayBroke, at);
        return true;
    }
    if (!inventory.has(Relic::TollCharm) || half_hearts < inventory.health ||
        inventory.count("coin") < toll)
        return false;
    inventory.add("coin", -toll);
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

void pay_interest(Inventory& inventory, Events& events, Point at) {
    const int interest = std::min(inventory.count("coin") / interest_divisor, most_interest);
    if (!inventory.has(Relic::PiggyBank) || interest == 0) return;
    earn(inventory, interest, events, at);
    events.add(Event::InterestPaid, at);
}

int coins_dropped(const Inventory& inventory, int usual) {
    return inventory.has(Relic::LeakyPurse) ? 2 * usual + 1 : usual;
}

Wound suffer(Inventory& inventory, int half_hearts, Harm harm, Events& events, Point at) {
    const Hardship worse = harm == Harm::Fall ? Hardship::HardFalls : Hardship::HeavyBlows;
    half_hearts += int{inventory.has(worse)};
    if (is_spared(inventory, half_hearts, harm, events, at)) return {};
    Wound wound{std::min(half_hearts, inventory.health)};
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
