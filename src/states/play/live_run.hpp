#pragma once

#include "sim/run.hpp"
#include "states/context.hpp"
#include "view/adventure/interlude.hpp"
#include "view/dungeon/scene.hpp"
#include "view/platformer/scene.hpp"

#include <functional>

namespace burrowbound {

/// A run with the scene that shows it: the one interface through which screens play either game.
class LiveRun {
public:
    LiveRun(const Context& context, Run run);

    const Run& run() const { return run_; }
    void use_pack(const Pack& pack) { run_.use_pack(pack); }
    void mark_assisted() { run_.mark_assisted(); }

    /// True, once a tick, for as long as a hit, or a choice just made, holds the run still.
    bool frozen();
    Events step(Input input);
    /// Lets the picture move on for a tick while the world does not.
    void idle();
    void draw(const Canvas& canvas, const SceneOptions& options) const;
    /// For beneath a dialog, whose own words would clash with the HUD's.
    void draw_without_hud(const Canvas& canvas) const;
    /// Draws a strip or a notice along the top, so that it hides no danger.
    void draw_over(const Canvas& canvas, const std::function<void()>& overlay) const;
    /// An open map matters more than the purse.
    void draw_prompt(const Canvas& canvas, const Prompt& prompt, bool map_open = false) const;
    Tune tune() const;
    /// Null while the world is shown.
    const adventure::ChoiceScene* choice_scene() const {
        return interlude_ ? interlude_->scene() : nullptr;
    }
    /// The siblings who were in the warren when this was made.
    Siblings home_before() const { return home_; }

private:
    /// Calls `act` with the scene of a LiveRun, const or not, and its world.
    static auto with_scene(auto& live, const auto& act);
    void set_scene();
    void update_scene(const Events& events);

    const Context& context_;
    Run run_;
    /// One of the two is set.
    std::optional<DungeonScene> dungeon_scene_;
    std::optional<PlatformerScene> platformer_scene_;
    std::optional<adventure::Interlude> interlude_;
    Siblings home_;
    int freeze_ticks_ = 0;
};

} // namespace burrowbound
