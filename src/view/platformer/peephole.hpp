#pragma once

#include "view/canvas.hpp"

namespace burrowbound::platformer {

/// A piece of the picture that is put back after something has been drawn over it. Its edge is
/// soft.
class Peephole {
public:
    Peephole(const Canvas& canvas, Rect clear);

    void open(const Canvas& canvas) const { canvas.draw(piece_, corner_); }

private:
    Point corner_;
    Image piece_;
};

} // namespace burrowbound::platformer
