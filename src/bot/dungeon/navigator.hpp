#pragma once

#include "bot/dungeon/curiosity.hpp"
#include "sim/dungeon/world.hpp"

#include <vector>

namespace burrowbound::dungeon::piloting {

/// Plans over rooms: to the nearest that has a missing key or the floor's tool, or to the boss if
/// that is nearer. On a classic floor it steps aside for treasure while that is useful.
class Navigator {
public:
    explicit Navigator(bot::Curiosity curiosity = bot::Curiosity::Hurried)
        : curiosity_{curiosity} {}

    /// Spends a bounded time on the search, so that a huge dungeon takes several ticks to plan.
    void think(const World& world);
    /// The door to leave this room by, once that is known.
    std::optional<Side> exit(const World& world) const;

private:
    struct Visit {
        int room;
        /// The place in `visits_` of the room before, and the door out of it.
        int from;
        Side by;
    };
    struct Leg {
        int room;
        Side door;
    };

    void begin_search(const World& world);
    void search(const World& world);
    void head_for(int place, const World& world);
    void consider_detour(const World& world);
    bool can_pass(const World& world, int room, Side side) const;
    bool has_business_in(const World& world, int room) const;

    bot::Curiosity curiosity_;
    bool has_tool_ = false;
    /// The boss's place in `visits_`, while a curious pilot looks for anything else to do.
    std::optional<int> boss_visit_;
    int room_ = no_room;
    std::uint64_t keys_ = 0;
    /// The next leg is last.
    std::vector<Leg> route_;
    std::vector<Visit> visits_;
    std::size_t head_ = 0;
    std::vector<bool> seen_;
};

} // namespace burrowbound::dungeon::piloting
