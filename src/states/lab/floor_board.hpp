#pragma once

#include "states/context.hpp"
#include "states/lab/floor_story.hpp"

namespace burrowbound::lab {

/// Where a floor's cells lie on a board, such that nothing moves from one step to the next.
class FloorFrame {
public:
    FloorFrame(std::span<const ShapingStep> steps, int board_side);

    Point pitch() const { return pitch_; }
    Point centre_of(Point cell) const {
        return origin_ + Point{cell.x * pitch_.x, cell.y * pitch_.y};
    }
    /// Of a room in the cell.
    Rect box_of(Point cell) const;
    Point cell_at(Point on_board) const;

private:
    Point pitch_;
    /// The middle of cell 0,0.
    Point origin_;
};

void draw_floor_board(const Canvas& canvas, const Context& context, const FloorFrame& frame,
                      const ShapingStep& step);

/// The step's reason, over a legend of the marks that it is about.
void draw_floor_notes(const Canvas& canvas, const Context& context, const ShapingStep& step);

} // namespace burrowbound::lab
