#include <burrowbound/legend.hpp>

#include <vector>

namespace burrowbound::legend {
namespace {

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
            if (!meaning.object && !meaning.entity) continue;
            if (meaning.tile == Tile::Sky) tiles[y] = hidden_tile({x, y});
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
