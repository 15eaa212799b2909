#pragma once

#include "formats/tiled/map.hpp"

#include <string_view>
#include <vector>

/// Where Tiled shows an object, whatever its shape, and which tiles that makes its own.
namespace burrowbound::tiled {

/// Of any coordinate, in tiles. Sums of a few such numbers still fit an int.
inline constexpr int farthest = 10'000'000;

/// In tiles, with fractions.
struct Place {
    double x = 0;
    double y = 0;

    friend Place operator+(Place a, Place b) { return {a.x + b.x, a.y + b.y}; }
};

double number_or_zero(JsonField json, std::string_view key);
/// A place that is too far out is refused as a fault of `json`.
Point cell_at(JsonField json, Place place);

class ShapeReader {
public:
    explicit ShapeReader(Point tile_pixels) : tile_pixels_{tile_pixels} {}

    /// From two members that are in pixels.
    Place in_tiles(JsonField json, std::string_view x, std::string_view y) const;
    /// Sets the object's cell, lean and cover. `tileset` is null unless it shows a tile.
    void place(Object& object, JsonField json, Place shift, const Tileset* tileset);

private:
    std::vector<Place> outline(JsonField json, const Tileset* tileset) const;
    std::vector<Point> cells_inside(JsonField json, const std::vector<Place>& outline, Rect bounds);

    Point tile_pixels_;
    std::int64_t work_ = 0;
};

} // namespace burrowbound::tiled
