#pragma once

#include "states/context.hpp"
#include "states/lab/course_study.hpp"

#include <map>

namespace burrowbound::lab {

/// A level of patterns: first the grid that its way is grown in, and then the game's art at a
/// quarter of its size, beside a plan of the whole.
class CourseBoard {
public:
    static constexpr int width = 160;

    /// The study must outlive the board.
    CourseBoard(const Context& context, const CourseStudy& study, int height);

    /// Call when the study is of another level.
    void forget();
    void animate();
    void draw(const Canvas& canvas) const;

private:
    bool is_tall() const { return study_.level().shape == LevelShape::Tower; }
    Rect plan_area() const;
    Rect scene_area() const;
    /// In the small picture's pixels, as is the camera.
    Rect level_area() const;
    Rect view_from(Point camera) const;
    Point wanted_camera() const;
    void paint_blocks(Rect view);
    Image painted_block(Point block) const;
    void draw_picture(const Canvas& world) const;
    void draw_scene(const Canvas& world) const;
    void draw_plan(const Canvas& canvas, Rect area) const;

    const Context& context_;
    const CourseStudy& study_;
    Rect inside_;
    /// Nothing until the scene is first shown.
    std::optional<Point> camera_;
    /// Squares of the small picture, by column and row. A few are painted a tick.
    std::map<std::pair<int, int>, Image> blocks_;
};

} // namespace burrowbound::lab
