#pragma once

#include "view/platformer/needs.hpp"

#include <array>
#include <bitset>
#include <optional>

namespace burrowbound::platformer {

/// Hints that name a button where it is needed. A move that may be new is shown at once, and any
/// other to a player who hesitates. Once it has been made it is not shown again in that level,
/// and one that no route needs is shown twice at most. One that the route needs comes back to a
/// player who is stuck, and in the end tells of Show me.
class Lessons {
public:
    void update(const World& world, const Events& events);
    std::optional<Need> shown() const { return shown_for_ > 0 ? need_ : std::nullopt; }
    int shown_for() const { return shown_for_; }
    /// Whether the player has been stuck for so long that the hint should tell of Show me.
    bool is_desperate() const;

private:
    void note_headway(const World& world);
    bool has_learnt(Lesson lesson, const World& world) const;
    void note_moves(const World& world, const Events& events);
    std::optional<Need> find_need(const World& world) const;

    std::bitset<lesson_count> learnt_;
    std::array<int, lesson_count> showings_{};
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
