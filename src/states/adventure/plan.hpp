#pragma once

#include "sim/adventure/progress.hpp"
#include "states/context.hpp"
#include "states/state.hpp"

namespace burrowbound {

/// What the player has chosen for the next adventure.
struct Plan {
    RunMode mode = RunMode::Story;
    std::optional<Family> kit;
    int hardships = 0;
    /// Nothing for a fresh one.
    std::optional<Seed> seed;

    /// The same again, on a fresh seed.
    static Plan after(const Terms& terms);
};

/// Begins a run that saves itself, asking first if it would replace a saved one.
Transition set_out(Context& context, const Plan& plan);
/// The dialog that changes the plan, which must outlive it, and sets out.
Transition open_plan(Context& context, Plan& plan, const Progress& progress);
/// Its mode, kit, hardships and seed in a line.
std::string describe(const Context& context, const Plan& plan);
/// What the latest of the hardships that are on does, or how to come by one.
std::string hardships_text(const Words& words, int on, int open);

} // namespace burrowbound
