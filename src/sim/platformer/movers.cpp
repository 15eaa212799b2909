#include "sim/platformer/movers.hpp"

#include "sim/platformer/clock.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int mover_rest_ticks = 20;
constexpr int mover_trip_ticks = clock_period / 2 - mover_rest_ticks;

/// In whole pixels, so that a rider does not shimmer against the deck.
Point offset_at(Point travel, int clock) {
    constexpr int half = clock_period / 2;
    const int along = std::max(clock % half - mover_rest_ticks, 0);
    const int out = clock < half ? along : mover_trip_ticks - along;
    return travel * (tile_size * out) / mover_trip_ticks * pixel;
}

Point longest_track(const TileMap& tiles, Rect deck) {
    Point best;
    const auto consider = [&](Point from, Point step) {
        int length = 0;
        while (length < Mover::longest && tiles.at(from + step * (length + 1)) == Tile::Track) {
            ++length;
        }
        if (length > std::abs(best.x + best.y)) best = step * length;
    };
    for (int x = deck.x; x < deck.right(); ++x) consider({x, deck.y}, {0, -1});
    for (int x = deck.x; x < deck.right(); ++x) consider({x, deck.y}, {0, 1});
    consider({deck.right() - 1, deck.y}, {1, 0});
    consider(deck.corner(), {-1, 0});
    return best;
}

} // namespace

Deck Mover::deck_at(std::int64_t ticks) const {
    const Point now = offset_at(travel, clock_at(ticks));
    const Point before = offset_at(travel, clock_at(ticks + clock_period - 1));
    const Rect home{cells.x * tile, cells.y * tile, cells.width * tile, tile / 2};
    return {home.moved(now), now - before};
}

Rect Mover::course() const {
    return {cells.x + std::min(travel.x, 0), cells.y + std::min(travel.y, 0),
            cells.width + std::abs(travel.x), 1 + std::abs(travel.y)};
}

std::vector<Mover> find_movers(const TileMap& tiles, int first, int last) {
    std::vector<Mover> movers;
    // For each row, the column after its latest deck.
    std::vector<int> free_from(tiles.height());
    for (int x = std::max(first, 0); x <= std::min(last, tiles.width() - 1); ++x) {
        const std::span<const Tile> column = tiles.column(x);
        for (int y = 0; y < tiles.height(); ++y) {
            if (column[y] != Tile::Mover || x < free_from[y]) continue;
            Rect deck{x, y, 1, 1};
            while (deck.width < Mover::longest && tiles.at({deck.right(), y}) == Tile::Mover) {
                ++deck.width;
            }
            free_from[y] = deck.right();
            movers.push_back({deck, longest_track(tiles, deck)});
        }
    }
    return movers;
}

std::span<const Mover> movers_near(std::span<const Mover> movers, int first, int last) {
    const auto column = [](const Mover& mover) { return mover.cells.x; };
    return {std::ranges::lower_bound(movers, first - 2 * Mover::longest, {}, column),
            std::ranges::upper_bound(movers, last + Mover::longest, {}, column)};
}

} // namespace burrowbound::platformer
