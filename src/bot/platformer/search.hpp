#pragma once

#include "bot/platformer/repertoire.hpp"

#include <deque>
#include <memory>
#include <queue>
#include <unordered_map>

namespace burrowbound::platformer::piloting {

/// A best-first search over real worlds, one manoeuvre at a time. A state sinks in the queue with
/// each attempt made from it, and with each earlier arrival at its place, so the search presses on
/// while the guide is right and spreads out where it is wrong. When it is stuck it also roams: it
/// tries anything at all from states of a kind seldom seen, whatever the guide thinks of them.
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
    const World& best_world() { return world_at(best_); }
    std::int64_t steps() const { return steps_; }

private:
    /// The way to one goal.
    struct Leg {
        Guide guide;
        /// Added to its distances, so that they carry on from those of the leg before.
        std::optional<std::int64_t> offset;
    };

    struct Node {
        int parent = -1;
        int depth = 0;
        int place = 0;
        int attempts = 0;
        Finds finds;
        /// The buttons that lead here from the parent, as a range of inputs_.
        IndexRange ticks;
        /// Kept for recent nodes and for every few along a path. The others are played again.
        std::unique_ptr<World> world;
    };

    /// The highest rank first, and among equals the newest node.
    using Queue = std::priority_queue<std::pair<std::int64_t, int>>;

    bool is_stuck() const;
    void press_on();
    void roam();
    bool attempt(int node, World& world, Manoeuvre manoeuvre);
    Leg& leg_for(const World& world);
    bool add_node(const World& world, int parent, Finds finds);
    void list_inputs(const Node& node, std::vector<Input>& inputs) const;
    void keep_world(int node, const World& world);
    const World& world_at(int node);
    std::vector<int> path_to_best() const;
    void forget_the_past();

    bool plain_jumps_;
    Arcs arcs_;
    Repertoire repertoire_;
    /// With the lock closed, and open.
    std::array<std::optional<TileGraph>, 2> graphs_;
    std::array<std::optional<Leg>, 3> legs_;
    /// The buttons that lead to the first node.
    std::vector<Input> past_;
    std::deque<Node> nodes_;
    /// The bits of each Input. They are most of what a long search holds, so they are kept short.
    std::deque<std::uint16_t> inputs_;
    /// Those of the manoeuvre in hand.
    std::vector<Input> pressed_;
    /// How many states of each kind have been seen, by the kind's hash.
    std::unordered_map<std::uint64_t, int> arrivals_;
    Queue open_;
    Queue roaming_;
    Rng rng_;
    std::deque<int> recent_;
    int setbacks_ = 0;
    int most_attempts_ = 0;
    int best_ = 0;
    std::int64_t best_distance_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t steps_at_best_ = 0;
    /// The ticks spent on roaming, less those spent otherwise while stuck.
    std::int64_t roamed_ = 0;
    bool looks_possible_ = true;
    bool won_ = false;
};

} // namespace burrowbound::platformer::piloting
