#pragma once

#include "states/context.hpp"
#include "states/lab/marks.hpp"

#include <burrowbound/dungeon_generator.hpp>

namespace burrowbound::lab {

/// The generator's grid. It zooms out as the dungeon grows, so that all of it is always in view.
class DungeonBoard {
public:
    explicit DungeonBoard(const Context& context) : context_{context} {}

    /// Paints the picture once, so that a frame costs the same for any number of rooms.
    void show(const DungeonGenerator& generator, Order order);
    void animate() { ++age_; }
    void draw(const Canvas& canvas) const;

    Rect cells() const { return window_; }
    Point cell_at(Point on_board) const;
    /// Over what draw() drew.
    void frame_cell(const Canvas& canvas, Point cell, Colour colour) const;
    /// As a figure where the cell has room, and otherwise as a frame.
    void count_cell(const Canvas& canvas, Point cell, int times) const;

private:
    static constexpr int side = 120;
    static constexpr Point picture_corner{2, 2};

    void frame(const DungeonGenerator& generator);
    /// The pixels of a cell, inside its grid lines.
    Rect area_of(Point cell) const;
    void paint_grid(const Canvas& canvas) const;
    void paint_cell(const Canvas& canvas, Point cell, CellLook look) const;
    void paint_doors(const Canvas& canvas, const Room& room) const;
    void paint_emblems(const Canvas& canvas, const Dungeon& dungeon) const;
    void paint_attempts(const Canvas& canvas, const DungeonGenerator& generator) const;

    const Context& context_;
    Image picture_{side + 1, side + 1};
    /// The cells in view, and where the first begins in the picture.
    Rect window_;
    Point origin_;
    /// At most one of these is above 1.
    int pitch_ = 1;
    int cells_per_pixel_ = 1;
    std::optional<Rect> current_;
    int age_ = 0;
};

} // namespace burrowbound::lab
