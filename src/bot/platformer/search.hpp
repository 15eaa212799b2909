#pragma once

#include "bot/platformer/repertoire.hpp"

#include <deque>
#include <queue>

namespace burrowbound::platformer::piloting {

/// A best-first search over real worlds, one manoeuvre at a time. A state sinks in the queue with
/// each attempt made from it, and with each earlier arrival at its place, so the search presses on
/// while the guide is right and spreads out where it is wrong.
class ManoeuvreSearch {
public:
    ManoeuvreSearch(const World& world, bool plain_jumps);

    /// Goes on until a win, or until this many ticks have passed since it last got nearer. False if
    /// the work ran out first.
    bool run(std::int64_t patience, std::int64_t& work);
    bool has_won() const { return won_; }

    /// Whether the guide sees a way from the start to the first goal.
    bool looks_possible() const { return looks_possible_; }
    /// The win, or the way to the nearest state so far.
    std::vector<Input> best_inputs() const;
    World best_world();
    std::int64_t steps() const { return steps_; }

private:
    /// The way to one goal.
    struct Leg {
        Guide guide;
        /// Added to its distances, so that they carry on from those of the leg before.
        std::int64_t offset = 0;
        /// For each place, counted apart by whether the hero is in the air and has prey near.
        std::vector<std::array<int, 4>> arrivals;
    };

    struct Node {
        int parent = -1;
        int depth = 0;
        int place = 0;
        int attempts = 0;
        /// The buttons that lead here from the parent, as a range of inputs_.
        std::size_t first_input = 0;
        std::size_t last_input = 0;
        /// Kept for recent nodes and for every few along a path. The others are played again.
        std::unique_ptr<World> world;
    };

    Leg& leg_for(const World& world, std::int64_t distance_so_far);
    void add_node(const World& world, int parent, std::size_t first_input);
    void keep_world(int node, const World& world);
    const World& world_at(int node);

    bool plain_jumps_;
    Repertoire repertoire_;
    /// With the lock closed, and open.
    std::array<std::optional<Routes>, 2> routes_;
    std::array<std::optional<Leg>, 3> legs_;
    std::vector<Node> nodes_;
    std::vector<Input> inputs_;
    /// The lowest rank first, and among equals the newest node.
    std::priority_queue<std::pair<std::int64_t, int>> open_;
    std::deque<int> recent_;
    int setbacks_ = 0;
    int best_ = 0;
    std::int64_t best_distance_ = std::numeric_limits<std::int64_t>::max();
    std::int64_t steps_ = 0;
    std::int64_t steps_at_best_ = 0;
    bool looks_possible_ = true;
    bool won_ = false;
};

} // namespace burrowbound::platformer::piloting
