#pragma once

#include "states/lab/lab_state.hpp"

namespace burrowbound::lab {

/// Each has a screen of its own.
enum class Stepper : std::uint8_t { Dungeon, Columns, Patterns };

/// Both throw InputError for a request that cannot be met.
Stepper stepper_for(const Subject& subject);
std::unique_ptr<LabState> lab_for(Context& context, const Subject& subject, bool running = false);

inline Transition open_lab(Context& context, const Subject& subject) {
    return {Transition::Kind::Go, lab_for(context, subject)};
}

/// The other generator's settings, with the same seed, rules and pack.
Subject counterpart_of(const Context& context, const Subject& subject);

} // namespace burrowbound::lab
