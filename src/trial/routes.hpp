#pragma once

#include "sim/platformer/world.hpp"
#include "trial/pack_trial.hpp"

#include <map>
#include <optional>
#include <vector>

namespace burrowbound::trial {

/// The take-off window that the guarantee promises.
inline constexpr int promised_window = 10;

/// Moves the hero, and takes away the protection that the game gives on arrival.
platformer::World with_hero(platformer::World world, const platformer::Body& hero);

/// Finds out, by playing the real simulation without enemies, which places to stand lead to which.
/// A move counts if it is a walk off an edge, a climb, or a plain jump (no running, no ledge grace)
/// that works from `window` take-off ticks in a row.
class Routes {
public:
    explicit Routes(GameLevel level, const Hero& hero = classic_hero(),
                    int window = promised_window);

    /// Nothing if every place to stand leads to both ends of the level, and the key and the lock
    /// can be touched on the way. Otherwise what fails, and where.
    std::optional<Fault> fault();

private:
    /// A run of cells that the hero can stand in and walk along.
    struct Ledge {
        int row = 0;
        int first = 0;
        int last = 0;
    };

    struct Move {
        Ledge from;
        Ledge to;
        int direction = 1;
        /// An event that has to happen on the way.
        std::optional<Event> errand;
    };

    /// What the hero does in the air.
    enum class Steering : std::uint8_t { ToTarget, Onward, ViaSpring };

    bool holds(Ledge ledge, Point feet) const;
    bool can_stand(Point cell) const;
    platformer::World world_at(Point cell) const;
    /// Which ledges lead to this one, or which it leads to.
    std::vector<bool> connected(std::size_t ledge, bool toward);
    bool leads(std::size_t from, std::size_t to);
    bool works(Move move) const;
    bool climbs(const Move& move) const;
    bool leaps(const Move& move, Steering steering, int spring_x) const;
    bool lands(platformer::World world, const Move& move, Steering steering, int spring_x,
               bool jump) const;
    /// For a key or a lock, from the ledge that the hero starts on.
    bool can_touch(LevelObject object, std::size_t start);

    platformer::World world_;
    int window_;
    /// Beyond what any plain move covers, run-up included, so ledges farther apart need no trying.
    int farthest_columns_;
    std::vector<Ledge> ledges_;
    std::map<std::pair<std::size_t, std::size_t>, bool> known_;
};

/// The coins and blocks that seeded random play, with every button, never manages to take.
std::vector<Point> prizes_out_of_reach(GameLevel level, const Hero& hero);

/// The first start or checkpoint at which the hero cannot wait for ten seconds.
std::optional<Point> unsafe_place(const platformer::World& world);

} // namespace burrowbound::trial
