#pragma once

#include "sim/dungeon/world.hpp"
#include "view/dungeon/art.hpp"
#include "view/ui/ui_art.hpp"
#include "view/vitals.hpp"

namespace burrowbound::dungeon {

/// The strip above the room, which opens with the floor's title, and the boss's health below it.
class Hud {
public:
    Hud(const UiArt& ui, const World& world);

    void update(const World& world);
    /// Shows the real figures at once, for a screen that waits.
    void catch_up(const World& world);
    void draw(const Canvas& canvas, const Painter& painter, const World& world,
              const SceneOptions& options) const;
    void draw_boss_bar(const Canvas& canvas, const World& world) const;

private:
    int draw_button(const Canvas& canvas, const SceneOptions& options, Button button, int x) const;
    int draw_gear(const Canvas& canvas, const Painter& painter, const World& world,
                  const SceneOptions& options) const;
    int draw_purse(const Canvas& canvas, const Painter& painter, int right) const;
    int draw_tools(const Canvas& canvas, const Painter& painter, const World& world,
                   const SceneOptions& options) const;
    int draw_score(const Canvas& canvas, const World& world, int right) const;
    void draw_keys(const Canvas& canvas, const Painter& painter, const World& world, int left,
                   int right) const;

    const UiArt* ui_;
    int key_count_;
    /// These trail the real figures, so that a change can be seen.
    int shown_score_;
    int shown_boss_bar_ = 0;
    Vitals vitals_;
};

} // namespace burrowbound::dungeon
