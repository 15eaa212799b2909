#pragma once

#include "sim/platformer/body.hpp"

namespace burrowbound::platformer {

/// Generated levels show three rows of ground or more, with room on it for the map and the hint.
/// Drawn ones tend to have a floor one or two rows thick.
inline bool has_deep_floor(const GameLevel& level) { return level.seed.has_value(); }

/// The lowest y that play shows, in pixels. A generated level keeps its bottom row out of sight.
int visible_bottom(const GameLevel& level);

/// The screen with its middle at this x, or as near as the level's sides allow. All in pixels.
Rect view_about(int middle, int top, int level_width);

/// Looks ahead of the hero, and changes height for a new foothold rather than for each jump.
class Camera {
public:
    /// It shows nothing below `bottom`, in pixels. The tiles must outlive it.
    Camera(const TileMap& tiles, int bottom, const Body& hero);

    /// Comes to rest on the hero at once.
    void cut_to(const Body& hero);
    /// Once per tick.
    void follow(const Body& hero);
    /// The part of the level on the screen, in pixels.
    Rect view() const;

private:
    int floor_near(const Body& hero) const;
    void aim(const Body& hero, bool new_foothold);

    const TileMap* tiles_;
    int resting_top_;
    /// The hero's x, but for small shuffles.
    int focus_ = 0;
    /// How far the middle of the screen is ahead of the focus. It swings only as the hero moves.
    int lead_ = 0;
    int foothold_ = 0;
    int top_;
    int wanted_top_ = 0;
};

} // namespace burrowbound::platformer
