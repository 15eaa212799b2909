#pragma once

#include "bot/platformer/scouting/itinerary.hpp"

#include <deque>
#include <vector>

namespace burrowbound::platformer::scouting {

/// Ways from one start, each of them an earlier way and some more buttons. A way is known by its
/// number, and the start is 0.
class WayTree {
public:
    explicit WayTree(const Traveller& start);

    int parent(int way) const { return ways_[way].parent; }
    /// Its length, from the start.
    int ticks(int way) const { return ways_[way].ticks; }
    /// The longest way that this one begins with, and that is no longer than `tick`.
    int ancestor_by(int way, int tick) const;
    std::vector<Input> inputs_between(int ancestor, int way) const;
    /// Most ways are never asked for their end, so one that was not kept is played on demand.
    const Traveller& end_of(int way);
    /// The ticks that this has taken.
    std::int64_t steps() const { return steps_; }

    /// Begins a branch at a way whose end is known. The ways marked along it share its buttons.
    void branch_from(int way);
    void press(Input input) { inputs_.push_back(input); }
    /// The way that ends with the last button pressed.
    int mark();
    void keep(int way, const Traveller& end);
    /// A whole branch at once.
    int add(int parent, std::span<const Input> inputs, const Traveller& end);

private:
    struct Way {
        int parent = 0;
        /// Where the buttons that lead on from the parent begin in inputs_.
        int first_input = 0;
        int ticks = 0;
        /// In ends_, or -1 until it is needed.
        int end = -1;
    };

    std::vector<Way> ways_;
    std::deque<Traveller> ends_;
    std::vector<Input> inputs_;
    Way branch_;
    std::int64_t steps_ = 0;
};

} // namespace burrowbound::platformer::scouting
