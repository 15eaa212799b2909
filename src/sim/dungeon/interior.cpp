#include "sim/dungeon/interior.hpp"

#include <span>

namespace burrowbound::dungeon {
namespace {

/// In the order of Tile. A door has none, as it is never within the walls.
constexpr std::string_view tile_marks = ".X #TO~^=:_%I*rbt,o&KL";
static_assert(tile_marks.size() == index_of(Tile::Landmark) + 1);

} // namespace

Tile tile_drawn_as(char mark) {
    static constexpr auto by_mark = [] {
        std::array<Tile, 256> tiles{};
        for (std::size_t kind = 0; kind < tile_marks.size(); ++kind) {
            if (tile_marks[kind] == ' ') continue;
            tiles[static_cast<unsigned char>(tile_marks[kind])] = static_cast<Tile>(kind);
        }
        return tiles;
    }();
    return by_mark[static_cast<unsigned char>(mark)];
}

char mark_of(Tile tile) { return tile_marks[index_of(tile)]; }

TileSet Interior::all(Tile kind) const {
    TileSet found;
    for (int y = room_floor.y; y < room_floor.bottom(); ++y) {
        for (int x = room_floor.x; x < room_floor.right(); ++x) {
            found.rows[y] |= (tiles[y][x] == kind ? 1U : 0U) << x;
        }
    }
    return found;
}

Interior bare_interior(const Room& room) {
    Interior interior;
    for (int y = 0; y < room_rows; ++y) {
        for (int x = 0; x < room_columns; ++x) {
            if (!room_floor.contains({x, y})) interior.tiles[y][x] = Tile::Wall;
        }
    }
    for (const Side side : all_sides) {
        if (!room.door(side)) continue;
        const Rect door = door_tiles(side);
        interior.tiles[door.y][door.x] = Tile::Door;
        interior.tiles[door.bottom() - 1][door.right() - 1] = Tile::Door;
    }
    return interior;
}

std::vector<std::string> rows_of(const Interior& interior) {
    std::vector<std::string> rows;
    for (const auto& tiles : std::span{interior.tiles}.subspan(room_floor.y, room_floor.height)) {
        std::string& row = rows.emplace_back();
        for (const Tile tile : std::span{tiles}.subspan(room_floor.x, room_floor.width))
            row += mark_of(tile);
    }
    return rows;
}

} // namespace burrowbound::dungeon
