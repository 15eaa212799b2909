#include "view/platformer/roaming_camera.hpp"

#include "sim/platformer/clock.hpp"
#include "view/canvas.hpp"
#include "view/platformer/camera.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace burrowbound::platformer {
namespace {

constexpr int fine_bits = 4;
constexpr int fine = 1 << fine_bits;
/// Faster than a fall, so that it can get ahead of one.
constexpr int fastest_pan = 9 * fine;
constexpr int open_lead = 56;
/// A tower is climbed from side to side.
constexpr int tower_lead = 24;
constexpr int furthest_lead = 104;
constexpr int turning_distance = 24;
/// A vertical speed.
constexpr int near_the_top = 6 * Gravity::per_tick;

// The rest are heights on the screen.

/// Has three rows below it, or ahead of a collapse room for that to be seen.
constexpr int standing_line = 132;
constexpr int fleeing_line = 112;
/// What is to be landed on shows two rows, so that it is more than a sliver.
constexpr int landing_line = 148;
/// How far up a drop may push the hero: one that is some way ahead, and one that is a step away.
constexpr int feet_over_far_drop = 84;
constexpr int feet_over_near_drop = 56;
/// A rising hero has this much above the feet, and is never nearer the HUD than the least.
constexpr int headroom = 76;
constexpr int least_headroom = 48;
constexpr int least_footroom = 148;

/// The y of the first thing to land on in a column, in pixels, within so many rows of the feet.
std::optional<int> landing_in(const World& world, int column, int rows) {
    const TileMap& tiles = world.level().tiles;
    const Tile solid_block = is_suns_turn(world.ticks()) ? Tile::Sunblock : Tile::Moonblock;
    const int first = to_cell(world.hero().position.y);
    for (int row = first; row <= first + rows; ++row) {
        const Tile kind = tiles.at({column, row});
        const bool bears = kind == Tile::Platform || kind == Tile::Crumble ||
                           kind == Tile::Mushroom || kind == solid_block || kind == Tile::Mover ||
                           kind == Tile::Quicksand || kind == Tile::FalseWall;
        // Soil is a way on, so the eye goes through it, but not so far as to lose the hero.
        if (kind == Tile::Soil && row < first + 4) continue;
        if (bears || is_solid(kind)) return row * tile_size;
    }
    return std::nullopt;
}

/// With nothing below to steer for, there is only dirt to see.
bool is_in_a_chasm(const World& world) {
    constexpr int steering_columns = 5;
    if (world.level().shape != LevelShape::Open) return false;
    const Point feet = world.hero().position;
    for (int aside = -steering_columns; aside <= steering_columns; ++aside) {
        const auto landing = landing_in(world, to_cell(feet.x) + aside, world.terrain().height());
        if (landing && *landing > to_pixels(feet.y)) return false;
    }
    return true;
}

bool is_walled(const World& world, int column) {
    const int row = cell_of(world.hero().position).y;
    const auto is_rock = [&](int up) {
        return world.level().tiles.at({column, row - up}) == Tile::Ground;
    };
    return is_rock(0) && is_rock(1) && is_rock(2) && is_rock(3);
}

} // namespace

RoamingCamera::RoamingCamera(const World& world, int bottom)
    : level_width_{world.level().tiles.width() * tile_size},
      highest_top_{world.level().shape == LevelShape::Open ? std::numeric_limits<int>::min() / fine
                                                           : std::min(0, bottom - screen.height)},
      lowest_top_{bottom - screen.height} {
    cut_to(world);
}

void RoamingCamera::cut_to(const World& world) {
    const Point feet = to_pixels(world.hero().position);
    way_ = world.hero().facing;
    feet_ = feet;
    furthest_ = feet.x;
    foothold_ = feet.y;
    top_ = std::clamp(wanted_top(world), highest_top_, lowest_top_) * fine;
    lead_ = wanted_lead(world) * fine;
}

void RoamingCamera::turn(const Body& hero) {
    const int gone = (to_pixels(hero.position.x) - furthest_) * way_;
    if (gone < -turning_distance) way_ = -way_;
    if (gone > 0 || gone < -turning_distance) furthest_ = to_pixels(hero.position.x);
}

/// Ahead, but under ground not so far that the screen fills with the rock beyond the last wall.
int RoamingCamera::wanted_lead(const World& world) const {
    const GameLevel& level = world.level();
    const int ahead = way_ * (level.shape == LevelShape::Tower ? tower_lead : open_lead);
    if (level.shape == LevelShape::Open) return ahead;
    const int first_row = std::max(top_ / fine / tile_size, 0);
    const int last_row = std::min(first_row + screen.height / tile_size, level.tiles.height() - 1);
    const auto is_all_rock = [&](int column) {
        for (int row = first_row; row <= last_row; ++row) {
            const Tile kind = level.tiles.at({column, row});
            if (kind != Tile::Ground && kind != Tile::FalseWall) return false;
        }
        return true;
    };
    const auto edge = [&](int side) {
        int column = feet_.x / tile_size + side;
        for (int steps = 0; steps < screen.width / tile_size && !is_all_rock(column); ++steps)
            column += side;
        return (column + 2 * side) * tile_size + tile_size / 2 - feet_.x;
    };
    const int least = edge(-1) + screen.width / 2;
    const int most = edge(1) - screen.width / 2;
    return std::clamp(least > most ? (least + most) / 2 : std::clamp(ahead, least, most),
                      -furthest_lead, furthest_lead);
}

/// Each rule overrides those before it.
int RoamingCamera::wanted_top(const World& world) const {
    constexpr int columns_ahead = 8;
    constexpr int near_columns = 2;
    const Body& hero = world.hero();
    const int feet = to_pixels(hero.position.y);
    const int column = to_cell(hero.position.x);
    int top = foothold_ - (world.level().collapse == 0 ? standing_line : fleeing_line);

    // In a tower there is a drop beside every ledge, and the way on is up.
    if (world.level().shape != LevelShape::Tower) {
        for (int ahead = 0; ahead <= columns_ahead && !is_walled(world, column + ahead * way_);
             ++ahead) {
            const bool near = ahead <= near_columns;
            if (const auto landing = landing_in(world, column + ahead * way_, near ? 9 : 7)) {
                top = std::max(
                    top, std::min(*landing - landing_line,
                                  foothold_ - (near ? feet_over_near_drop : feet_over_far_drop)));
            }
        }
    }
    if (feet < foothold_) top = std::min(top, feet - headroom);
    if (hero.stance != Stance::Air || hero.velocity.y < -near_the_top) return top;
    // From near the top of a leap, what lies below and just ahead counts for more than headroom.
    const int falling_top = feet - feet_over_near_drop;
    const bool dropping = feet >= foothold_ && hero.velocity.y > 0;
    for (int ahead = 0; ahead <= near_columns; ++ahead) {
        const auto landing = landing_in(world, column + ahead * way_, 12);
        const int line = dropping && ahead == 0 ? standing_line : landing_line;
        if (landing && (ahead == 0 || *landing - feet < screen.height - feet_over_near_drop)) {
            top = std::max(top, std::min(*landing - line, falling_top));
        } else if (dropping && ahead == 0 && !is_in_a_chasm(world)) {
            top = std::max(top, falling_top);
        }
    }
    return top;
}

void RoamingCamera::follow(const World& world) {
    const Body& hero = world.hero();
    const Point feet = to_pixels(hero.position);
    turn(hero);
    // The lead swings only as the hero moves, so that the view is still when the hero is.
    const int swing = std::min(std::abs(feet.x - feet_.x) + std::abs(feet.y - feet_.y), 2) * fine;
    feet_ = feet;
    lead_ += std::clamp((wanted_lead(world) * fine - lead_) / 12, -swing, swing);

    if (hero.stance != Stance::Air || feet.y > foothold_) foothold_ = feet.y;
    // One who has gone up by bounces, kicks or wind is not coming back down to the last floor.
    foothold_ = std::min(foothold_, feet.y + 4 * tile_size);
    const int gap = std::clamp(wanted_top(world), highest_top_, lowest_top_) * fine - top_;
    const bool falling = hero.velocity.y > 0 && feet.y == foothold_;
    const int eased = gap / (falling ? 3 : 12);
    top_ += eased == 0 ? std::clamp(gap, -1, 1) : std::clamp(eased, -fastest_pan, fastest_pan);
    top_ = std::clamp(top_, (feet.y - least_footroom) * fine, (feet.y - least_headroom) * fine);
    top_ = std::min(top_, lowest_top_ * fine);
}

Rect RoamingCamera::view() const {
    return view_about(feet_.x + lead_ / fine, (top_ + fine / 2) >> fine_bits, level_width_);
}

} // namespace burrowbound::platformer
