#include "view/platformer/secrets.hpp"

#include <algorithm>
#include <deque>

namespace burrowbound::platformer {
namespace {

constexpr int secret_fade_ticks = 12;
constexpr std::size_t largest_secret = 4096;

} // namespace

/// The wall fades outward from where the hero went in.
void Secrets::update(const World& world) {
    ++tick_;
    const TileMap& tiles = world.level().tiles;
    std::deque<std::pair<Point, int>> waiting;
    const auto find = [&](Point cell, int tick) {
        if (tiles.at(cell) == Tile::FalseWall && found_.try_emplace({cell.x, cell.y}, tick).second)
            waiting.emplace_back(cell, tick);
    };
    const Rect box = world.hero_box();
    find(to_cell(box.corner()), tick_);
    find(to_cell(Point{box.right() - 1, box.bottom() - 1}), tick_);
    for (std::size_t done = 0; !waiting.empty() && done < largest_secret; ++done) {
        const auto [cell, tick] = waiting.front();
        waiting.pop_front();
        for (const Side side : all_sides) find(cell + offset(side), tick + 2);
    }
}

int Secrets::cover(Point cell) const {
    const auto found = found_.find({cell.x, cell.y});
    if (found == found_.end()) return 255;
    return 255 - 255 * std::clamp(tick_ - found->second, 0, secret_fade_ticks) / secret_fade_ticks;
}

} // namespace burrowbound::platformer
