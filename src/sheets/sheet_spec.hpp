#pragma once

#include <burrowbound/grid.hpp>

#include <string_view>

namespace burrowbound {

/// A PNG under assets/sprites, cut into equal cells that are numbered in reading order.
struct SheetSpec {
    std::string_view file;
    int cell_width = tile_size;
    int cell_height = tile_size;
    int columns = 1;
    int rows = 1;

    constexpr int width() const { return cell_width * columns; }
    constexpr int height() const { return cell_height * rows; }
    constexpr Rect cell(int column, int row) const {
        return {column * cell_width, row * cell_height, cell_width, cell_height};
    }
};

} // namespace burrowbound
