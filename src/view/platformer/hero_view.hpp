#pragma once

#include "sim/platformer/world.hpp"
#include "view/platformer/art.hpp"
#include "view/platformer/moves_view.hpp"
#include "view/rabbit.hpp"

namespace burrowbound::platformer {

/// The rabbit's animation, and the look of its key, shield and star.
class HeroView {
public:
    explicit HeroView(const World& world);

    void update(const World& world, const Events& events);
    /// The canvas is in the level's pixels.
    void draw(const Canvas& canvas, const PlatformerArt& art, const World& world,
              const SceneOptions& options) const;
    void draw_tunnel(const Canvas& canvas, const PlatformerArt& art, const World& world) const {
        moves_.draw_tunnel(canvas, art, world);
    }
    /// Where the feet are drawn, in pixels. After a death or a win the picture moves on its own.
    Point feet() const { return trail_.front(); }

private:
    /// Between the after-images of a star.
    static constexpr std::size_t echo_ticks = 5;

    RabbitPose next_pose(const World& world, const Events& events) const;
    Point next_feet(const World& world) const;

    RabbitPose pose_ = RabbitPose::Idle;
    int pose_ticks_ = 0;
    int tick_ = 0;
    /// The world stops when the last heart goes, and the picture goes on.
    int lost_ticks_ = 0;
    MovesView moves_;
    /// The latest places of the feet, newest first.
    std::array<Point, 3 * echo_ticks + 1> trail_;
    /// In units. A key that has been taken floats along behind the hero.
    Point key_;
};

} // namespace burrowbound::platformer
