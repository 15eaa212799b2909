#include "sim/dungeon/solver.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace burrowbound::dungeon {
namespace {

/// A hero who runs straight takes a little less over each.
constexpr int ticks_per_tile = 10;
constexpr int ticks_per_lamp = 12;

constexpr int place_of(Point tile) { return tile.y * room_columns + tile.x; }

void sort_blocks(Position& position) {
    auto& blocks = position.blocks;
    if (blocks.size() == 2 && place_of(blocks[0]) > place_of(blocks[1])) {
        std::swap(blocks[0], blocks[1]);
    }
}

/// Alike for positions that differ only in where the hero is.
int key_of(const Position& position) {
    int key = position.swapped ? 1 : 0;
    for (const Point block : position.blocks) key = key * 256 + place_of(block);
    return key;
}

std::vector<Visit> way_to(const std::vector<Visit>& visits, std::size_t last) {
    std::vector<Visit> way;
    for (int at = static_cast<int>(last); at >= 0; at = visits[at].before) {
        way.push_back(visits[at]);
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace

Board::Board(const Terrain& terrain, const RoomState& room, Kit kit)
    : terrain_{terrain}, room_{room}, kit_{kit},
      fixed_{terrain.solid | terrain.pits | (terrain.rocks - room.changed) | tiles_of(room.pots)} {
    terrain.lamps.for_each([&](Point lamp) { lamps_.push_back(lamp); });
    for (std::size_t lamp = 0; lamp < lamps_.size(); ++lamp) {
        between_lamps_[lamp] = ticks_to_lamps(lamps_[lamp]);
    }
}

Position Board::position_of(Point hero) const {
    Position position{.hero = hero, .blocks = {}, .swapped = room_.swapped};
    for_each_block(terrain_.interior, room_, [&](const PushBlock& block, Point home) {
        position.blocks.push_back(block.wedged ? home : block.tile);
    });
    sort_blocks(position);
    for (std::size_t lamp = 0; lamp < lamps_.size(); ++lamp) {
        if (room_.changed.has(lamps_[lamp])) position.lit |= 1U << lamp;
    }
    return position;
}

TileSet Board::blocked_at(const Position& position) const {
    TileSet blocked = fixed_ | terrain_.raised_walls(position.swapped);
    for (const Point block : position.blocks) blocked.add(block);
    return blocked;
}

TileSet Board::region(const Position& position) const {
    if (terrain_.ice.has(position.hero)) return only_tile(position.hero);
    return reachable_with(terrain_, blocked_at(position) | terrain_.ice, kit_, position.hero);
}

bool Board::is_goal(const Position& position, const TileSet& region) const {
    if (const auto tile = terrain_.interior.switch_tile) return region.has(*tile);
    if (!lamps_.empty()) return position.lit + 1 == 1U << lamps_.size();
    const auto on_plate = [&](Point block) { return terrain_.plates.has(block); };
    return std::ranges::count_if(position.blocks, on_plate) == terrain_.plates.size();
}

void Board::offer_slides(const Position& now, const TileSet& region, const Offer& offer) const {
    if (terrain_.ice.empty()) return;
    const TileSet blocked = blocked_at(now);
    region.for_each([&](Point from) {
        for (const Side heading : all_sides) {
            Position next = now;
            next.hero = from + offset(heading);
            if (blocked.has(next.hero) || region.has(next.hero)) continue;
            while (terrain_.ice.has(next.hero) && !blocked.has(next.hero + offset(heading))) {
                next.hero += offset(heading);
            }
            offer(next, {PuzzleMove::Kind::Slide, from, heading, next.hero});
        }
    });
}

void Board::offer_pushes(const Position& now, const TileSet& region, const Offer& offer) const {
    if (now.blocks.empty()) return;
    const TileSet free = terrain_.track - blocked_at(now);
    for (std::size_t which = 0; which < now.blocks.size(); ++which) {
        for (const Side heading : all_sides) {
            const Point way = offset(heading);
            const Point from = now.blocks[which] - way;
            if (!region.has(from)) continue;
            for (Point to = now.blocks[which] + way; free.has(to); to += way) {
                Position next = now;
                next.hero = to - way;
                next.blocks[which] = to;
                sort_blocks(next);
                offer(next, {PuzzleMove::Kind::Push, from, heading, to});
            }
        }
    }
}

void Board::offer_strikes(const Position& now, const TileSet& region, const Offer& offer) const {
    if (terrain_.crystals.empty()) return;
    const TileSet blocked = blocked_at(now);
    // A wall does not rise under the hero.
    const TileSet stands = region - terrain_.raised_walls(!now.swapped);
    const int range = kit_.boomerang ? tuning.boomerang_tiles : 1;
    terrain_.crystals.for_each([&](Point crystal) {
        for_each_aim(terrain_, blocked, stands, crystal, range, [&](Point from, Side heading) {
            Position next = now;
            next.hero = from;
            next.swapped = !now.swapped;
            offer(next, {PuzzleMove::Kind::Strike, from, heading, crystal});
        });
    });
}

std::array<int, Interior::most_lamps> Board::ticks_to_lamps(Point from) const {
    std::array<int, Interior::most_lamps> ticks{};
    ticks.fill(-1);
    TileSet near = only_tile(from);
    TileSet before;
    for (int tiles = 0; near != before; ++tiles) {
        const TileSet within_reach = spread(near, {});
        for (std::size_t lamp = 0; lamp < lamps_.size(); ++lamp) {
            if (ticks[lamp] >= 0 || !within_reach.has(lamps_[lamp])) continue;
            ticks[lamp] = tiles * ticks_per_tile + ticks_per_lamp;
        }
        before = near;
        near = spread(near, fixed_);
    }
    return ticks;
}

void Board::offer_lamps(const Position& now, const Offer& offer) const {
    const auto last = std::ranges::find(lamps_, now.hero);
    const auto ticks =
        last == lamps_.end() ? ticks_to_lamps(now.hero) : between_lamps_[last - lamps_.begin()];
    for (std::size_t lamp = 0; lamp < lamps_.size(); ++lamp) {
        if ((now.lit >> lamp & 1U) != 0 || ticks[lamp] < 0) continue;
        Position next = now;
        next.hero = lamps_[lamp];
        next.lit |= 1U << lamp;
        next.clock = now.lit == 0 ? 0 : now.clock + ticks[lamp];
        offer(next, {PuzzleMove::Kind::Light, now.hero, Side::Up, next.hero});
    }
}

std::vector<Visit> Board::explore(const Position& start, const Stop& stop) const {
    std::vector<Visit> visits;
    std::vector<Visit> waiting{{start, {}}};
    // Only looked up, never walked through. Each order of lamps takes its own time, so those are
    // all tried.
    std::unordered_map<int, TileSet> seen;
    const Offer offer = [&](const Position& next, const PuzzleMove& move) {
        if (lamps_.empty()) {
            const auto found = seen.find(key_of(next));
            if (found != seen.end() && found->second.has(next.hero)) return;
        }
        waiting.push_back(
            {next, move, static_cast<int>(visits.size()) - 1, visits.back().moves + 1});
    };
    for (std::size_t head = 0; head < waiting.size();) {
        const Visit visit = waiting[head++];
        const Position& now = visit.position;
        TileSet around;
        if (lamps_.empty()) {
            TileSet& known = seen[key_of(now)];
            if (known.has(now.hero)) continue;
            around = region(now);
            known = known | around;
        }
        visits.push_back(visit);
        if (stop(visits.back(), around)) break;
        if (!lamps_.empty()) {
            offer_lamps(now, offer);
            continue;
        }
        offer_slides(now, around, offer);
        offer_pushes(now, around, offer);
        offer_strikes(now, around, offer);
    }
    return visits;
}

std::optional<std::vector<Visit>> Board::solve(const Position& start) const {
    std::optional<std::size_t> best;
    int least_ticks = 0;
    std::size_t count = 0;
    const auto visits = explore(start, [&](const Visit& visit, const TileSet& around) {
        const std::size_t place = count++;
        if (!is_goal(visit.position, around)) return false;
        if (!best || visit.position.clock < least_ticks) {
            best = place;
            least_ticks = visit.position.clock;
        }
        return lamps_.empty();
    });
    if (!best) return std::nullopt;
    return way_to(visits, *best);
}

} // namespace burrowbound::dungeon
