#include "bot/platformer/guide.hpp"

#include <cstdlib>
#include <queue>

namespace burrowbound::bot {
namespace {

using namespace platformer;

/// The length of a leap that only something unknown to the graph, such as a bounce, could make.
constexpr int hopeful_leap_cost = 4000;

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

/// The places in the same column, and in the nearest on each side that has any.
IndexRange neighbours_of(const TileGraph& graph, int place) {
    const auto [first, last] = graph.places_in(graph.cell(place).x);
    return {first == 0 ? first : graph.places_in(graph.cell(first - 1).x).first,
            last == graph.size() ? last : graph.places_in(graph.cell(last).x).last};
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
        for (const int place : settled) {
            for (auto [from, last] = neighbours_of(graph_, place); from < last; ++from) {
                if (is_settled[from]) continue;
                const Point gap = graph_.cell(place) - graph_.cell(from);
                const int length = std::abs(gap.x) + std::max(-gap.y, 0);
                offer(from,
                      {distance(place) + hopeful_leap_cost + length * graph_.ticks_per_column(),
                       {place, hopeful_leap_cost, MoveKind::Leap},
                       true});
            }
        }
        settled.clear();
    }
}

} // namespace burrowbound::bot
