#include "states/lab/thumbnails.hpp"

#include "sheets/dungeon_sheets.hpp"
#include "states/lab/marks.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

std::optional<Colour> speck_of(ObjectType type) {
    switch (type) {
    case ObjectType::Block: return palette::fire[4];
    case ObjectType::Bush: return palette::leaf[2];
    case ObjectType::Start:
    case ObjectType::Flag: return palette::white;
    default: return std::nullopt;
    }
}

} // namespace

Image thumbnail(const Dungeon& dungeon) {
    constexpr int side = dungeon_thumbnail.x;
    const Rect bounds = dungeon::bounds_of(dungeon);
    const Point start = dungeon.start();
    // Two pixels a cell while they fit, and then as the grid would be without its empty margin.
    const int across = std::max({side / 2, bounds.height, 2 * (start.x - bounds.x + 1),
                                 2 * (bounds.right() - 1 - start.x)});
    const int pixels = across <= side / 2 ? 2 : 1;
    const int cells = std::max(across, side / pixels);
    const Point first{start.x + 1 - cells / 2, start.y + 1 - cells};
    Image picture{side, side};
    const auto paint = [&](Point cell, Colour colour) {
        const Point corner = (cell - first) * side / cells;
        for (int part = 0; part < pixels * pixels; ++part)
            picture.at(corner + Point{part % 2, part / 2}) = colour;
    };
    for (const Room& room : dungeon.rooms) paint(room.cell, palette::leaf[3]);
    paint(start, colour_of(CellLook::Current));
    return picture;
}

Image thumbnail(const GameLevel& level) {
    const TileMap& tiles = level.tiles;
    const Point whole{tiles.width(), tiles.height()};
    Point size{std::min(whole.x, open_level_thumbnail.x),
               std::min(whole.y, open_level_thumbnail.y)};
    const bool open = level.shape == LevelShape::Open;
    if (!open) {
        const Point most = chunk_level_thumbnail;
        size = whole / (1 + std::max((whole.x - 1) / most.x, (whole.y - 1) / most.y));
    }
    Image picture{std::max(size.x, 1), std::max(size.y, 1)};
    for (int x = 0; x < size.x; ++x) {
        const auto column = tiles.column(x * whole.x / size.x);
        bool buried = false;
        for (int y = 0; y < size.y; ++y) {
            const bool solid = is_solid(column[(2 * y + 1) * whole.y / (2 * size.y)]);
            // Of a cave or a tower it is the hollow that has a shape.
            if (!open && !solid) picture.at({x, y}) = palette::earth[4];
            if (open && solid) picture.at({x, y}) = buried ? palette::earth[2] : palette::leaf[3];
            buried = solid;
        }
    }
    // At any smaller scale they would hide the ground.
    if (size.x < whole.x) return picture;
    const auto speck = [&](Point cell, Colour colour) {
        picture.at({cell.x, std::max(cell.y, 0) * size.y / whole.y}) = colour;
    };
    for (const LevelObject object : level.objects) {
        if (const auto colour = speck_of(object.type)) speck(object.cell, *colour);
    }
    for (const Entity entity : level.entities) speck(entity.cell, palette::candy[3]);
    return picture;
}

} // namespace burrowbound::lab
