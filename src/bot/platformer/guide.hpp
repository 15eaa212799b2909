#pragma once

#include "bot/platformer/tile_graph.hpp"

#include <limits>

namespace burrowbound::platformer::piloting {

/// A tile graph with its moves listed by where they lead, ready to be searched from any goal.
struct Routes {
    struct Arrival {
        int from = 0;
        /// The next arrival at the same place, or -1.
        int next = -1;
        std::int16_t cost = 0;
        MoveKind kind = MoveKind::Walk;
    };

    explicit Routes(const TileGraph& tile_graph);

    const TileGraph& graph;
    /// For each place, an index into `arrivals`, or -1.
    std::vector<int> first_arrival;
    std::vector<Arrival> arrivals;
};

/// The shortest way over tiles from every place to one goal.
class Guide {
public:
    Guide(const Routes& routes, GoalKind goal);

    const TileGraph& graph() const { return graph_; }
    /// Roughly in ticks. Each stretch that the graph sees no way across counts as very long.
    std::int64_t distance(int place) const { return steps_[place].distance; }
    /// At the goal, a walk to the same place.
    Move best_move(int place) const { return {.to = steps_[place].to, .kind = steps_[place].kind}; }
    /// One that needs no luck with enemies.
    bool sees_a_way(int place) const { return !steps_[place].hopeful; }

private:
    struct Step {
        std::int64_t distance = std::numeric_limits<std::int64_t>::max();
        int to = 0;
        MoveKind kind = MoveKind::Walk;
        bool hopeful = false;
    };

    const TileGraph& graph_;
    std::vector<Step> steps_;
};

} // namespace burrowbound::platformer::piloting
