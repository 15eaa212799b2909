#pragma once

#include "states/context.hpp"
#include "view/platformer/scene.hpp"

namespace burrowbound {

/// The adventure's rabbit in a drawn level where nothing is at stake.
class Stroll {
public:
    /// `plan` is a text level.
    Stroll(Context& context, std::string_view plan, Theme theme);

    const platformer::World& world() const { return world_; }
    Point feet() const { return platformer::to_pixels(world_.hero().position); }
    bool reached_flag() const { return world_.status() == Status::Won; }

    void step(Input input);
    /// Shows and sounds something that the world knows nothing of.
    void announce(const Events& events);
    /// `scenery` draws in the level's pixels, behind the terrain.
    void draw(const Canvas& canvas, const PlatformerScene::Scenery& scenery) const;

private:
    Context* context_;
    platformer::World world_;
    PlatformerScene scene_;
};

} // namespace burrowbound
