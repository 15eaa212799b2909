#pragma once

#include "bot/dungeon/curiosity.hpp"
#include "sim/dungeon/world.hpp"

#include <memory>

namespace burrowbound::bot {

/// Plays a floor from any state, one tick at a time, with the buttons that a player has.
/// It is told where the keys, the miniboss and the boss are, and takes a puzzle's moves from the
/// solver. With Burrow it fights by what shows on an enemy, never by its name, so a new kind needs
/// no code here.
class DungeonPilot {
public:
    DungeonPilot() : DungeonPilot{Curiosity::Hurried} {}
    explicit DungeonPilot(Curiosity curiosity);
    DungeonPilot(DungeonPilot&&) noexcept;
    DungeonPilot& operator=(DungeonPilot&&) noexcept;
    ~DungeonPilot();

    /// The buttons for the next tick. Given a world that it did not expect, it plans afresh.
    Input choose(const dungeon::World& world);
    /// Ticks simulated so far in looking ahead.
    std::int64_t steps() const;

private:
    class Mind;
    std::unique_ptr<Mind> mind_;
};

} // namespace burrowbound::bot
