#include "view/platformer/needs.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

/// A run that is resumed later than this does not begin with the first lesson.
constexpr int first_moments = 1800;
constexpr int sight_columns = 5;
/// In rows: a Burrow from the floor reaches one so low.
constexpr int highest_roof = 3;

class NeedFinder {
public:
    explicit NeedFinder(const World& world)
        : world_{world}, tiles_{world.level().tiles}, here_{cell_of(world.hero().position)},
          way_{world.hero().facing} {
        if (is(here_, Tile::Quicksand) && is(here_ - Point{0, 1}, Tile::Quicksand))
            add(Lesson::Surface, here_, {0, -1});
        if (world.ticks() < first_moments && world.level().stage == 1) add(Lesson::Move, here_);
        look_at_enemies();
        look_for_mushrooms();
        if (world.hero().sliding && is_chimney(here_)) add(Lesson::WallKick, here_);
        if (world.hero().stance == Stance::Ground) look_ahead();
    }

    std::vector<Need> needs;

private:
    bool is(Point cell, Tile kind) const { return tiles_.at(cell) == kind; }
    bool is_wall(Point cell) const { return is_solid(tiles_.at(cell)); }
    bool is_open(Point cell) const {
        return is(cell, Tile::Sky) || is(cell, Tile::Support) || is(cell, Tile::Spikes);
    }
    void add(Lesson lesson, Point cell, Point aim = {}) { needs.push_back({lesson, cell, aim}); }

    void look_at_enemies() {
        for (const Enemy& enemy : world_.enemies()) {
            const Point cell = cell_of(enemy.position);
            const Point away = cell - here_;
            if (!enemy.is_dangerous() || away.x * way_ < 0 ||
                std::abs(away.x) > sight_columns + 1 || std::abs(away.y) > 3)
                continue;
            const Point home = world_.level().entities[enemy.id].cell;
            if (enemy.type == EntityType::Wisp) {
                add(Lesson::Snuff, home);
            } else if (enemy.type == EntityType::Bee || enemy.type == EntityType::Gumball) {
                add(Lesson::SwordBounce, home, {0, 1});
            } else if (away.y >= 0) {
                add(Lesson::Sword, cell);
            }
        }
    }

    void look_for_mushrooms() {
        for (int down = 0; down <= 4; ++down) {
            if (is(here_ + Point{0, down}, Tile::Mushroom))
                return add(Lesson::Pound, here_ + Point{0, down}, {0, 1});
        }
    }

    /// Along the floor, as far as the first thing in the way.
    void look_ahead() {
        for (int ahead = 0; ahead <= sight_columns; ++ahead) {
            const Point cell = here_ + Point{ahead * way_, 0};
            const Point floor = cell + Point{0, 1};
            if (!tiles_.contains(cell)) return;
            if (is_wall(cell)) return meet_wall(cell);
            if (is(floor, Tile::Soil) && is(floor + Point{0, 1}, Tile::Soil)) meet_bed(floor);
            if (ahead > 0 && (is(cell, Tile::Spikes) || is_pit(floor))) return meet_gap(cell);
        }
    }

    /// A bed of soil before a high wall, or one that is a plug in the floor.
    void meet_bed(Point top) {
        Point under = top;
        while (is(under, Tile::Soil) && under.y < top.y + 8) ++under.y;
        const Point wall = top + Point{2 * way_, -1};
        if (is(wall, Tile::Ground) && is(wall - Point{0, 3}, Tile::Ground)) {
            add(Lesson::Dig, top - Point{0, 1}, {way_, 1});
        } else if (!is_wall(under) && tiles_.contains(under) && top.x == here_.x) {
            add(Lesson::Dig, top - Point{0, 1}, {0, 1});
        }
    }

    void meet_wall(Point foot) {
        if (is(foot, Tile::Soil)) return add(Lesson::Dig, foot);
        if (is(foot, Tile::Jelly)) return add(Lesson::Rebound, foot);
        int rows = 1;
        while (rows < 8 && is_wall(foot - Point{0, rows})) ++rows;
        const Point before = foot - Point{way_, 0};
        if (headroom(before) < std::min(rows, highest_roof)) return look_for_soil_roof(before);
        if (rows <= 3) return add(Lesson::Jump, foot);
        if (is_chimney(before)) return add(Lesson::WallKick, before);
        if (rows <= 6 && headroom(before) >= rows) add(Lesson::Dash, before, {way_, -1});
    }

    /// The open cells straight above this one, as far as they can matter.
    int headroom(Point cell) const {
        int rows = 0;
        while (rows < 8 && !is_wall(cell - Point{0, rows + 1})) ++rows;
        return rows;
    }

    /// Back from a dead end.
    void look_for_soil_roof(Point end) {
        for (int back = 0; back <= sight_columns; ++back) {
            const Point cell = end - Point{back * way_, 0};
            if (is_wall(cell)) return;
            if (headroom(cell) < highest_roof &&
                is(cell - Point{0, headroom(cell) + 1}, Tile::Soil))
                return add(Lesson::Dig, cell, {0, -1});
        }
    }

    /// Whether a jump from beside the wall ahead leads between two walls, with room to climb on.
    bool is_chimney(Point foot) const {
        constexpr int widest = 4;
        constexpr int jump_rows = 3;
        const auto is_grippy = [&](Point cell) {
            return is(cell, Tile::Ground) || is(cell, Tile::Soil);
        };
        for (int up = 1; up <= jump_rows + 2; ++up) {
            if (is_wall(foot - Point{0, up})) return false;
        }
        const Point top = foot - Point{0, jump_rows};
        for (int back = 1; back <= widest && is_grippy(top + Point{way_, 0}); ++back) {
            const Point behind = top - Point{back * way_, 0};
            if (is_wall(behind)) return is_grippy(behind) && is_grippy(behind - Point{0, 1});
        }
        return false;
    }

    /// With nothing to step down to.
    bool is_pit(Point floor) const {
        for (int down = 0; down < 3; ++down) {
            if (!is_open(floor + Point{0, down})) return false;
        }
        return true;
    }

    void meet_gap(Point first) {
        constexpr int widest_jump = 4;
        constexpr int widest_dash = 8;
        const auto must_be_crossed = [&](Point cell) {
            return is(cell, Tile::Spikes) || (is_open(cell) && is_pit(cell + Point{0, 1}));
        };
        int width = 1;
        while (width <= widest_dash && must_be_crossed(first + Point{width * way_, 0})) ++width;
        if (width <= widest_dash) add(width <= widest_jump ? Lesson::Jump : Lesson::Dash, first);
    }

    const World& world_;
    const TileMap& tiles_;
    Point here_;
    int way_;
};

} // namespace

std::vector<Need> needs_in(const World& world) { return NeedFinder{world}.needs; }

} // namespace burrowbound::platformer
