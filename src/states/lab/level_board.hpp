#pragma once

#include "states/context.hpp"
#include "states/lab/level_study.hpp"

namespace burrowbound::lab {

/// The level in the game's art where the work is, under a strip that shows all of it.
class LevelBoard {
public:
    static constexpr int width = 188;

    /// The study must outlive the board.
    LevelBoard(const Context& context, const LevelStudy& study)
        : context_{context}, study_{study} {}

    /// Call after every change to the study.
    void show();
    void animate();
    void draw(const Canvas& canvas) const;

private:
    static constexpr Rect strip_area{2, 2, width - 4, 14};
    static constexpr Rect scene_area{2, 17, width - 4, 106};

    Rect view() const { return {camera_.x, camera_.y, scene_area.width, scene_area.height}; }
    int last_tick() const { return static_cast<int>(study_.path().size()) - 1; }
    bool stuck() const;
    Point wanted_camera() const;
    /// From the level's pixels to the strip's.
    Point shrunk(Point at) const;
    void paint_strip();
    /// These three draw in the level's pixels.
    void draw_unmade(const Canvas& world) const;
    void draw_repairs(const Canvas& world) const;
    void draw_bot(const Canvas& world) const;

    const Context& context_;
    const LevelStudy& study_;
    Image strip_{strip_area.width, strip_area.height};
    Point camera_;
    /// The tick of the bot's attempt on show, which catches up with the study's.
    int bot_tick_ = 0;
    int ticks_ = 0;
};

} // namespace burrowbound::lab
