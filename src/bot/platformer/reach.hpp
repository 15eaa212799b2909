#pragma once

#include "bot/platformer/reach_map.hpp"

#include <deque>
#include <unordered_map>

namespace burrowbound::platformer::piloting {

/// Everywhere that the hero could possibly get to, and somewhat more. Heights follow the real arcs
/// exactly, but the hero may change sideways speed at once, is never hurt by an enemy, and finds
/// one to bounce on wherever one could be. So what is out of this reach is out of reach in play.
class Reach {
public:
    /// The world must outlive this. Unless `lock_may_open`, a closed lock stays a wall.
    Reach(const World& world, bool plain_jumps, bool lock_may_open);

    /// False if the work ran out first. The answers below hold once this has given true.
    bool run(std::int64_t& work);

    /// Also true when the level was too intricate to work through.
    bool may_reach(GoalKind goal) const { return gave_up_ || goals_[index_of(goal)]; }
    bool may_stand_at(Point feet) const;
    /// Whether a flight can turn from rising to falling here.
    bool may_peak_at(Point feet) const;
    /// The cell nearest to a goal in which the hero may stand. None if the hero can only fall.
    std::optional<Point> nearest_to(Point cell) const;

private:
    /// Heroes at one height and one vertical speed, at the start of a tick.
    struct Flight {
        Spans spans;
        int y = 0;
        int speed = 0;
        bool can_be_cut = false;
        int grace = 0;

        /// All but the spans, packed.
        std::uint64_t key() const;
    };

    void start_from(const Body& hero);
    void start_at(int safe_point);
    void add(Flight flight);
    void keep_new(Flight& flight);
    void jump(const Spans& spans, int y, bool may_run);
    void fly(Flight flight);
    void rise(Flight& flight, int distance);
    void fall(Flight& flight, int distance);
    void stand(const Spans& spans, int row);
    void follow(const Trigger& trigger);
    Spans widened(Spans spans, int y) const;

    const World& world_;
    ReachMap map_;
    bool plain_jumps_;
    int top_speed_;
    std::int64_t work_left_;
    bool gave_up_ = false;
    std::array<bool, 3> goals_{};
    std::deque<Flight> flights_;
    std::vector<Trigger> triggers_;
    std::unordered_map<std::uint64_t, SpanSet> flown_;
    /// By the floor's row, then by the low end of each stretch of ground: its high end.
    std::map<std::pair<int, int>, int> stood_on_;
};

/// A goal that has been shown to be out of reach, and how far the hero gets.
struct Impasse {
    GoalKind goal = GoalKind::Flag;
    std::optional<Point> nearest;
};

/// Asks Reach about the key with the lock closed, and then about the lock and the flag.
class ImpasseFinder {
public:
    /// The world must outlive this.
    ImpasseFinder(const World& world, bool plain_jumps);

    /// False if the work ran out first.
    bool run(std::int64_t& work);
    std::optional<Impasse> impasse() const { return impasse_; }

private:
    bool blocked_at(GoalKind goal, int object);

    const World& world_;
    bool plain_jumps_;
    bool locked_in_;
    std::optional<Reach> reach_;
    std::optional<Impasse> impasse_;
};

} // namespace burrowbound::platformer::piloting
