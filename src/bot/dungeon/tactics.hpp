#pragma once

#include "bot/dungeon/curiosity.hpp"
#include "bot/dungeon/walker.hpp"
#include "sim/dungeon/solver.hpp"

namespace burrowbound::dungeon::piloting {

/// What to do next in a room, with no thought of danger: fight, gather, open the chest, work the
/// switch, leave. The answer follows from the world alone; the members only save work.
class Tactics {
public:
    explicit Tactics(bot::Curiosity curiosity = bot::Curiosity::Hurried) : curiosity_{curiosity} {}

    Input choose(const World& world, std::optional<Side> exit);
    /// Straight for the nearest enemy, whatever it is doing.
    Input rush(const World& world);

private:
    /// Nothing means that there is nothing of this kind to do.
    using Choice = std::optional<Input>;

    // fighting.cpp
    Choice fight(const World& world);
    Choice fight_with_pot(const World& world, const Enemy& foe);
    Choice close_in(const World& world, const Enemy& foe);
    /// One that is `busy` goes for a heart only when badly hurt.
    Choice seek_heart(const World& world, bool busy);

    // duelling.cpp
    Input duel(const World& world);
    Input manoeuvre(const World& world, const Enemy& foe);
    Choice fight_with_tools(const World& world, const Enemy& foe);

    // footwork.cpp
    /// To where the sword reaches the enemy, or as near as the floor allows.
    Input approach(const World& world, const Enemy& foe);
    /// Near enough to use its opening, and far enough to see its attack come.
    Input stand_off(const World& world, const Enemy& foe);
    Choice line_up_with(const World& world, const Enemy& foe, Tool tool);
    Choice walk_safely(const World& world, const TileSet& goals, const TileSet& in_the_way = {});

    // tactics.cpp
    /// What lies about and the chest, and for a curious pilot the cage, the earth and the pots.
    Choice loot(const World& world);
    Choice lift_any_pot(const World& world);
    Choice gather(const World& world);
    Choice fetch(const World& world, Point position);
    /// Walks up to a tile and presses the button at it, which is by default the one that lifts.
    Choice handle(const World& world, Point tile, std::optional<Button> button = {});
    Choice work_switch(const World& world);
    Choice push(const World& world);
    Choice leave(const World& world, Side door);

    // pondering.cpp
    Choice ponder(const World& world);
    void think_about(const World& world, Point hero);
    Choice make_move(const World& world, const PuzzleMove& move);
    Choice rummage(const World& world);

    bot::Curiosity curiosity_;
    Walker walker_;

    /// All that the solver's answer depends on, besides the hero's region.
    struct Riddle {
        int room = no_room;
        TileSet blocked;
        TileSet changed;
        bool swapped = false;
        Kit kit;

        friend bool operator==(const Riddle&, const Riddle&) = default;
    };
    Riddle riddle_;
    TileSet region_;
    std::vector<Visit> plan_;
    std::optional<PuzzleMove> move_;
    bool switch_in_reach_ = false;

    struct PushQuestion {
        int room = no_room;
        Point block;
        std::size_t pots = 0;
        /// The hero's side of the block, where the block cuts the room in two.
        TileSet reach;
    };
    PushQuestion push_question_;
    std::optional<Side> push_answer_;
};

/// A fresh press, or a release first if the button is still down.
inline Input tap(const World& world, Button button) {
    return world.live().held.holds(button) ? Input{} : Input{button};
}

/// Whether there are enemies that must fall, or that are still worth the time.
bool has_fight_on(const World& world);
bool boomerang_ready(const World& world);
/// Swaps to the tool, waits until it is ready, and then uses it with these direction buttons.
Input wield(const World& world, Tool tool, Input aim);

/// The way to face for a swing that would meet an enemy's unguarded side.
std::optional<Side> opening(const World& world, const Enemy& enemy);
/// Whether nothing stops a throw that covers `way` from `from`.
bool is_clear(const TileSet& obstacles, Point from, Point way);
/// The direction buttons for a throw at the enemy, if it stands in line.
std::optional<Input> line_of_fire(const World& world, const Enemy& enemy, int range,
                                  bool diagonals);

} // namespace burrowbound::dungeon::piloting
