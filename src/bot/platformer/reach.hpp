#pragma once

#include "bot/platformer/reach_map.hpp"

#include <deque>
#include <queue>
#include <unordered_map>

namespace burrowbound::platformer::piloting {

/// Everywhere that the hero could possibly get to, and somewhat more. Heights follow the real arcs
/// exactly, but the hero may change sideways speed at once, is never hurt by an enemy, and finds
/// one to bounce on wherever one could be. So what is out of this reach is out of reach in play.
///
/// Its other doubts favour the hero too. To reach part of a floor is to reach all of it. A hidden
/// block is both there and not there, as is the lock once the key is in reach. Spikes kill only on
/// landing, and only with no shield or star to be had. A death may lead to any checkpoint in reach.
///
/// Property tests hold random play to it, so a new move needs its rule here and in `wild_hero`.
class Reach {
public:
    /// The world must outlive this. Unless `lock_may_open`, a closed lock stays a wall.
    Reach(const World& world, bool plain_jumps, bool lock_may_open);

    /// Goes on until it meets the goal, if one is given, or has been everywhere. False if the work
    /// ran out first. With a goal it leaves out the flights that can meet nothing new.
    bool run(std::int64_t& work, std::optional<GoalKind> goal = {});

    /// Also true when the level holds something that is not modelled here. In a level that is too
    /// intricate, it is false only for a goal that is walled in.
    bool may_reach(GoalKind goal) const {
        return !world_.terrain().is_modelled() || map_.has_met(goal);
    }
    bool may_stand_at(Point feet);
    /// Whether a flight can turn from rising to falling here, after a run with no goal.
    bool may_peak_at(Point feet) const;
    /// The cell nearest to a goal in which the hero may stand. None if the hero can only fall.
    std::optional<Point> nearest_to(Point cell);

private:
    /// A height and a vertical speed, at the start of a tick.
    struct Flight {
        int y = 0;
        int speed = 0;
        bool can_be_cut = false;
        int grace = 0;

        std::uint64_t key() const;
        friend auto operator<=>(const Flight&, const Flight&) = default;
    };

    /// The heroes that have been in a flight's state, and those among them yet to be followed.
    struct Flown {
        Spans seen;
        Spans waiting;
    };

    /// The many variations of a jump gather. Those of one height are then followed together, the
    /// lowest first, since they add to the ones above.
    enum class When : std::uint8_t { Now, Later };

    void start_at(int safe_point);
    Flown& keep_new(Flight flight, Spans& spans);
    void add(Flight flight, Spans spans, When when = When::Now);
    void jump(const Spans& spans, int y, bool may_run);
    void fly(Flight flight);
    void rise(Flight& flight, Spans& spans, int distance);
    void fall(Flight& flight, Spans& spans, int distance);
    void follow(const Trigger& trigger);
    void vary(const Trigger& trigger);
    void launch_from(const Trigger& trigger);
    int launch_speed(TriggerKind kind) const;
    bool may_lead_on(const Trigger& trigger);
    int first_height_from(int y) const { return (y + height_step_ - 1) & -height_step_; }
    void forget();
    Spans widened(Spans spans, int y) const;

    const World& world_;
    const Hero& hero_;
    ReachMap map_;
    bool plain_jumps_;
    int top_speed_;
    int height_step_;
    std::int64_t work_left_;
    bool gave_up_;
    bool forgot_ = false;
    std::deque<Flight> now_;
    /// Those from which only the plainest flights have been followed.
    std::deque<Trigger> unvaried_;
    std::priority_queue<Flight> later_;
    std::unordered_map<std::uint64_t, Flown> flown_;
    /// In spans.
    std::int64_t remembered_ = 0;
    std::int64_t waiting_ = 0;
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
    const World& world_;
    bool plain_jumps_;
    /// The next to ask about.
    std::optional<GoalKind> goal_;
    std::optional<Reach> reach_;
    std::optional<Impasse> impasse_;
};

} // namespace burrowbound::platformer::piloting
