#pragma once

#include "sim/input.hpp"
#include "sim/status.hpp"

#include <span>
#include <string>
#include <vector>

namespace burrowbound::bot {

enum class Verdict : std::uint8_t {
    /// Inputs were found, and replayed to a win in a fresh world.
    Proven,
    /// Shown to be impossible.
    Unbeatable,
    /// The search budget, counted in steps, ran out.
    Unknown,
};

constexpr std::string_view name(Verdict verdict) {
    return std::array{"proven", "unbeatable", "unknown"}[index_of(verdict)];
}

struct Proof {
    Verdict verdict = Verdict::Unknown;
    /// One per tick: the win when proven, otherwise the best attempt.
    std::vector<Input> inputs;
    /// When not proven: the tile or the room's cell where the hero gets stuck, and a phrase on why.
    Point stuck_at;
    std::string reason;
    /// Ticks simulated by the search.
    std::int64_t steps = 0;
};

/// The test behind every Proven verdict.
template <class World>
bool replays_to_win(World world, std::span<const Input> inputs) {
    for (const Input input : inputs) {
        if (world.status() != Status::Playing) return false;
        world.step(input);
    }
    return world.status() == Status::Won;
}

} // namespace burrowbound::bot
