#pragma once

#include "sim/events.hpp"
#include "sim/inventory.hpp"

#include <burrowbound/setting.hpp>

#include <optional>
#include <vector>

namespace burrowbound {

struct Road {
    Biome biome = Biome::Meadow;
    /// Each offer in the act has one of its relics, while any is left.
    Family family = Family::Earth;

    friend bool operator==(Road, Road) = default;
    BURROWBOUND_FIELDS(biome, family)
};

enum class Currency : std::uint8_t { Coins, GoldenCarrots, HeartContainers };

/// One of the things that can be chosen.
struct Ware {
    enum class Kind : std::uint8_t {
        Road,
        Relic,
        /// Heals health_in_a_meal.
        Meal,
        HeartContainer,
        /// Of the floor that follows.
        Map,
        /// Three more relics, to choose one from.
        FreshOffer,
        /// coins_for_passing, in place of a relic.
        Coins,
        Leave,
    };
    static constexpr int health_in_a_meal = 2 * Inventory::heart;
    static constexpr int coins_for_passing = 15;

    Kind kind = Kind::Leave;
    /// Each means something only for its own kind.
    Road road;
    Relic relic = Relic::QuakeStone;
    int price = 0;
    Currency currency = Currency::Coins;
    bool sold = false;

    bool is_affordable(const Inventory& inventory) const;
    /// Unsold, affordable, and of some use.
    bool can_be_taken(const Inventory& inventory) const;
    /// Takes the price, and gives whatever of it goes into an inventory.
    void hand_over(Inventory& inventory);

    BURROWBOUND_FIELDS(kind, road, relic, price, currency, sold)
};

/// A row of wares and a cursor. The four directions move it, and Jump takes what it is on. Burrow
/// moves it to the way out.
struct Choice {
    enum class Kind : std::uint8_t { Fork, Offer, Shop, Shrine };
    /// Nothing is taken before this, so that a jump meant for the stage chooses nothing.
    static constexpr int deaf_ticks = 24;

    Kind kind = Kind::Offer;
    std::vector<Ware> wares;
    int cursor = 0;
    /// Ticks since it was opened.
    int age = 0;
    Input held = Input::from_bits(Input::all_bits);

    const Ware& chosen() const { return wares[cursor]; }
    /// True if the ware under the cursor is to be handed over.
    bool step(Input input, const Inventory& inventory, Events& events);

    BURROWBOUND_FIELDS(kind, wares, cursor, age, held)
};

} // namespace burrowbound
