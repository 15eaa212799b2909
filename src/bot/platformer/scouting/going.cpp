#include "bot/platformer/scouting/going.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace burrowbound::platformer::scouting {
namespace {

constexpr int rows_of_sky = 4;
/// Lift, in pixels: what a column uses up, and what a row of falling gives back.
constexpr int lift_a_column = 11;
constexpr int lift_a_fall = 4;
constexpr int most_lift = 30'000;
constexpr int widest_shaft = 4;
constexpr Point timed_reach{7, 6};

constexpr int climb_toll = 12;
/// Height is worth keeping, so losing it is little progress.
constexpr int fall_toll = 3;
constexpr int soil_toll = 14;
constexpr int unlikely_toll = 80;
constexpr int harm_toll = 100;
/// More than any toll.
constexpr int toll_limit = 256;

constexpr bool keeps_time(Tile kind) {
    using enum Tile;
    return kind == Mover || kind == Track || kind == GustLeft || kind == GustRight ||
           kind == Sunblock || kind == Moonblock;
}

/// The pixels that a tile adds to a leap from it. Negative for one that gives no footing.
int footing_on(Tile kind, Traits traits) {
    if (kind == Tile::Mushroom || kind == Tile::Jelly) return 2 * tile_size;
    const bool carries = kind == Tile::Mover || kind == Tile::Track;
    return carries || (traits & (trait::floor | trait::shifting)) != 0 ? 0 : -1;
}

constexpr bool bears_up(Tile kind) {
    return kind == Tile::Ladder || kind == Tile::Updraft || kind == Tile::Quicksand;
}

constexpr bool is_stepping_stone(EntityType type) {
    return type == EntityType::Bee || type == EntityType::Wisp || type == EntityType::Gumball;
}

int burrow_pixels(const Hero& hero) { return to_pixels(hero.burrow_ticks * hero.burrow_speed); }

} // namespace

Going::Going(const World& world)
    : bounds_{0, -rows_of_sky, world.terrain().width(), world.terrain().height() + rows_of_sky},
      jump_{to_pixels(world.hero_spec().jump_height(true))},
      leap_{jump_ + burrow_pixels(world.hero_spec())},
      cells_(static_cast<std::size_t>(bounds_.width) * bounds_.height) {
    survey(world);
    price_climbs(world);
    price_crossings(world);
}

void Going::survey(const World& world) {
    const Terrain& terrain = world.terrain();
    const TileMap& tiles = world.level().tiles;
    const Hero& hero = world.hero_spec();
    const int spring = to_pixels(hero.gravity.rise_from(hero.spring_speed)) + leap_ - jump_;
    for (Point cell; cell.x < bounds_.width; ++cell.x) {
        for (cell.y = bounds_.y; cell.y < bounds_.bottom(); ++cell.y) {
            const Traits traits = terrain.at(cell.x, cell.y);
            const Tile kind = tiles.at(cell);
            Cell& here = at(cell);
            here.soil = (traits & trait::soil) != 0 && hero.burrow_ticks > 0;
            here.open = here.soil || (traits & trait::solid) == 0;
            if (traits == 0 && kind == Tile::Sky) continue;
            here.lively = here.soil || kind == Tile::Jelly || kind == Tile::Mushroom;
            if (keeps_time(kind)) mark_timed(cell);
            if (here.soil || bears_up(kind)) give_lift(cell, leap_);
            if ((traits & trait::spring) != 0) give_lift(cell, spring);
            const int footing = footing_on(kind, traits);
            if (footing >= 0 && (terrain.at(cell.x, cell.y - 1) & trait::spikes) == 0) {
                give_lift(cell + offset(Side::Up), leap_ + footing);
            }
            if (kind != Tile::Jelly) continue;
            give_lift(cell + offset(Side::Left), leap_);
            give_lift(cell + offset(Side::Right), leap_);
        }
    }
    for (const auto [type, cell] : world.level().entities) {
        if (!is_stepping_stone(type)) continue;
        give_lift(cell, leap_);
        at(cell).lively = type == EntityType::Wisp;
    }
}

void Going::give_lift(Point cell, int lift) {
    if (!bounds_.contains(cell)) return;
    at(cell).lift = std::max(at(cell).lift, static_cast<std::int16_t>(std::min(lift, most_lift)));
}

void Going::mark_timed(Point cell) {
    for (int y = cell.y - timed_reach.y; y <= cell.y + timed_reach.y; ++y) {
        for (int x = cell.x - timed_reach.x; x <= cell.x + timed_reach.x; ++x) {
            if (bounds_.contains({x, y})) at({x, y}).timed = true;
        }
    }
}

/// How many walls a hero here could kick between: none, one beside it, or that and one opposite.
int Going::kicks_at(const World& world, Point cell) const {
    if (world.hero_spec().wall_kick_speed == 0) return 0;
    const auto is_wall = [&](Point place) {
        return bounds_.contains(place) && (!at(place).open || at(place).soil) &&
               world.level().tiles.at(place) != Tile::Ice;
    };
    for (const int side : {-1, 1}) {
        if (!is_wall({cell.x + side, cell.y})) continue;
        for (int across = 1; across <= widest_shaft; ++across) {
            const Point opposite{cell.x - side * across, cell.y};
            if (is_wall(opposite) || is_wall(opposite + offset(Side::Up))) return 2;
        }
        return 1;
    }
    return 0;
}

void Going::spread_along(int row) {
    for (const int step : {1, -1}) {
        int carried = -1;
        for (int x = step > 0 ? 0 : bounds_.width - 1; x >= 0 && x < bounds_.width; x += step) {
            Cell& here = at({x, row});
            carried = here.open ? std::max(carried - lift_a_column, int{here.lift}) : -1;
            here.lift = static_cast<std::int16_t>(carried);
        }
    }
}

/// From the bottom up, so that lift comes only from what is below or beside.
void Going::price_climbs(const World& world) {
    for (int row = bounds_.bottom() - 1; row >= bounds_.y; --row) {
        for (Point cell{0, row}; cell.x < bounds_.width; ++cell.x) {
            Cell& here = at(cell);
            if (!here.open || row == bounds_.bottom() - 1) continue;
            const Point below = cell + offset(Side::Down);
            const int had = at(below).lift;
            int left = had - tile_size;
            if (had >= 0 && left < leap_ - jump_) {
                const int kicks = kicks_at(world, below);
                if (kicks > 0) left = kicks == 2 ? had : left + tile_size / 4;
            }
            give_lift(cell, left);
            const int strain = left >= leap_ - jump_ ? 0 : left >= 0 ? stride / 2 : unlikely_toll;
            here.tolls[index_of(Side::Up)] = static_cast<std::uint8_t>(climb_toll + strain);
        }
        spread_along(row);
    }
}

/// From the top down, since a fall carries the hero some way across too.
void Going::price_crossings(const World& world) {
    const bool drops_through = world.hero_spec().drop_through;
    for (int row = bounds_.y; row < bounds_.bottom(); ++row) {
        for (int x = 0; x < bounds_.width && row > bounds_.y; ++x) {
            const int above = at({x, row - 1}).lift;
            if (above >= 0) give_lift({x, row}, std::min(above + lift_a_fall, leap_ - jump_));
        }
        spread_along(row);
        for (int x = 0; x < bounds_.width; ++x) {
            Cell& here = at({x, row});
            if (!here.open) continue;
            const Traits traits = world.terrain().at(x, row);
            const int strain = here.lift < 0 ? unlikely_toll : here.lift < 2 * tile_size ? 4 : 0;
            const auto across = static_cast<std::uint8_t>(here.soil ? soil_toll : stride + strain);
            here.tolls[index_of(Side::Left)] = here.tolls[index_of(Side::Right)] = across;
            const bool ledge = (traits & (trait::one_way | trait::ladder)) == trait::one_way;
            here.tolls[index_of(Side::Down)] = here.soil       ? soil_toll
                                               : !ledge        ? fall_toll
                                               : drops_through ? 2 * stride
                                                               : unlikely_toll;
            if (world.level().tiles.at({x, row}) == Tile::Mushroom) {
                here.tolls[index_of(Side::Down)] = unlikely_toll;
            }
            if ((traits & (trait::spikes | trait::lock)) == 0) continue;
            for (std::uint8_t& toll : here.tolls)
                toll = static_cast<std::uint8_t>(toll + harm_toll);
        }
    }
}

Field::Field(const Going& going, Rect goal, Rect area)
    : top_{going.bounds().y}, bottom_{going.bounds().bottom() - 1} {
    const Rect all = going.bounds();
    const Point first{std::max(area.x, all.x), std::max(area.y, all.y)};
    area_ = {first.x, first.y, std::min(area.right(), all.right()) - first.x,
             std::min(area.bottom(), all.bottom()) - first.y};
    distances_.assign(static_cast<std::size_t>(area_.width) * area_.height, far);
    ways_.resize(distances_.size());

    // Dijkstra's search, with a ring of lists for its queue.
    struct Entry {
        Point cell;
        int next;
    };
    std::vector<Entry> entries;
    entries.reserve(distances_.size());
    std::array<int, toll_limit> lists{};
    lists.fill(-1);
    int waiting = 0;
    const auto reach = [&](Point cell, int distance, Side way) {
        if (!area_.contains(cell) || distance >= distances_[slot(cell)]) return;
        distances_[slot(cell)] = distance;
        ways_[slot(cell)] = way;
        int& list = lists[distance % toll_limit];
        entries.push_back({cell, std::exchange(list, static_cast<int>(entries.size()))});
        ++waiting;
    };
    for (int y = std::max(goal.y, area_.y); y < std::min(goal.bottom(), area_.bottom()); ++y) {
        for (int x = goal.x; x < goal.right(); ++x) reach({x, y}, 0, Side::Up);
    }
    for (int distance = 0; waiting > 0; ++distance) {
        for (int& list = lists[distance % toll_limit]; list >= 0; --waiting) {
            const auto [cell, next] = entries[list];
            list = next;
            if (distances_[slot(cell)] != distance) continue;
            for (const Side way : all_sides) {
                const int toll = going.toll(cell, way);
                const Point from = cell - offset(way);
                if (toll > 0 && area_.contains(from) && going.toll(from, Side::Left) > 0) {
                    reach(from, distance + toll, way);
                }
            }
        }
    }
}

int Field::at(Point cell) const {
    cell = within(cell);
    return area_.contains(cell) ? distances_[slot(cell)] : far;
}

int Field::distance(Point feet) const {
    const Point cell = cell_of(feet);
    const int here = at(cell);
    const int off_centre = feet.x - feet_in(cell).x;
    const int beside = at({cell.x + (off_centre < 0 ? -1 : 1), cell.y});
    if (here == far || beside == far) return here;
    return here + std::clamp(beside - here, -stride, stride) * std::abs(off_centre) / tile;
}

Point Field::heading(Point cell) const {
    constexpr int cells_ahead = 5;
    const Point from = within(cell);
    Point to = from;
    for (int step = 0; step < cells_ahead && at(to) != far && at(to) > 0; ++step) {
        to += offset(ways_[slot(to)]);
    }
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

} // namespace burrowbound::platformer::scouting
