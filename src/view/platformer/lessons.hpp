#pragma once

#include "sim/platformer/world.hpp"
#include "view/scene_options.hpp"
#include "view/ui/ui_art.hpp"

#include <array>
#include <bitset>
#include <optional>

namespace burrowbound::platformer {

/// In the order in which they give way to each other.
enum class Lesson : std::uint8_t {
    Move,
    Surface,
    Dig,
    Rebound,
    Pound,
    Snuff,
    SwordBounce,
    Sword,
    WallKick,
    Dash,
    Jump,
};

/// A move that the hero's surroundings call for, and the cell that calls for it.
struct Need {
    Lesson lesson = Lesson::Jump;
    Point cell;
    /// The direction to hold, if any.
    Point aim;
};

/// Hints that name a button where it is needed. A move that may be new is shown at once, and any
/// other to a player who hesitates. Once it has been made it is not shown again in that level,
/// and one that no route needs is shown twice at most. One that the route needs comes back to a
/// player who is stuck, and in the end tells of Show me.
class Lessons {
public:
    void update(const World& world, const Events& events);
    std::optional<Need> shown() const { return shown_for_ > 0 ? need_ : std::nullopt; }
    /// The words go on a plate at this height of the screen, and an arrow bobs over their cause.
    void draw(const Canvas& canvas, Rect view, int top, const UiArt& ui,
              const SceneOptions& options) const;

private:
    void note_headway(const World& world);
    bool has_learnt(Lesson lesson, const World& world) const;
    void note_moves(const World& world, const Events& events);
    std::optional<Need> find_need(const World& world) const;

    std::bitset<index_of(Lesson::Jump) + 1> learnt_;
    std::array<int, index_of(Lesson::Jump) + 1> showings_{};
    bool dug_ = false;
    std::optional<Need> need_;
    /// Ticks since it was first felt, last felt and first shown.
    int needed_for_ = 0;
    int absent_for_ = 0;
    int shown_for_ = 0;
    /// The cell round which the hero has been standing, and for how long.
    Point haunt_;
    int haunted_for_ = 0;
};

} // namespace burrowbound::platformer
