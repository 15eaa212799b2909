#pragma once

#include "sim/fields.hpp"

#include <cstdint>

namespace burrowbound::relics {

/// What relics have done to an enemy. Each is a count of the ticks that are left.
struct Ailments {
    std::uint8_t burning = 0;
    std::uint8_t frozen = 0;
    /// Frozen, and on its way along Magic::curl.
    std::uint8_t sliding = 0;
    /// It has just been frozen or stunned, and cannot be again: no relic holds an enemy for ever.
    std::uint8_t numb = 0;
    /// It has just been drilled or bowled over, and is not again in the same pass.
    std::uint8_t passed = 0;

    bool any() const { return (burning | frozen | sliding | numb | passed) != 0; }

    BURROWBOUND_FIELDS(burning, frozen, sliding, numb, passed)
};

} // namespace burrowbound::relics
