#include "view/dungeon/shaped_walls.hpp"

namespace burrowbound::dungeon {
namespace {

constexpr int last_pixel = tile_size - 1;
constexpr int thin_wall_depth = 13;
constexpr int last_of_ring = 5;

bool is_open(const Interior& interior, Point tile) {
    return room_floor.contains(tile) && interior.tile(tile) != Tile::Wall;
}

/// How far a pixel of a tile is from its edge, or its corner, in a direction.
int depth_from(Point pixel, Point way) {
    const auto along = [](int place, int step) {
        return step == 0 ? 0 : step < 0 ? place : last_pixel - place;
    };
    return std::max(along(pixel.x, way.x), along(pixel.y, way.y));
}

/// Each pixel belongs to the face of the nearest floor, so that faces meet in mitres.
Colour wall_pixel(const Sheet& look, const Interior& interior, Point tile, Point pixel) {
    constexpr std::array<Point, 8> ways{
        {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    int least = tile_size;
    Point face;
    for (const Point way : ways) {
        const int depth = depth_from(pixel, way);
        if (depth >= least || !is_open(interior, tile + way)) continue;
        least = depth;
        face = way;
    }
    if (face == Point{}) return palette::black;
    // A wall that is one tile thick shows both its faces whole, at half their depth.
    if (is_open(interior, tile - face) && (face.x == 0 || face.y == 0)) {
        const int depth = std::min(2 * least, thin_wall_depth);
        (face.x == 0 ? pixel.y : pixel.x) = face.x + face.y < 0 ? depth : last_pixel - depth;
    }
    const auto place = [](int step, int along) {
        return step == 0 ? 1 + along % (last_of_ring - 1) : step > 0 ? 0 : last_of_ring;
    };
    const Sprite cell = look.cell(place(face.x, tile.x + tile.y), place(face.y, tile.y + tile.x));
    return cell.at(pixel);
}

void draw_wall_shadow(const Canvas& room, const Interior& interior, Point tile) {
    constexpr Colour shadow = with_alpha(palette::black, 70);
    const Point corner = tile * tile_size;
    const bool under = is_open(interior, tile + Point{0, 1});
    if (under) room.fill({corner.x, corner.y + tile_size, tile_size, 5}, shadow);
    if (is_open(interior, tile + Point{1, 0})) {
        room.fill({corner.x + tile_size, corner.y, 3, tile_size}, shadow);
    }
}

} // namespace

TileSet outside_of(const Interior& interior) {
    const TileSet open = tiles_in(room_floor) - interior.all(Tile::Wall);
    TileSet outside;
    tiles_in(whole_room).for_each([&](Point tile) {
        if (!open.touches(centre_of(tile), tile_span)) outside.add(tile);
    });
    return outside;
}

void draw_shaped_walls(const Canvas& room, const Sheet& look, const Interior& interior) {
    const TileSet inner = interior.all(Tile::Wall);
    if (inner.empty()) return;
    tiles_in(whole_room).for_each([&](Point tile) {
        if (interior.tile(tile) != Tile::Wall || !inner.touches(centre_of(tile), tile_span)) return;
        for (int y = 0; y < tile_size; ++y) {
            for (int x = 0; x < tile_size; ++x) {
                *room.pixel(tile * tile_size + Point{x, y}) =
                    wall_pixel(look, interior, tile, {x, y});
            }
        }
        if (inner.has(tile)) draw_wall_shadow(room, interior, tile);
    });
}

} // namespace burrowbound::dungeon
