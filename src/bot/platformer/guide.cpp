#include "bot/platformer/guide.hpp"

#include <cstdlib>
#include <queue>
#include <tuple>

namespace burrowbound::platformer::piloting {
namespace {

/// The length of a leap that only something unknown to the graph, such as a bounce, could make.
constexpr int hopeful_leap_cost = 4000;
constexpr int hopeful_leap_range = 8;

/// Where places are dense, each keeps only its shortest moves, so that there are this many a tile.
constexpr std::int64_t moves_per_tile = 4;
constexpr std::int64_t spare_moves = 8192;

/// The places around one, and those next to it in the list, through which all are joined.
template <class Visit>
void for_neighbours(const TileGraph& graph, int place, Visit visit) {
    if (place > 0) visit(place - 1);
    if (place + 1 < graph.size()) visit(place + 1);
    const Point cell = graph.cell(place);
    graph.for_places_in(Rect{cell.x, cell.y, 1, 1}.grown(hopeful_leap_range), visit);
}

void keep_shortest(std::vector<Move>& moves, std::int64_t count, const TileGraph& graph, int from) {
    std::ranges::partial_sort(moves, moves.begin() + count, {}, [&](Move move) {
        const Point way = graph.cell(move.to) - graph.cell(from);
        const int length =
            move.to == from ? std::numeric_limits<int>::max() : way.x * way.x + way.y * way.y;
        return std::tuple{length, move.kind == MoveKind::Leap, move.cost, move.to, move.kind};
    });
    moves.resize(count);
}

/// Grows faster than any real way round, so that the search is led to the narrowest break.
std::int64_t hopeful_cost(Point from, Point to) {
    const std::int64_t length = std::abs(to.x - from.x) + 2 * std::max(from.y - to.y, 0);
    return hopeful_leap_cost + 4 * length * length;
}

} // namespace

Routes::Routes(const TileGraph& tile_graph) : graph{tile_graph}, first_arrival(graph.size(), -1) {
    const std::int64_t tiles = std::int64_t{graph.terrain().width()} * graph.terrain().height();
    const std::int64_t share =
        std::clamp<std::int64_t>(moves_per_tile * tiles / graph.size(), 4, 64);
    std::vector<Move> moves;
    arrivals.reserve(spare_moves + share * graph.size());
    for (int place = 0; place < graph.size(); ++place) {
        graph.list_moves(place, moves);
        const std::int64_t room = spare_moves + share * (place + 1) - std::ssize(arrivals);
        if (std::ssize(moves) > room) keep_shortest(moves, room, graph, place);
        for (const Move move : moves) {
            arrivals.push_back({place, first_arrival[move.to], move.cost, move.kind});
            first_arrival[move.to] = static_cast<int>(arrivals.size()) - 1;
        }
    }
}

Guide::Guide(const Routes& routes, GoalKind goal) : graph_{routes.graph}, steps_(graph_.size()) {
    using Entry = std::pair<std::int64_t, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](int place, Step step) {
        if (step.distance >= steps_[place].distance) return;
        steps_[place] = step;
        open.emplace(step.distance, place);
    };
    graph_.for_goal_cells(goal, [&](Rect cells) {
        graph_.for_places_in(cells, [&](int place) { offer(place, {0, place}); });
    });

    std::size_t unsettled = steps_.size();
    std::vector<int> settled;
    std::vector<bool> is_settled(steps_.size());
    while (!open.empty()) {
        while (!open.empty()) {
            const auto [distance, place] = open.top();
            open.pop();
            if (is_settled[place]) continue;
            is_settled[place] = true;
            settled.push_back(place);
            for (int index = routes.first_arrival[place]; index >= 0;) {
                const auto [from, next, cost, kind] = routes.arrivals[index];
                index = next;
                if (is_settled[from]) continue;
                offer(from, {distance + cost, place, kind,
                             steps_[place].hopeful || kind == MoveKind::Bounce});
            }
        }
        // What is cut off is joined on by hopeful leaps, so that every place has a direction.
        unsettled -= settled.size();
        if (unsettled == 0) break;
        std::vector<int> joined;
        const auto join = [&](int from, int place) {
            if (is_settled[from] || !is_settled[place]) return;
            if (distance(from) == Step{}.distance) joined.push_back(from);
            const std::int64_t way =
                distance(place) + hopeful_cost(graph_.cell(from), graph_.cell(place));
            if (way < distance(from)) steps_[from] = {way, place, MoveKind::Leap, true};
        };
        // It is quicker to look round the few places that are left, when most were settled at once.
        if (2 * settled.size() > steps_.size()) {
            for (int from = 0; from < graph_.size(); ++from) {
                if (!is_settled[from])
                    for_neighbours(graph_, from, [&](int to) { join(from, to); });
            }
        } else {
            for (const int to : settled)
                for_neighbours(graph_, to, [&](int from) { join(from, to); });
        }
        for (const int place : joined) open.emplace(distance(place), place);
        settled.clear();
    }
}

} // namespace burrowbound::platformer::piloting
