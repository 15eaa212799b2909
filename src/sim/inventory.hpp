#pragma once

#include "base/limits.hpp"
#include "sim/adventure/foes.hpp"
#include "sim/adventure/hardships.hpp"
#include "sim/adventure/relics.hpp"
#include "sim/fields.hpp"

#include <algorithm>
#include <array>

namespace burrowbound {

/// Counts stop here, so that an endless run cannot overflow them.
inline constexpr int highest_count = 999'999'999;

struct Possession {
    std::string_view name;
    int most = 1;
    /// For one that can be found in a dungeon: its first cell in the sheet of props, and how many
    /// it has. That makes it a dungeon::Item too.
    int sprite = 0;
    int sprites = 0;
};

/// All that the hero can keep, one row each. The order means nothing: saves hold the names.
inline constexpr auto possessions = std::to_array<Possession>({
    {"coin", highest_count},
    {"gem", highest_count},
    {"shield"},
    // All the coins ever gained and the half hearts ever lost, by a hero with hearts.
    {"earned", highest_count},
    {"wound", highest_count},
    {"golden_carrot", highest_count},
    {"sibling", highest_count},
    // Of the floor in play: its map, and that its shrine has had a heart container.
    {"map"},
    {"offering"},
    // The clay coat while it is worn, and what is left of the phoenix feather.
    {"clay"},
    {"ash"},
    {.name = "boomerang", .sprite = 24, .sprites = 4},
    {.name = "bomb", .sprite = 56, .sprites = 1},
    {.name = "vine", .sprite = 57, .sprites = 1},
    // Which of those three Swap has chosen.
    {"tool_in_hand", 2},
});

/// A row of that table, by its name. A literal that is not there does not compile.
struct Kept {
    std::size_t row = 0;

    consteval Kept(const char* name) : Kept{std::string_view{name}} {}
    constexpr explicit Kept(std::string_view name) {
        while (possessions.at(row).name != name) ++row;
    }
};

/// What the hero takes from stage to stage, above and below ground. The worlds work out the hero's
/// powers from it.
struct Inventory {
    /// Health is counted in halves of this.
    static constexpr int heart = 2;
    static constexpr int most_health = 10 * heart;

    /// In half hearts.
    int health = 8;
    int max_health = 8;
    int score = 0;
    Counts<possessions> items;
    Relics relics;
    Hardships hardships;
    Foes met;

    constexpr int count(Kept item) const { return items[item.row]; }
    constexpr bool has(Kept item) const { return count(item) > 0; }
    constexpr bool has(Relic relic) const { return relics.has(relic); }
    constexpr bool has(Hardship hardship) const { return hardships.has(hardship); }
    /// Takes away for a negative amount.
    constexpr void add(Kept item, int amount = 1) {
        items[item.row] = std::clamp(count(item) + amount, 0, possessions[item.row].most);
    }
    constexpr Inventory with(Kept item, int amount = 1) const {
        Inventory richer = *this;
        richer.add(item, amount);
        return richer;
    }
    /// False if it made no difference.
    constexpr bool heal(int half_hearts) {
        const int before = health;
        health = std::min(health + half_hearts, max_health);
        return health > before;
    }
    constexpr void add_score(int points) { score = std::min(score + points, highest_count); }

    /// For one that came from a file.
    constexpr bool is_sound() const {
        const auto fits = [](int held, Possession kind) { return in_range(held, 0, kind.most); };
        return in_range(max_health, 1, most_health) && in_range(health, 0, max_health) &&
               in_range(score, 0, highest_count) && std::ranges::equal(items, possessions, fits);
    }

    BURROWBOUND_FIELDS(health, max_health, score, items, relics, hardships, met)
    friend bool operator==(const Inventory&, const Inventory&) = default;
};

} // namespace burrowbound
