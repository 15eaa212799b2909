#pragma once

#include "bot/player.hpp"
#include "bot/proof.hpp"
#include "bot/shopper.hpp"

#include <vector>

namespace burrowbound::bot {

/// How one adventure went.
struct Playthrough {
    struct Leg {
        bool cleared = false;
        int half_hearts_lost = 0;
        int deaths = 0;
        std::int64_t ticks = 0;
    };

    int first_stage = 1;
    int last_stage = 1;
    /// One for each stage that was reached.
    std::vector<Leg> legs;
    /// Proven for a win. A model that loses proves nothing, so that is Unknown.
    Verdict verdict = Verdict::Unknown;
    int coins_earned = 0;
    int coins_asked = 0;
    int relics = 0;

    bool won() const { return verdict == Verdict::Proven; }
    std::int64_t ticks() const;
};

/// Plays to the end. In Story mode a model gives up after 20 deaths in a stage, and in any mode
/// after 15 minutes in one.
Playthrough play_through(Run run, Player player, Taste taste);

} // namespace burrowbound::bot
