#pragma once

#include "bot/dungeon/pilot.hpp"

#include <deque>

namespace burrowbound::test {

/// A stand-in for a player's reaction time. It is shown the world as it was a quarter of a second
/// ago, works out the present from the buttons it has pressed since, and has to guess every choice
/// that the enemies have made meanwhile or will make.
class LatePilot {
public:
    static constexpr std::size_t delay_ticks = 15;

    /// `seen` is the world before the last delay_ticks inputs, or before all of them at first.
    Input choose(const dungeon::World& seen) {
        // A guess holds until an enemy is seen to make a choice. Only that it drew is looked at:
        // the generator itself is replaced.
        if (!guess_ || seen.live().luck != luck_seen_) {
            luck_seen_ = seen.live().luck;
            guess_ = seen.with_luck(Rng{imagination_.next()});
            for (const Input input : pressed_) guess_->step(input);
        }
        const Input input = pilot_.choose(*guess_);
        guess_->step(input);
        pressed_.push_back(input);
        if (pressed_.size() > delay_ticks) pressed_.pop_front();
        return input;
    }

private:
    bot::DungeonPilot pilot_;
    std::deque<Input> pressed_;
    std::optional<dungeon::World> guess_;
    Rng luck_seen_;
    Rng imagination_;
};

/// Plays the floor to its end, or for twenty minutes.
inline dungeon::World play_late(dungeon::World seen) {
    LatePilot pilot;
    std::deque<Input> unseen;
    while (seen.status() == Status::Playing && seen.ticks() < 20 * 60 * ticks_per_second) {
        unseen.push_back(pilot.choose(seen));
        if (unseen.size() <= LatePilot::delay_ticks) continue;
        seen.step(unseen.front());
        unseen.pop_front();
    }
    return seen;
}

} // namespace burrowbound::test
