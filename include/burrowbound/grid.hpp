#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace burrowbound {

/// Coordinates count from 0, and y grows downward.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr Point operator/(Point a, int scale) { return {a.x / scale, a.y / scale}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    constexpr bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

inline constexpr int tile_size = 16;

enum class Side : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array all_sides{Side::Up, Side::Down, Side::Left, Side::Right};

/// An enumerator's place in a table.
template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

constexpr Side opposite(Side side) { return static_cast<Side>(index_of(side) ^ 1U); }

inline constexpr std::array<Point, 4> side_offsets{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
constexpr Point offset(Side side) { return side_offsets[index_of(side)]; }

constexpr std::string_view name(Side side) {
    return std::array{"up", "down", "left", "right"}[index_of(side)];
}

} // namespace burrowbound
