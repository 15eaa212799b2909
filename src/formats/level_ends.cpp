#include "formats/level_ends.hpp"

#include "base/enum_names.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

namespace burrowbound {
namespace {

/// A frame, or a floor that begins a little late, as generators of levels often leave.
constexpr int margin_columns = 3;
/// A closed space of up to this size is a doorway or a hole, not part of the way.
constexpr Point pocket_size{6, 10};

/// Searches a level inward from one of its ends.
class EndFinder {
public:
    EndFinder(const GameLevel& level, Side side)
        : level_{level}, inward_{side == Side::Left ? 1 : -1},
          edge_{side == Side::Left ? 0 : level.tiles.width() - 1} {}

    /// The first free place along the outermost floor, or else one that a coin or an enemy is in.
    std::optional<Point> place_near_edge() const {
        std::optional<Point> taken;
        for (int i = 0; i <= margin_columns || taken; ++i) {
            const auto free = place_in(column(i), true);
            const auto place = free ? free : place_in(column(i), false);
            // Going on past a wall or a pit would spare the hero from crossing it.
            if (taken && (!place || std::abs(place->y - taken->y) > margin_columns)) break;
            if (free) return free;
            if (!taken) taken = place;
        }
        return taken;
    }

    /// Over the void or the spikes that the level ends in, at the height of the nearest floor.
    std::optional<Point> air_near_edge() const {
        std::optional<Point> floor;
        for (int i = 0; i < level_.tiles.width() && !floor; ++i) floor = place_in(column(i), false);
        for (int i = 0; floor && i <= margin_columns; ++i) {
            for (Point cell{column(i), floor->y}; level_.tiles.contains(cell); --cell.y) {
                if (is_open(cell) && is_empty(cell)) return cell;
            }
        }
        return std::nullopt;
    }

private:
    int column(int from_edge) const { return edge_ + inward_ * from_edge; }

    bool has(Point cell, ObjectType type) const {
        return std::ranges::count(items_at(level_.objects, cell), type, &LevelObject::type) > 0;
    }

    bool is_wall(Point cell) const {
        return is_solid(level_.tiles.at(cell)) || has(cell, ObjectType::Block);
    }

    bool is_open(Point cell) const {
        return !is_wall(cell) && level_.tiles.at(cell) != Tile::Spikes &&
               !has(cell, ObjectType::Lock) && !has(cell, ObjectType::Start) &&
               !has(cell, ObjectType::Flag);
    }

    bool is_empty(Point cell) const {
        const auto is_bush = [](LevelObject object) { return object.type == ObjectType::Bush; };
        return items_at(level_.entities, cell).empty() &&
               std::ranges::all_of(items_at(level_.objects, cell), is_bush);
    }

    bool is_place_to_stand(Point cell) const {
        const Point below = cell + offset(Side::Down);
        const Tile floor = level_.tiles.at(below);
        const bool held = is_wall(below) || floor == Tile::Platform ||
                          has(below, ObjectType::Lock) ||
                          (floor == Tile::Ladder && level_.tiles.at(cell) != Tile::Ladder);
        return held && is_open(cell) && !is_on_end_wall(cell);
    }

    /// The top of a wall that closes off one end of a cave, from floor to ceiling.
    bool is_on_end_wall(Point cell) const {
        constexpr int ceiling_rows = 3;
        constexpr int least_cave_height = 12;
        if (cell.y >= ceiling_rows || level_.tiles.height() < least_cave_height) return false;
        if (cell.x != edge_) return false;
        for (Point p{cell.x, cell.y + 1}; p.y < level_.tiles.height(); ++p.y) {
            if (!is_wall(p)) return false;
        }
        return true;
    }

    /// The lowest in the column, since a higher one may be the top of a ceiling.
    std::optional<Point> place_in(int x, bool empty) const {
        std::optional<Point> buried;
        for (Point cell{x, level_.tiles.height() - 2}; cell.y >= 0; --cell.y) {
            if (!is_place_to_stand(cell) || (empty && !is_empty(cell))) continue;
            const auto roof = roof_of_pocket(cell);
            if (!roof) return cell;
            if (const auto outside = place_through_wall(cell)) {
                // Under the same roof, the wall is one across the way, and not a building's.
                Point above = *outside;
                while (above.y >= *roof && !is_wall(above)) --above.y;
                return above.y < *roof ? outside : cell;
            }
            if (!buried) buried = cell;
        }
        return buried;
    }

    /// The row that closes a small space from above. Nothing if the space is open or large.
    std::optional<int> roof_of_pocket(Point cell) const {
        std::vector<Point> space{cell};
        for (std::size_t i = 0; i < space.size(); ++i) {
            for (const Side side : all_sides) {
                const Point next = space[i] + offset(side);
                if (next.y < 0 || std::abs(next.y - cell.y) >= pocket_size.y ||
                    std::abs(next.x - cell.x) >= pocket_size.x || has(next, ObjectType::Start) ||
                    has(next, ObjectType::Flag)) {
                    return std::nullopt;
                }
                const bool joins = level_.tiles.contains(next) && !is_wall(next);
                if (joins && std::ranges::count(space, next) == 0) space.push_back(next);
            }
        }
        return std::ranges::min(space, {}, &Point::y).y - 1;
    }

    /// The first place to stand behind the next wall inward, and behind any further doorways.
    std::optional<Point> place_through_wall(Point cell) const {
        std::optional<Point> found;
        for (int i = 0; i < 2 * pocket_size.x; ++i) {
            const bool in_wall = is_wall(cell);
            cell.x += inward_;
            if (!in_wall || is_wall(cell)) continue;
            if (!is_place_to_stand(cell)) break;
            found = cell;
            if (!roof_of_pocket(cell)) break;
        }
        return found;
    }

    const GameLevel& level_;
    int inward_;
    int edge_;
};

} // namespace

Point guess_end(const GameLevel& level, ObjectType type) {
    const Side side = type == ObjectType::Start ? Side::Left : Side::Right;
    const EndFinder finder{level, side};
    if (const auto cell = finder.place_near_edge()) return *cell;
    if (const auto cell = finder.air_near_edge()) return *cell;
    refuse("the level has no {0}, and no place for one at its {1} end; mark the {0} ({2} in text)",
           enum_name(type), name(side), side == Side::Left ? 'M' : 'F');
}

} // namespace burrowbound
