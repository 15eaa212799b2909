#pragma once

#include "sim/platformer/world.hpp"
#include "view/platformer/art.hpp"
#include "view/ui/ui_art.hpp"
#include "view/vitals.hpp"

#include <span>
#include <vector>

namespace burrowbound::platformer {

/// Where the row of plates along the top of the screen ends.
inline int hud_bottom(const UiArt& ui) { return ui.row_height() + 5; }

/// Prompts on a plate, across the middle of the screen.
void draw_prompt_plate(const Canvas& canvas, const UiArt& ui, std::span<const Prompt> prompts,
                       int top);
/// Where those go: along the bottom, or else under the HUD.
int prompt_plate_top(const UiArt& ui, bool low);

/// Counters, the goal, the level's banner and the controls hint. A hero with hearts has those, the
/// purse and the golden carrots instead of counters, and learns its buttons in the level.
class Hud {
public:
    Hud(const PlatformerArt& art, const UiArt& ui, const World& world);

    void update(const World& world);
    /// Whether anything is drawn below hud_bottom().
    bool has_more_than_plates() const;
    void draw(const Canvas& canvas, const World& world, const SceneOptions& options) const;

private:
    static constexpr int new_goal_ticks = 90;

    Rect plate(int left, int width) const { return {left, 4, width, ui_->row_height()}; }
    void draw_counters(const Canvas& canvas, const World& world) const;
    void draw_vitals(const Canvas& canvas) const;
    void draw_tool(const Canvas& canvas, const World& world, const SceneOptions& options) const;
    void draw_carrots(const Canvas& canvas, const World& world) const;
    void draw_goal(const Canvas& canvas, const World& world) const;
    void draw_banner(const Canvas& canvas, const GameLevel& level) const;
    void draw_hint(const Canvas& canvas, const GameLevel& level, const SceneOptions& options) const;

    const PlatformerArt* art_;
    const UiArt* ui_;
    int tick_ = 0;
    /// Rolls up to the real score.
    int shown_score_;
    GoalKind goal_;
    int goal_age_ = new_goal_ticks;
    /// Counts down only while the hero moves, so that the hint waits for someone who is lost.
    int hint_ticks_;
    Vitals vitals_;
    /// The level's golden carrots, as indices of its objects.
    std::vector<int> carrots_;
};

} // namespace burrowbound::platformer
