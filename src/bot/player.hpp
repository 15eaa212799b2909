#pragma once

#include "sim/input.hpp"

#include <memory>
#include <optional>

namespace burrowbound::bot {

/// The bot, and three models of a person. They are the measures that the game is tuned by, so they
/// are never tuned to the game.
enum class Player : std::uint8_t {
    Bot,
    Steady,
    Novice,
    /// Heads for the goal or the nearest enemy, swings all the time, and jumps at walls and edges.
    /// It never burrows, dodges or waits.
    Masher,
};

struct Reflexes {
    /// It sees the world this many ticks late.
    int lag = 0;
    /// Each press comes up to this many ticks early or late.
    int jitter = 0;
};

constexpr Reflexes reflexes_of(Player player) {
    if (player == Player::Steady) return {15, 3};
    return player == Player::Novice ? Reflexes{24, 6} : Reflexes{};
}

/// Plays one try at one stage. Each half has a `model_player(world, player, rng)` that makes one.
template <class World>
class ModelPlayer {
public:
    virtual ~ModelPlayer() = default;

    /// Called before every tick, with the world as it is. Nothing once it has given up.
    virtual std::optional<Input> choose(const World& world) = 0;
};

} // namespace burrowbound::bot
