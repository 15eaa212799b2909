#pragma once

#include "states/context.hpp"
#include "states/lab/level_study.hpp"

namespace burrowbound::lab {

/// A whole level in miniature. After a change of settings, the level as it was lies below it, with
/// the columns that differ marked between the two.
class LevelStrip {
public:
    static constexpr int height = 14;

    /// The study must outlive the strip.
    LevelStrip(const LevelStudy& study, int width) : study_{study}, now_{width, height} {}

    /// Call just before the study begins again. The next show() compares, and the one after
    /// forgets.
    void remember();
    void show();
    /// `view` is the part of the level that is on show, in pixels.
    void draw(const Canvas& canvas, const UiArt& ui, Rect view, std::optional<int> picked) const;
    int column_at(int x) const { return x * study_.columns() / now_.width; }

    /// How many columns differ in their ground, and how many more only in what stands on it.
    struct Difference {
        int ground = 0;
        int things = 0;
    };
    const std::optional<Difference>& difference() const { return difference_; }

private:
    /// From the level's pixels to the strip's.
    Point shrunk(Point at) const;
    void compare(const GameLevel& before);

    const LevelStudy& study_;
    Image now_;
    std::optional<GameLevel> remembered_;
    Image before_;
    std::optional<Difference> difference_;
};

} // namespace burrowbound::lab
