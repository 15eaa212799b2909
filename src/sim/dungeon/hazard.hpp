#pragma once

#include "sim/dungeon/space.hpp"
#include "sim/fields.hpp"

#include <vector>

/// Attacks on an area. Each is marked on the floor before it hurts, and where it is follows from
/// its timer alone. A rabbit underground is safe from all but a Quake.
namespace burrowbound::dungeon {

enum class HazardKind : std::uint8_t {
    // Within `reach` of `to`.
    Rock,
    Thorn,
    Hand,
    Quake,
    Goo,
    Fire,
    /// Lobbed from `from`. A swing sends it back.
    Bomb,
    /// One that was sent back, and now hurts only enemies.
    ReturnedBomb,
    /// Spreads from `to` as far as `reach`.
    Ring,
    /// As tall as the room, and moves from `from` to `to`.
    Gust,
    /// Rolls from `from` to `to`.
    Boulder,
    /// Flies from `from` to `to` and back.
    Boomerang,
    // Within `reach` of the line from `from` to `to`.
    Beam,
    Web,
    /// Drags the hero toward `from`.
    Lash,
    /// The floor of an enraged boss's Arena. Its timer goes round and round.
    Ground,
};

struct Hazard {
    static constexpr int lob_ticks = 28;

    HazardKind kind = HazardKind::Rock;
    Point from;
    Point to;
    int reach = 0;
    /// It is announced until `timer` reaches `warning`, and then hurts for `duration`.
    int warning = 0;
    int duration = 1;
    int timer = 0;

    constexpr bool hurts() const { return timer >= warning; }
    constexpr int age() const { return std::max(timer - warning, 0); }
    constexpr bool is_line() const { return kind >= HazardKind::Beam && kind <= HazardKind::Lash; }
    constexpr bool is_bomb() const {
        return kind == HazardKind::Bomb || kind == HazardKind::ReturnedBomb;
    }
    constexpr int radius() const {
        return kind == HazardKind::Ring ? reach * age() / duration : reach;
    }
    constexpr Point position() const {
        const Point way = to - from;
        if (is_bomb()) return from + way * std::min(timer, lob_ticks) / lob_ticks;
        if (kind == HazardKind::Gust || kind == HazardKind::Boulder)
            return from + way * age() / duration;
        if (kind != HazardKind::Boomerang) return to;
        return from + way * (4 * age() * (duration - age()) / duration) / duration;
    }

    BURROWBOUND_FIELDS(kind, from, to, reach, warning, duration, timer)
};

/// Empty in the classic game, where it costs a copy of the world nothing.
using Hazards = std::vector<Hazard>;
inline constexpr std::size_t most_hazards = 40;

enum class Ground : std::uint8_t { Goo, Thorns, GhostFire, Webs, Lava };

/// What a boss's second phase does to its floor: `#` hurts from then on, and `1` and `2` in turn.
struct Arena {
    static constexpr int first_warning = 80;
    static constexpr int turn_ticks = 200;
    /// Both sets rest for this long between turns, while the next is marked.
    static constexpr int turn_warning = 60;

    Ground ground = Ground::Goo;
    TileSet always;
    std::array<TileSet, 2> in_turn;

    constexpr Arena(Ground look, std::array<std::string_view, room_floor.height> rows)
        : ground{look} {
        for (int y = 0; y < room_floor.height; ++y) {
            for (int x = 0; x < room_floor.width; ++x) {
                const char mark = rows[y][x];
                if (mark == '.') continue;
                (mark == '#' ? always : in_turn[mark - '1']).add(room_floor.corner() + Point{x, y});
            }
        }
    }

    /// Those that hurt, or are about to.
    constexpr TileSet marked(const Hazard& clock) const {
        return always | in_turn[clock.age() / turn_ticks % 2];
    }
    constexpr TileSet hurting(const Hazard& clock) const {
        if (!clock.hurts()) return {};
        return clock.age() % turn_ticks < turn_warning ? always : marked(clock);
    }
};

/// Where a line from `from` through `toward` meets the room's wall.
constexpr Point line_to_wall(Point from, Point toward) {
    const Point step = with_length(toward - from, tile_span);
    constexpr int parts = 4;
    int steps = 1;
    while (room_floor.contains(tile_of(from + step * steps / parts))) ++steps;
    return from + step * steps / parts;
}

} // namespace burrowbound::dungeon
