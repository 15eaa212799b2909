#include "formats/tiled/shape.hpp"

#include "formats/refuse.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace burrowbound::tiled {
namespace {

constexpr std::int64_t max_covered_tiles = 20'000'000;

Place turned(Place place, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {place.x * std::cos(angle) - place.y * std::sin(angle),
            place.x * std::sin(angle) + place.y * std::cos(angle)};
}

/// Takes off the error of a turn, which could tip a place on a grid line over it.
double settled(double coordinate) { return std::round(coordinate * 4096) / 4096; }

/// The part of a tile object's size that lies left of its position, and above it.
Place anchor_of(std::string_view alignment) {
    if (alignment == "unspecified") return {0, 1};
    const auto part = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
    return {part(alignment.ends_with("left"), alignment.ends_with("right")),
            part(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

int lean_of(double coordinate) {
    constexpr double near_an_edge = 0.25;
    const double inside = coordinate - std::floor(coordinate);
    return inside < near_an_edge ? -1 : inside > 1 - near_an_edge ? 1 : 0;
}

} // namespace

double number_or_zero(JsonField json, std::string_view key) {
    const auto member = json.find(key);
    return member ? member->number() : 0;
}

Point cell_at(JsonField json, Place place) {
    if (!(std::abs(place.x) <= farthest && std::abs(place.y) <= farthest)) {
        json.fail("lies too far from the map");
    }
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

Place ShapeReader::in_tiles(JsonField json, std::string_view x, std::string_view y) const {
    return {number_or_zero(json, x) / tile_pixels_.x, number_or_zero(json, y) / tile_pixels_.y};
}

/// Its corners, from its position and before it is turned.
std::vector<Place> ShapeReader::outline(JsonField json, const Tileset* tileset) const {
    std::vector<Place> corners;
    for (const char* const key : {"polygon", "polyline"}) {
        if (const auto points = json.find(key)) {
            points->for_each(
                [&](JsonField point) { corners.push_back(in_tiles(point, "x", "y")); });
        }
    }
    if (!corners.empty()) return corners;

    Place size = in_tiles(json, "width", "height");
    Place centre{size.x / 2, size.y / 2};
    if (tileset != nullptr) {
        const Point pixels = tileset->tile_pixels;
        if (size.x == 0) size.x = static_cast<double>(pixels.x) / tile_pixels_.x;
        if (size.y == 0) size.y = static_cast<double>(pixels.y) / tile_pixels_.y;
        const Place anchor = anchor_of(tileset->alignment);
        centre = {size.x * (0.5 - anchor.x + static_cast<double>(tileset->offset.x) / pixels.x),
                  size.y * (0.5 - anchor.y + static_cast<double>(tileset->offset.y) / pixels.y)};
    }
    // A strip that is thinner than a tile still covers the tiles along it.
    const Place half{std::max(size.x, 1.0) / 2, std::max(size.y, 1.0) / 2};
    const bool round = json.flag_or("ellipse", false) && std::min(size.x, size.y) > 1;
    const int count = round ? 32 : 4;
    for (int i = 0; i < count; ++i) {
        const Place way = turned({1, round ? 0.0 : 1.0}, 360.0 * i / count);
        corners.push_back(centre + Place{way.x * half.x, way.y * half.y});
    }
    return corners;
}

/// Those whose centres are inside, found row by row between the outline's crossings.
std::vector<Point> ShapeReader::cells_inside(JsonField json, const std::vector<Place>& outline,
                                             Rect bounds) {
    work_ += std::int64_t{bounds.height} * (bounds.width + std::ssize(outline));
    if (work_ > max_covered_tiles) {
        json.fail(fmt::format("takes the map's objects past {} tiles in all", max_covered_tiles));
    }
    std::vector<Point> cells;
    std::vector<int> crossings;
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        const double line = y + 0.5;
        crossings.clear();
        for (Place from = outline.back(); const Place to : outline) {
            if ((from.y < line) != (to.y < line)) {
                const double x = from.x + (to.x - from.x) * (line - from.y) / (to.y - from.y);
                crossings.push_back(static_cast<int>(std::floor(x + 0.5)));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            for (int x = crossings[i]; x < crossings[i + 1]; ++x) cells.push_back({x, y});
        }
    }
    return cells;
}

void ShapeReader::place(Object& object, JsonField json, Place shift, const Tileset* tileset) {
    std::vector<Place> corners = outline(json, tileset);
    const Place position = shift + in_tiles(json, "x", "y");
    const double rotation = number_or_zero(json, "rotation");
    for (Place& corner : corners) {
        corner = position + turned(corner, rotation);
        cell_at(json, corner);
        corner = {settled(corner.x), settled(corner.y)};
    }
    const auto [left, right] = std::ranges::minmax(corners, {}, &Place::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Place::y);
    const Place centre{(left.x + right.x) / 2, (top.y + bottom.y) / 2};
    object.cell = cell_at(json, centre);
    object.lean = {lean_of(centre.x), lean_of(centre.y)};
    object.is_line = json.find("polyline").has_value();
    if (object.is_line || (right.x - left.x < 1.5 && bottom.y - top.y < 1.5)) return;
    const Point first = cell_at(json, {left.x, top.y});
    const Point size = cell_at(json, {right.x, bottom.y}) - first + Point{1, 1};
    object.cover = cells_inside(json, corners, {first.x, first.y, size.x, size.y});
}

} // namespace burrowbound::tiled
