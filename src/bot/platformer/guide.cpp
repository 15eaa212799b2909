#include "bot/platformer/guide.hpp"

#include <cstdlib>
#include <queue>

namespace burrowbound::platformer::piloting {
namespace {

/// The length of a leap that only something unknown to the graph, such as a bounce, could make.
constexpr int hopeful_leap_cost = 4000;
constexpr int hopeful_leap_range = 8;

std::vector<int> goal_places(const TileGraph& graph, const Terrain& terrain, GoalKind goal) {
    std::vector<int> places;
    const auto add = [&](Rect cells) {
        for (auto [place, last] = graph.places_in(cells.x); place < last; ++place) {
            if (cells.contains(graph.cell(place))) places.push_back(place);
        }
    };
    if (goal == GoalKind::Flag) {
        add(terrain.finish());
        return places;
    }
    const ObjectType wanted = goal == GoalKind::Key ? ObjectType::Key : ObjectType::Lock;
    for (const auto [type, prize, cell] : terrain.level().objects) {
        if (type == wanted) add({cell.x, cell.y, 1, 1});
    }
    return places;
}

/// The places around one, and those next to it in the list, through which all are joined.
template <class Visit>
void for_neighbours(const TileGraph& graph, int place, int width, Visit visit) {
    if (place > 0) visit(place - 1);
    if (place + 1 < graph.size()) visit(place + 1);
    const Rect around =
        Rect{graph.cell(place).x, graph.cell(place).y, 1, 1}.grown(hopeful_leap_range);
    for (int column = std::max(around.x, 0); column < std::min(around.right(), width); ++column) {
        const int last = graph.places_in(column).last;
        int other = graph.first_place_from({column, around.y});
        for (; other < last && graph.cell(other).y < around.bottom(); ++other) visit(other);
    }
}

/// Grows faster than any real way round, so that the search is led to the narrowest break.
std::int64_t hopeful_cost(Point from, Point to) {
    const std::int64_t length = std::abs(to.x - from.x) + 2 * std::max(from.y - to.y, 0);
    return hopeful_leap_cost + 4 * length * length;
}

} // namespace

Routes::Routes(TileGraph tile_graph)
    : graph{std::move(tile_graph)}, first_arrival(graph.size(), -1) {
    std::vector<Move> moves;
    arrivals.reserve(8 * first_arrival.size());
    for (int place = 0; place < graph.size(); ++place) {
        graph.list_moves(place, moves);
        for (const Move move : moves) {
            arrivals.push_back({place, first_arrival[move.to], move.cost, move.kind});
            first_arrival[move.to] = static_cast<int>(arrivals.size()) - 1;
        }
    }
}

Guide::Guide(const Routes& routes, const Terrain& terrain, GoalKind goal)
    : graph_{routes.graph}, steps_(graph_.size()) {
    using Entry = std::pair<std::int64_t, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](int place, Step step) {
        if (step.distance >= steps_[place].distance) return;
        steps_[place] = step;
        open.emplace(step.distance, place);
    };
    for (const int place : goal_places(graph_, terrain, goal)) offer(place, {0, {place}});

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
                offer(from, {distance + cost,
                             {place, cost, kind},
                             steps_[place].hopeful || kind == MoveKind::Bounce});
            }
        }
        // What is cut off is joined on by hopeful leaps, so that every place has a direction.
        unsettled -= settled.size();
        if (unsettled == 0) break;
        for (const int place : settled) {
            for_neighbours(graph_, place, terrain.width(), [&](int from) {
                if (is_settled[from]) return;
                const std::int64_t cost = hopeful_cost(graph_.cell(from), graph_.cell(place));
                offer(from,
                      {distance(place) + cost, {place, hopeful_leap_cost, MoveKind::Leap}, true});
            });
        }
        settled.clear();
    }
}

} // namespace burrowbound::platformer::piloting
