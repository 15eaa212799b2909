#include "sim/platformer/land.hpp"

#include "base/limits.hpp"
#include "sim/platformer/clock.hpp"
#include "sim/platformer/terrain.hpp"

#include <optional>

namespace burrowbound::platformer {
namespace {

// How far the collapse is below the hero's feet. It hurries when it is out of sight and slows when
// it is near, so that it is always seen and a slip can still be made good.
constexpr int head_start = 6 * tile;
constexpr int longest_lag = 5 * tile;
constexpr int hurries_beyond = 4 * tile;
constexpr int slows_within = 3 * tile;
constexpr int stops_below_flag = 3 * tile;
/// The rubble at the very edge does no harm.
constexpr int burial_depth = 4 * pixel;
constexpr int rumble_ticks = 60;
/// A screen of cells, round the hero's.
constexpr Rect earshot{-11, -7, 23, 13};

/// The middle of a cell of this kind that the hero can hear, in pixels.
std::optional<Point> in_earshot(const TileMap& tiles, Point feet, Tile one, Tile other) {
    const Rect near = earshot.moved(cell_of(feet));
    for (int x = std::max(near.x, 0); x < std::min(near.right(), tiles.width()); ++x) {
        const std::span<const Tile> column = tiles.column(x);
        for (int y = std::max(near.y, 0); y < std::min(near.bottom(), tiles.height()); ++y) {
            if (column[y] == one || column[y] == other) return middle_pixel({x, y});
        }
    }
    return std::nullopt;
}

void sound_the_clock(Point feet, const TileMap& tiles, std::int64_t ticks, Events& events) {
    const auto sound = [&](Event event, Tile one, Tile other) {
        if (const auto at = in_earshot(tiles, feet, one, other)) events.add(event, *at);
    };
    const int left = ticks_to_swap(ticks);
    if (left == swap_ticks) sound(Event::BlocksSwapped, Tile::Sunblock, Tile::Moonblock);
    if (left <= warning_beats * beat_ticks && left % beat_ticks == 0) {
        sound(Event::BlocksTicked, Tile::Sunblock, Tile::Moonblock);
    }
    if (clock_at(ticks) == clock_period - gust_warning_ticks) {
        sound(Event::GustRose, Tile::GustLeft, Tile::GustRight);
    }
}

} // namespace

Land Land::at_arrival(Point feet, const Terrain& terrain) {
    if (terrain.level().collapse == 0) return {};
    return {.edge = feet.y + head_start, .respite = respite_ticks};
}

[[gnu::noinline]] void Land::step(Point feet, bool standing, const Terrain& terrain,
                                  std::int64_t ticks, Events& events) {
    if (!cracks.empty()) age_cracks(events);
    if (terrain.keeps_time()) sound_the_clock(feet, terrain.level().tiles, ticks, events);
    if (terrain.level().collapse == 0) return;
    if (respite > 0) {
        const int far_below = std::min(feet.y, terrain.height() * tile) + head_start;
        edge = std::max(edge, std::min(edge + pixel, far_below));
        if (--respite == 0) events.add(Event::CollapseBegan, to_pixels(Point{feet.x, edge}));
        return;
    }
    raise_edge(feet, standing, terrain);
    if (ticks % rumble_ticks == 0 && edge - feet.y < hurries_beyond) {
        events.add(Event::CollapseRumbled, to_pixels(Point{feet.x, edge}));
    }
}

void Land::age_cracks(Events& events) {
    for (Crack& crack : cracks) {
        const Point at = middle_pixel(crack.cell) - Point{0, tile_size / 4};
        if (++crack.age == Crack::shaking_ticks) events.add(Event::LedgeCrumbled, at);
        if (crack.age == Crack::lifetime) events.add(Event::LedgeGrewBack, at);
    }
    std::erase_if(cracks, [](Crack crack) { return crack.age == Crack::lifetime; });
}

void Land::raise_edge(Point feet, bool standing, const Terrain& terrain) {
    const GameLevel& level = terrain.level();
    const int lag = edge - feet.y;
    const int quarters = lag > hurries_beyond ? 8 : lag >= slows_within ? 4 : lag >= tile ? 2 : 1;
    int wanted = edge - std::max(1, tile * quarters / (4 * level.collapse));
    // Not at the top of a leap, from which the hero may come down again.
    if (standing) wanted = std::min(wanted, feet.y + longest_lag);
    const int last = feet_in(level.objects[terrain.flag()].cell).y + stops_below_flag;
    edge = std::min(edge, std::max(wanted, last));
}

bool Land::buries(Point feet, const Terrain& terrain) const {
    return terrain.level().collapse != 0 && feet.y > edge + burial_depth;
}

bool Land::fits(const Terrain& terrain) const {
    const auto crack_fits = [&](Crack crack) {
        return terrain.level().tiles.at(crack.cell) == Tile::Crumble &&
               in_range(crack.age, 0, Crack::lifetime - 1);
    };
    return std::ranges::all_of(cracks, crack_fits) && in_range(respite, 0, respite_ticks) &&
           in_range(edge, 0, (terrain.height() + 1) * tile + head_start);
}

} // namespace burrowbound::platformer
