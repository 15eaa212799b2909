#pragma once

#include "states/context.hpp"
#include "states/lab/jumps.hpp"
#include "states/lab/level_strip.hpp"

namespace burrowbound::lab {

/// The level in the game's art where the work is, under a strip that shows all of it.
class LevelBoard {
public:
    static constexpr int width = 156;

    /// The study must outlive the board.
    LevelBoard(const Context& context, const LevelStudy& study)
        : context_{context}, study_{study}, strip_{study, strip_area.width} {}

    /// Call just before the study begins again with other settings, to have the two compared.
    void remember() { strip_.remember(); }
    /// Call after every change to the study. The view goes to the column that is picked.
    void show(std::optional<int> picked);
    void animate(std::optional<int> picked);
    void draw(const Canvas& canvas) const;

    int column_at(Point on_board) const;
    /// The one that the latest step was about.
    int column_in_hand() const;
    const LevelStrip& strip() const { return strip_; }

private:
    static constexpr Rect strip_area{2, 2, width - 4, LevelStrip::height};
    static constexpr Rect scene_area{2, 17, width - 4, 106};

    Rect view() const { return {camera_.x, camera_.y, scene_area.width, scene_area.height}; }
    int last_tick() const { return static_cast<int>(study_.path().size()) - 1; }
    bool stuck() const;
    Point wanted_camera() const;
    void measure_jumps();
    /// These draw in the level's pixels.
    void draw_unmade(const Canvas& world) const;
    void draw_repairs(const Canvas& world, std::vector<Rect> taken) const;
    void draw_scans(const Canvas& world) const;
    void draw_bot(const Canvas& world) const;

    const Context& context_;
    const LevelStudy& study_;
    LevelStrip strip_;
    std::optional<int> picked_;
    /// For the gaps in view, as of when this was the first column there.
    std::vector<GapJump> jumps_;
    int jumps_from_ = 0;
    Point camera_;
    /// The tick of the bot's attempt on show, which catches up with the study's.
    int bot_tick_ = 0;
    int ticks_ = 0;
};

} // namespace burrowbound::lab
