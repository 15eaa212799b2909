#pragma once

#include <cstdint>

namespace burrowbound::bot {

/// How much of a floor a pilot sees before the boss.
enum class Curiosity : std::uint8_t {
    /// Only the keys and the tool.
    Hurried,
    /// Every room but the secret ones, with their chests, pots and earth.
    Thorough,
    /// The secret rooms too.
    Exhaustive,
};

} // namespace burrowbound::bot
