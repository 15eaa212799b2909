#pragma once

#include "sim/events.hpp"
#include "sim/inventory.hpp"

/// How a hero with hearts gains money and loses health, above and below ground alike.
namespace burrowbound {

inline constexpr int coins_per_gem = 5;

/// `at` is where it happens, in pixels.
void earn(Inventory& inventory, int coins, Events& events, Point at);

/// For a hero with the piggy bank.
void pay_interest(Inventory& inventory, Events& events, Point at);

/// What a fallen enemy leaves, if it would otherwise leave this much.
int coins_dropped(const Inventory& inventory, int usual);

struct Wound {
    /// Half hearts. None if something else took the blow.
    int lost = 0;
    /// Out of the purse, for the world to scatter.
    int coins_spilled = 0;
    /// The last heart went, and the phoenix feather gave some back.
    bool reborn = false;
};

enum class Harm : std::uint8_t { Blow, Fall };

/// Reports what a relic does about it, but not the hurt or the death, which are the world's.
Wound suffer(Inventory& inventory, int half_hearts, Harm harm, Events& events, Point at);

} // namespace burrowbound
