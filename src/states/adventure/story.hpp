#pragma once

#include "sim/dungeon/world.hpp"
#include "states/context.hpp"
#include "states/state.hpp"

#include <functional>

/// How the adventure begins, turns and ends.
namespace burrowbound {

/// The opening and a first run for a new player, and otherwise the warren.
Transition to_adventure(Context& context);
/// Plays the opening, which any key or button skips, and goes on to `next`.
Transition to_opening(Context& context, std::function<Transition()> next);
/// Lays what the Mole King does below this floor over the screen. It can be skipped, and calls
/// `next` once it has gone dark.
Transition play_getaway(Context& context, Sibling captive, const dungeon::World& floor,
                        std::function<Transition()> next);
/// Lays the run home over the screen. `results` is laid over that once the rabbit is there.
Transition play_homecoming(Context& context, Siblings rescued, Siblings home,
                           std::function<Transition()> results);

} // namespace burrowbound
