#pragma once

#include "base/fixed_vector.hpp"
#include "view/platformer/camera.hpp"
#include "view/platformer/hero_view.hpp"
#include "view/platformer/hud.hpp"
#include "view/platformer/land_view.hpp"
#include "view/platformer/lessons.hpp"
#include "view/platformer/level_chart.hpp"
#include "view/platformer/level_strip.hpp"
#include "view/platformer/level_view.hpp"
#include "view/platformer/objects.hpp"
#include "view/platformer/roaming_camera.hpp"

#include <functional>

namespace burrowbound {

/// Shows one level being played. The art must outlive it.
class PlatformerScene {
public:
    /// A level from a file is shown down to its last row, even if it began as a generated one.
    PlatformerScene(const PlatformerArt& art, const UiArt& ui, const platformer::World& world,
                    bool from_file = false);

    /// Once per tick, with that tick's events. Calling it on after a win plays the celebration.
    void update(const platformer::World& world, const Events& events);
    /// After a return to a lantern, with the map and the hints as they were. False for a classic
    /// hero, who needs a new scene.
    bool resume(const platformer::World& world);
    /// Draws in the level's pixels, between the backdrop and the terrain.
    using Scenery = std::function<void(const Canvas&)>;
    /// Covers the whole screen.
    void draw(const Canvas& canvas, const platformer::World& world, const SceneOptions& options,
              const Scenery& scenery = {}) const;
    /// Draws something over the top `depth` pixels, and leaves it clear wherever a danger lies.
    void draw_over(const Canvas& canvas, const platformer::World& world,
                   const SceneOptions& options, int depth,
                   const std::function<void()>& overlay) const;
    Effects& effects() { return effects_; }

private:
    /// What a hero with the adventure's moves has in place of the classic camera, map and hint.
    struct Roaming {
        platformer::RoamingCamera camera;
        platformer::LevelChart chart;
        platformer::Lessons lessons;
        /// They move to the top of the screen while a danger lies along the bottom.
        bool hints_are_low = true;
    };

    Rect steady_view() const { return roaming_ ? roaming_->camera.view() : camera_.view(); }
    bool hides_a_danger(const platformer::World& world, bool low) const;
    void move_camera(const platformer::World& world, const Events& events);
    void note_strikes(const Events& events);
    void show_points(const platformer::World& world, const Events& events);
    void raise_flag(const platformer::World& world);
    platformer::ObjectLook look_of(const platformer::World& world, const LevelObject& object) const;
    void draw_things(const Canvas& level, const platformer::World& world, bool behind) const;
    Rect view_of(const GameLevel& level, const SceneOptions& options) const;
    void draw_hud(const Canvas& canvas, const platformer::World& world,
                  const SceneOptions& options) const;
    void draw_iris(const Canvas& canvas, const platformer::World& world) const;

    const PlatformerArt* art_;
    const UiArt* ui_;
    Effects effects_;
    platformer::Camera camera_;
    platformer::HeroView hero_;
    platformer::Hud hud_;
    platformer::LevelStrip strip_;
    std::optional<Roaming> roaming_;
    platformer::Secrets secrets_;
    FixedVector<platformer::Strike, 8> strikes_;
    int tick_ = 0;
    int score_;
    int flag_height_;
    std::optional<int> respawn_tick_;
};

} // namespace burrowbound
