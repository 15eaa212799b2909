#include <burrowbound/legend.hpp>

#include <utility>
#include <vector>

namespace burrowbound::legend {
namespace {

/// A tile that things can be in.
constexpr bool is_medium(Tile tile) {
    return tile == Tile::Track || tile == Tile::FalseWall || tile == Tile::Quicksand ||
           tile == Tile::Updraft || tile == Tile::GustLeft || tile == Tile::GustRight;
}

/// Reads the rows into a level column by column, which is the order that a level keeps.
class ColumnReader {
public:
    ColumnReader(std::span<const std::string_view> rows, GameLevel& level)
        : rows_{rows}, level_{level} {}

    void read(int x) {
        const std::span<Tile> tiles = level_.tiles.column(x);
        int top_of_run = 0;
        for (int y = 0; y < level_.tiles.height(); ++y) {
            const Meaning& meaning = *find(at({x, y}));
            tiles[y] = meaning.tile;
            if (y > 0 && tiles[y] != tiles[y - 1]) top_of_run = y;
            if (meaning.is_terrain()) continue;
            if (meaning.tile == Tile::Sky) tiles[y] = tile_behind({x, y});
            if (meaning.object) level_.objects.push_back({*meaning.object, meaning.prize, {x, y}});
            if (meaning.entity == EntityType::Plant) {
                add_plant({x, top_of_run});
            } else if (meaning.entity && !is_lower_cannon({x, y})) {
                level_.entities.push_back({*meaning.entity, {x, y}});
            }
        }
    }

private:
    char at(Point p) const {
        const bool inside = p.y >= 0 && p.y < std::ssize(rows_) && p.x < std::ssize(rows_[p.y]);
        return inside ? rows_[p.y][p.x] : ' ';
    }

    bool is_lower_cannon(Point p) const {
        return at(p) == stacked_cannon && at({p.x, p.y - 1}) == stacked_cannon;
    }

    /// A coin or an enemy drawn in front of a ladder or of scenery leaves no hole in it.
    Tile hidden_tile(Point p) const {
        const Tile above = level_.tiles.at({p.x, p.y - 1});
        const Tile below = find(at({p.x, p.y + 1}))->tile;
        if (above == Tile::Ladder && below == Tile::Ladder) return Tile::Ladder;
        const bool in_scenery =
            above == Tile::Support || (above == Tile::Platform && below == Tile::Support);
        return in_scenery ? Tile::Support : Tile::Sky;
    }

    /// The first tile this way that no object or enemy is drawn over. Beyond the level is ground.
    Tile beyond_things(Point p, Point step) const {
        constexpr int longest_row = 32;
        for (int passed = 0; passed < longest_row && level_.tiles.contains(p += step); ++passed) {
            const Meaning& meaning = *find(at(p));
            if (meaning.is_terrain()) return meaning.tile;
        }
        return level_.tiles.contains(p) ? Tile::Sky : Tile::Ground;
    }

    /// Things leave no hole in a track, a wind, quicksand or a false wall either.
    Tile tile_behind(Point p) const {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            Tile one = beyond_things(p, step);
            Tile other = beyond_things(p, step * -1);
            if (!is_medium(one)) std::swap(one, other);
            if (!is_medium(one)) continue;
            const bool fills_hollow = one == Tile::FalseWall || one == Tile::Quicksand;
            if (other == one || (fills_hollow && is_solid(other)) ||
                (one == Tile::Track && other == Tile::Mover)) {
                return one;
            }
        }
        return hidden_tile(p);
    }

    /// However much of a pipe is marked, its two columns share one plant.
    void add_plant(Point top) {
        int& latest = latest_plant_[top.y];
        if (top.x <= latest + 1) return;
        latest = top.x;
        level_.entities.push_back({EntityType::Plant, top});
    }

    std::span<const std::string_view> rows_;
    GameLevel& level_;
    /// For each row, a column.
    std::vector<int> latest_plant_ = std::vector<int>(rows_.size(), -2);
};

} // namespace

void read_rows(std::span<const std::string_view> rows, GameLevel& level) {
    ColumnReader columns{rows, level};
    for (int x = 0; x < level.tiles.width(); ++x) columns.read(x);
}

} // namespace burrowbound::legend
