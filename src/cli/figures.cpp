#include "cli/figures.hpp"

#include "cli/measures.hpp"

#include <algorithm>
#include <cmath>

namespace burrowbound::cli {
namespace {

/// Calls `visit(cell)` for each free cell above a floor.
void for_each_footing(const GameLevel& level, auto visit) {
    auto object = level.objects.begin();
    std::vector<bool> blocks(level.tiles.height());
    for (int x = 0; x < level.tiles.width(); ++x) {
        blocks.assign(blocks.size(), false);
        for (; object != level.objects.end() && object->cell.x == x; ++object) {
            if (object->type == ObjectType::Block) blocks[object->cell.y] = true;
        }
        const auto column = level.tiles.column(x);
        const auto is_wall = [&](int y) { return is_solid(column[y]) || blocks[y]; };
        for (int y = 0; y + 1 < level.tiles.height(); ++y) {
            const bool held = is_wall(y + 1) || column[y + 1] == Tile::Platform;
            if (held && !is_wall(y) && column[y] != Tile::Spikes) visit(Point{x, y});
        }
    }
}

double density_of(const GameLevel& level) {
    double footings = 0;
    for_each_footing(level, [&](Point /*cell*/) { ++footings; });
    return footings / level.tiles.width();
}

double leniency_of(const GameLevel& level) {
    std::vector<bool> safe(level.tiles.width());
    for_each_footing(level, [&](Point cell) { safe[cell.x] = true; });
    for (const Entity enemy : level.entities) safe[enemy.cell.x] = false;
    double count = 0;
    for (int x = 0; x < level.tiles.width(); ++x) {
        count += int{safe[x] && std::ranges::count(level.tiles.column(x), Tile::Spikes) == 0};
    }
    return count / level.tiles.width();
}

/// From the root mean square of the footings' distances to their least-squares line.
double linearity_of(const GameLevel& level) {
    double count = 0;
    double mean_x = 0;
    double mean_y = 0;
    for_each_footing(level, [&](Point cell) {
        ++count;
        mean_x += (cell.x - mean_x) / count;
        mean_y += (cell.y - mean_y) / count;
    });
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for_each_footing(level, [&](Point cell) {
        xx += (cell.x - mean_x) * (cell.x - mean_x);
        xy += (cell.x - mean_x) * (cell.y - mean_y);
        yy += (cell.y - mean_y) * (cell.y - mean_y);
    });
    const double unexplained = std::max(yy - (xx > 0 ? xy * xy / xx : 0), 0.0);
    return 1 / (1 + std::sqrt(unexplained / std::max(count, 1.0)));
}

/// Along the straight line from the start to the flag. Only a win reaches 1.
double progress_to(Point stuck, const GameLevel& level) {
    const Point start = cell_of(level, ObjectType::Start);
    const Point way = cell_of(level, ObjectType::Flag) - start;
    const auto along = [&](Point step) { return 1.0 * step.x * way.x + 1.0 * step.y * way.y; };
    return std::clamp(along(stuck - start) / std::max(along(way), 1.0), 0.0, 0.999);
}

} // namespace

const bot::WinMeasures* Figures::win() const {
    const auto* const world = std::get_if<platformer::World>(&run_.world());
    if (!world || proof_.verdict != bot::Verdict::Proven) return nullptr;
    if (!win_) win_ = bot::measure_win(*world, proof_.inputs);
    return &*win_;
}

std::optional<double> Figures::operator[](Figure figure) const {
    const bool proven = proof_.verdict == bot::Verdict::Proven;
    if (figure == Figure::Seconds && proven) return seconds_of(std::ssize(proof_.inputs));
    if (const Dungeon* const dungeon = dungeon_in(run_)) {
        if (figure == Figure::Rooms) return dungeon->rooms.size();
        if (figure == Figure::DeadEnds) return dead_ends(*dungeon);
        return figure == Figure::Locks ? std::optional<double>{locks_in(*dungeon)} : std::nullopt;
    }
    const GameLevel& level = *level_in(run_);
    if (figure == Figure::Jumps && proven) return win()->jumps;
    if (figure == Figure::Slack && proven) return win()->slack;
    if (figure == Figure::Path && proven) return win()->path;
    switch (figure) {
    case Figure::Leniency: return leniency_of(level);
    case Figure::Linearity: return linearity_of(level);
    case Figure::Density: return density_of(level);
    case Figure::Progress: return proven ? 1 : progress_to(proof_.stuck_at, level);
    case Figure::WidestGap: return widest(gap_widths(level));
    case Figure::Enemies: return level.entities.size();
    default: return std::nullopt;
    }
}

} // namespace burrowbound::cli
