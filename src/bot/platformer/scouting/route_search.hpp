#pragma once

#include "bot/platformer/scouting/passage.hpp"
#include "bot/platformer/scouting/presses.hpp"
#include "bot/platformer/scouting/rehearsal.hpp"

#include <deque>
#include <functional>
#include <queue>
#include <unordered_map>

namespace burrowbound::platformer::scouting {

/// The slack that the required route leaves in an act of the adventure, counted from 1.
constexpr int slack_promised_in(int act) { return act <= 1 ? 10 : act == 2 ? 7 : 5; }

struct Terms {
    /// What each press should leave. At 0 the search takes any way, as it finds it.
    int slack = 0;
    /// Otherwise it settles for less slack, and then for a hit, when it finds nothing better.
    bool strict = false;
    /// It gives up after this many ticks without getting any nearer.
    std::int64_t patience = 0;
    /// Once the errands are done: a footing at which the way may end short of the flag.
    std::function<bool(const Traveller&)> suffices;
    /// Gives each press all the room that it can have, rather than enough.
    bool amply = false;
    /// For how many ticks it looks for a roomier way, for each tick of slack that one lacks.
    int pickiness = 3'000;
    /// Another gives a search that looks at other moments.
    Rng luck;
};

/// A best-first search over real worlds. It makes one press, keeps the hands still, and notes
/// moments along the way at which to try another. A press sinks in the queue each time that it has
/// been tried at the same place. Each landing is rehearsed before the search builds on it.
class RouteSearch {
public:
    RouteSearch(const Traveller& start, Terms terms);

    /// False if the work ran out first.
    bool run(std::int64_t& work);
    bool has_arrived() const { return arrived_; }
    /// The way there, or to the nearest footing so far.
    std::vector<Input> inputs() const { return ways_.inputs_between(0, nodes_[best_].way); }
    const Traveller& end() { return traveller_at(best_); }
    std::int64_t steps() const { return steps_ + ways_.steps(); }

private:
    struct Node {
        int parent = 0;
        int way = 0;
        Timing timing;
        int distance = 0;
        /// For the time, presses and risks on the way here.
        int toll = 0;
        /// For this node alone.
        int handicap = 0;
        /// The try of which it is a moment.
        int trial = 0;
        /// Indices, or -1 until they are needed.
        int place = -1;
        int moment = -1;
        bool footing = false;
        /// Its presses are to be rehearsed before it is built on.
        bool due = false;
        /// It comes of a rehearsal, so what goes wrong later casts no doubt on what came before.
        bool rehearsed = false;
        /// Its try goes on, so keeping the hands still from here shows nothing new.
        bool midway = false;
        Doubts doubts{};

        std::int64_t cost() const { return std::int64_t{distance} + toll + handicap; }
    };

    using Tries = std::array<std::uint16_t, presses.size()>;
    /// The least first, and among equals the newest node.
    using Queue = std::priority_queue<std::pair<std::int64_t, int>>;

    void visit();
    void enqueue(int node, int doubt = 0);
    void put_off(int node, std::int64_t delay);
    Node& sized_up(int index);
    std::pair<int, std::size_t> best_press(const Node& node) const;
    int flight_before(const Node& node) const;
    int suspicion_of(const Node& node) const;
    void suspect(const Node& node, int weight);
    int rehearsed(int node);
    bool arrives_at(int node);
    void follow(int from, Press press, int delay);
    int new_trial();
    Node model_for_try(int from, const Fingering& fingering);
    void end_try(const Node& model, bool due, int handicap);
    Node& add_node(Node model, int way, const Traveller& end);
    const Traveller& traveller_at(int node) { return ways_.end_of(nodes_[node].way); }
    int ticks_to(const Node& node) const { return ways_.ticks(node.way); }
    int newest() const { return static_cast<int>(nodes_.size()) - 1; }

    Terms terms_;
    WayTree ways_;
    std::deque<Node> nodes_;
    Traveller scratch_;
    std::unordered_map<std::uint64_t, int> places_;
    std::vector<Tries> tries_;
    /// For each try, what has gone wrong later in its flight.
    std::vector<int> setbacks_{0};
    Queue open_;
    /// Tight and painful ways, by the step at which each is to be given its turn.
    Queue put_off_;
    int best_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t steps_at_best_ = 0;
    bool has_stood_ = false;
    bool arrived_ = false;
};

} // namespace burrowbound::platformer::scouting
