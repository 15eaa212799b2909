#pragma once

#include "sim/run.hpp"

namespace burrowbound::bot {

/// How relics are picked.
enum class Taste : std::uint8_t {
    /// It passes them all by, and buys only health.
    None,
    /// It prefers what works with the relics that it holds.
    Chosen,
    /// Any that it can have, and any road.
    Random,
};

/// The buttons for this tick of the run's open choice, at a pace that can be watched.
Input press_in_choice(const Run& run, Taste taste);

} // namespace burrowbound::bot
