#include "bot/platformer/search.hpp"

namespace burrowbound::platformer::piloting {
namespace {

/// In the guide's ticks.
constexpr int attempt_penalty = 6;
constexpr int arrival_penalty = 3;

/// What it costs beside its ticks.
constexpr int work_per_manoeuvre = 10;

constexpr int nodes_between_kept_worlds = 16;
constexpr int fewest_recent_worlds = 8;
constexpr int most_recent_worlds = 4096;

int circumstances(const World& world) {
    return (world.hero().stance == Stance::Air ? 2 : 0) + (nearest_prey(world) ? 1 : 0);
}

} // namespace

ManoeuvreSearch::ManoeuvreSearch(const World& world, bool plain_jumps)
    : plain_jumps_{plain_jumps}, repertoire_{plain_jumps} {
    nodes_.reserve(256);
    inputs_.reserve(4096);
    add_node(world, -1, 0);
    looks_possible_ = leg_for(world, 0).guide.sees_a_way(nodes_[0].place);
}

ManoeuvreSearch::Leg& ManoeuvreSearch::leg_for(const World& world, std::int64_t distance_so_far) {
    const GoalKind goal = world.goal().kind;
    std::optional<Leg>& leg = legs_[index_of(goal)];
    if (leg) return *leg;
    const bool lock_is_open = goal != GoalKind::Key;
    std::optional<Routes>& routes = routes_[lock_is_open ? 1 : 0];
    if (!routes) routes.emplace(TileGraph{world, plain_jumps_, lock_is_open});

    const TileGraph& graph = routes->graph;
    leg.emplace(Guide{*routes, world.terrain(), goal}, 0,
                std::vector<std::array<int, 4>>(graph.size()));
    const int place = graph.place_near(world.hero().position);
    leg->offset = distance_so_far - 1 - leg->guide.distance(place);
    return *leg;
}

void ManoeuvreSearch::add_node(const World& world, int parent, std::size_t first_input) {
    const int index = static_cast<int>(nodes_.size());
    Leg& leg = leg_for(world, parent < 0 ? 0 : best_distance_);
    const int place = leg.guide.graph().place_near(world.hero().position);
    const int depth = parent < 0 ? 0 : nodes_[parent].depth + 1;
    nodes_.push_back({parent, depth, place, 0, first_input, inputs_.size()});
    keep_world(index, world);

    const std::int64_t distance = leg.offset + leg.guide.distance(place);
    const std::int64_t earlier = leg.arrivals[place][circumstances(world)]++;
    open_.emplace(-distance - arrival_penalty * earlier, index);
    won_ = world.status() == Status::Won;
    if (distance < best_distance_ || won_) {
        best_ = index;
        best_distance_ = distance;
        steps_at_best_ = steps_;
    }
}

void ManoeuvreSearch::keep_world(int node, const World& world) {
    std::unique_ptr<World>& kept = nodes_[node].world;
    if (nodes_[node].depth % nodes_between_kept_worlds != 0) {
        recent_.push_back(node);
        if (std::ssize(recent_) > std::min(fewest_recent_worlds + setbacks_, most_recent_worlds)) {
            kept = std::move(nodes_[recent_.front()].world);
            recent_.pop_front();
            *kept = world;
            return;
        }
    }
    kept = std::make_unique<World>(world);
}

const World& ManoeuvreSearch::world_at(int node) {
    if (!nodes_[node].world) {
        World world = world_at(nodes_[node].parent);
        for (std::size_t tick = nodes_[node].first_input; tick < nodes_[node].last_input; ++tick) {
            world.step(inputs_[tick]);
            ++steps_;
        }
        keep_world(node, world);
    }
    return *nodes_[node].world;
}

bool ManoeuvreSearch::run(std::int64_t patience, std::int64_t& work) {
    while (!won_ && steps_ - steps_at_best_ < patience) {
        if (work <= 0) return false;
        const std::int64_t steps_before = steps_;
        const auto [rank, node] = open_.top();
        open_.pop();
        open_.emplace(rank - attempt_penalty, node);
        const int attempt = nodes_[node].attempts++;
        if (attempt > 0 && setbacks_ < most_recent_worlds) ++setbacks_;

        World world = world_at(node);
        const Guide& guide = leg_for(world, 0).guide;
        const Manoeuvre manoeuvre = repertoire_.choose(world, guide, nodes_[node].place, attempt);
        const std::size_t first_input = inputs_.size();
        const bool survived = perform(manoeuvre, plain_jumps_, world, inputs_);
        steps_ += static_cast<std::int64_t>(inputs_.size() - first_input);
        work -= work_per_manoeuvre + steps_ - steps_before;
        if (survived) {
            add_node(world, node, first_input);
        } else {
            inputs_.resize(first_input);
        }
    }
    return true;
}

std::vector<Input> ManoeuvreSearch::best_inputs() const {
    std::size_t count = 0;
    for (int node = best_; node >= 0; node = nodes_[node].parent) {
        count += nodes_[node].last_input - nodes_[node].first_input;
    }
    std::vector<Input> inputs(count);
    Input* end = inputs.data() + count;
    for (int node = best_; node >= 0; node = nodes_[node].parent) {
        end = std::copy_backward(inputs_.data() + nodes_[node].first_input,
                                 inputs_.data() + nodes_[node].last_input, end);
    }
    return inputs;
}

World ManoeuvreSearch::best_world() { return world_at(best_); }

} // namespace burrowbound::platformer::piloting
