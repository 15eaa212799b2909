#pragma once

#include <burrowbound/pattern.hpp>

/// Putting drawn patterns together. The canvas is a GameLevel or a Piece.
namespace burrowbound::stamping {

inline void fill(TileMap& tiles, Rect area, Tile tile) {
    for (int x = area.x; x < area.right(); ++x) {
        std::ranges::fill(tiles.column(x).subspan(area.y, area.height), tile);
    }
}

template <class Canvas>
void stamp(Canvas& canvas, const Piece& piece, Point corner) {
    for (int x = 0; x < piece.tiles.width(); ++x) {
        std::ranges::copy(piece.tiles.column(x),
                          canvas.tiles.column(corner.x + x).begin() + corner.y);
    }
    for (const LevelObject object : piece.objects) {
        canvas.objects.push_back({object.type, object.prize, object.cell + corner});
    }
    for (const Entity entity : piece.entities) {
        canvas.entities.push_back({entity.type, entity.cell + corner});
    }
}

/// By column, then row, as a level keeps them. No two share a cell, so the order is the only one.
template <class Canvas>
void put_in_order(Canvas& canvas) {
    const auto place = [](const auto& thing) { return std::pair{thing.cell.x, thing.cell.y}; };
    std::ranges::sort(canvas.objects, {}, place);
    std::ranges::sort(canvas.entities, {}, place);
}

/// What a column's last tile goes on as. A ledge would become a stack of them.
constexpr Tile continued(Tile last) {
    using enum Tile;
    return last == Platform || last == Crumble || last == Mover || last == Mushroom ? Sky : last;
}

/// Sets a piece's column in a level's, `top` rows down. Its last tile goes on to the bottom, and
/// ground in its first row to the top, so that a tunnel cannot be jumped over.
inline void set_column(std::span<Tile> column, std::span<const Tile> drawn, int top) {
    if (drawn.front() == Tile::Ground) std::ranges::fill(column.first(top), Tile::Ground);
    std::ranges::copy(drawn, column.begin() + top);
    std::ranges::fill(column.subspan(top + drawn.size()), continued(drawn.back()));
}

/// Free rows over the highest piece of an open level, and rows of ground under the lowest.
inline constexpr int sky_rows = 5;
inline constexpr int bedrock_rows = 1;

} // namespace burrowbound::stamping
