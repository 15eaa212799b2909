#pragma once

#include "sim/adventure/choice.hpp"
#include "sim/adventure/terms.hpp"

namespace burrowbound {

/// All that decides what a choice holds. Nothing else does, so no choice can be rolled again.
struct Occasion {
    const AdventureOptions& options;
    int stage;
    const Inventory& inventory;
    /// Nothing before the first fork.
    std::optional<Family> favoured;
    /// On sale elsewhere at this moment.
    Relics withheld;
    /// Offered earlier in the run.
    Relics seen;
    /// How many offers this stage has had.
    int number;
};

/// Nothing if it would have nothing to choose: a stage without two roads, or no relic left.
std::optional<Choice> stock(Choice::Kind kind, const Occasion& occasion);

} // namespace burrowbound
