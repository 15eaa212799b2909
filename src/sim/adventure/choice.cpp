#include "sim/adventure/choice.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {

bool Ware::is_affordable(const Inventory& inventory) const {
    switch (currency) {
    case Currency::Coins: return inventory.count("coin") >= price;
    case Currency::GoldenCarrots: return inventory.count("golden_carrot") >= price;
    case Currency::HeartContainers: break;
    }
    return inventory.max_health > Inventory::heart * price;
}

bool Ware::can_be_taken(const Inventory& inventory) const {
    if (sold || !is_affordable(inventory)) return false;
    if (kind == Kind::Meal) return inventory.health < inventory.max_health;
    return kind != Kind::HeartContainer ||
           inventory.max_health + Inventory::heart <= Inventory::most_health;
}

void Ware::hand_over(Inventory& inventory) {
    sold = true;
    if (currency == Currency::Coins) inventory.add("coin", -price);
    if (currency == Currency::GoldenCarrots) inventory.add("golden_carrot", -price);
    if (currency == Currency::HeartContainers) {
        inventory.max_health -= Inventory::heart * price;
        inventory.health = std::min(inventory.health, inventory.max_health);
    }
    if (kind == Kind::Relic) inventory.relics.add(relic);
    if (kind == Kind::Meal) inventory.heal(health_in_a_meal);
    if (kind == Kind::Map) inventory.add("map");
    if (kind == Kind::Coins) inventory.add("coin", coins_for_passing);
    if (kind == Kind::HeartContainer) {
        inventory.max_health += Inventory::heart;
        inventory.heal(Inventory::heart);
    }
}

bool Choice::step(Input input, const Inventory& inventory, Events& events) {
    // Their keys may be shared with these, which mean nothing here.
    input = input.pressed_since(Button::Run | Button::Use);
    const Input pressed = input.pressed_since(std::exchange(held, input));
    age = std::min(age + 1, highest_count);
    const int count = static_cast<int>(wares.size());
    const int before = cursor;
    cursor =
        (cursor + std::clamp(pressed.direction().x + pressed.direction().y, -1, 1) + count) % count;
    if (pressed.holds(Button::Burrow) && wares.back().kind == Ware::Kind::Leave) cursor = count - 1;
    if (cursor != before) events.add(Event::ChoiceMoved, {});
    if (!pressed.holds(Button::Jump) || age <= deaf_ticks) return false;
    if (chosen().can_be_taken(inventory)) return true;
    events.add(Event::ChoiceRefused, {});
    return false;
}

} // namespace burrowbound
