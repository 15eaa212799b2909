#pragma once

#include "sim/adventure/siblings.hpp"
#include "sim/fields.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace burrowbound {

/// What lasts from one adventure to the next. It only ever grows, so two can be merged.
struct Progress {
    Siblings home;
    /// The book: relics that were offered or held, and enemies by name, in order.
    Relics relics_met;
    std::vector<std::string> enemies_met;
    /// How many hardships can be turned on: one more than in the hardest win.
    int hardships_open = 0;
    bool opening_seen = false;

    bool has_met(std::string_view enemy) const {
        return std::ranges::count(enemies_met, enemy) > 0;
    }
    void meet(std::string_view enemy) {
        if (has_met(enemy)) return;
        enemies_met.emplace_back(enemy);
        std::ranges::sort(enemies_met);
    }
    void merge(const Progress& other) {
        home.add(other.home);
        relics_met.add(other.relics_met);
        for (const std::string& enemy : other.enemies_met) meet(enemy);
        hardships_open = std::max(hardships_open, other.hardships_open);
        opening_seen = opening_seen || other.opening_seen;
    }

    friend bool operator==(const Progress&, const Progress&) = default;
    BURROWBOUND_FIELDS(home, relics_met, enemies_met, hardships_open, opening_seen)
};

} // namespace burrowbound
