#include "bot/platformer/search.hpp"

#include <bit>
#include <iterator>
#include <utility>

namespace burrowbound::platformer::piloting {
namespace {

/// In the guide's ticks.
constexpr int attempt_penalty = 6;
constexpr int arrival_penalty = 3;
/// A state that would rank this many arrivals below all that has been tried is not worth keeping.
constexpr int spare_arrivals = 32;

constexpr std::int64_t steps_until_stuck = 10'000;
constexpr std::int64_t steps_until_starting_over = 500'000;
/// Roaming stays with a state for a while, as its world may have had to be played again.
constexpr int attempts_per_roam = 6;
constexpr int longest_dash = 64;
/// What a manoeuvre costs beside its ticks.
constexpr int work_per_manoeuvre = 10;

constexpr int nodes_between_kept_worlds = 16;
constexpr int fewest_recent_worlds = 8;
constexpr int most_recent_worlds = 1024;
/// A world with this many enemies awake takes twice the memory, so half as many are kept.
constexpr int enemies_as_large_as_a_world = 32;
/// On getting nearer with this many nodes, it keeps only the last moves of its best way.
constexpr std::size_t nodes_until_forgetting = 4096;
constexpr int moves_remembered = 128;

/// What, beside where the hero is, makes a state unlike another.
std::uint64_t situation(const World& world, Finds finds) {
    const Timers& timers = world.timers();
    return hash_fields(std::array{static_cast<int>(world.goal().kind),
                                  int{world.hero().stance == Stance::Air},
                                  int{world.inventory().has("shield")}, int{timers.mercy > 0},
                                  (timers.star + 63) / 64, finds.count, finds.last});
}

} // namespace

ManoeuvreSearch::ManoeuvreSearch(const World& world, bool plain_jumps)
    : plain_jumps_{plain_jumps}, arcs_{world.hero_spec(), plain_jumps}, repertoire_{plain_jumps} {
    static_assert(button_count < 16);
    arrivals_.reserve(256);
    add_node(world, -1, {});
    looks_possible_ = leg_for(world).guide.sees_a_way(nodes_[0].place);
}

ManoeuvreSearch::Leg& ManoeuvreSearch::leg_for(const World& world) {
    const GoalKind goal = world.goal().kind;
    std::optional<Leg>& leg = legs_[index_of(goal)];
    if (leg) return *leg;
    const bool lock_is_open = goal != GoalKind::Key;
    std::optional<TileGraph>& graph = graphs_[lock_is_open ? 1 : 0];
    if (!graph) graph.emplace(world, arcs_, lock_is_open);

    const Routes routes{*graph};
    // The lock and the flag share their routes, which are too large to keep for later.
    if (goal == GoalKind::Lock && !legs_.back()) {
        legs_.back().emplace(Guide{routes, GoalKind::Flag});
    }
    leg.emplace(Guide{routes, goal});
    return *leg;
}

bool ManoeuvreSearch::add_node(const World& world, int parent, Finds finds) {
    const int index = static_cast<int>(nodes_.size());
    const Body& hero = world.hero();
    Leg& leg = leg_for(world);
    const int place = leg.guide.graph().place_near(hero.position);
    if (!leg.offset) leg.offset = best_distance_ - 1 - leg.guide.distance(place);
    const std::int64_t distance = *leg.offset + leg.guide.distance(place);
    won_ = world.status() == Status::Won;
    const bool nearer = distance < best_distance_ || parent < 0 || won_;

    const std::uint64_t kind = situation(world, finds);
    int& earlier = arrivals_[hash_fields(std::array{place, nearest_prey(world) ? 1 : 0}, kind)];
    const bool promising = nearer || earlier < spare_arrivals + 2 * most_attempts_;
    if (promising) open_.emplace(-distance - arrival_penalty * earlier++, index);

    bool rare = false;
    if (is_stuck()) {
        const int pace = hero.velocity.x / world.hero_spec().walk_speed;
        const Point spot = to_cell(Point{2 * hero.position.x, hero.position.y - 1});
        const auto seen =
            static_cast<unsigned>(++arrivals_[hash_fields(std::array{spot.x, spot.y, pace}, kind)]);
        // Later states of a kind differ in what the kind leaves out, such as where enemies are.
        rare = std::has_single_bit(seen);
        const std::int64_t behind = std::min<std::int64_t>(distance - best_distance_, 400);
        // A fresh star soon fades, and is worth the way back to it.
        const int promise = std::max(world.timers().star - tuning.star_ticks * 3 / 4, 0) / 20;
        if (rare) roaming_.emplace(promise - behind / 200 - std::countr_zero(seen), index);
    }
    if (!promising && !rare) return false;

    const int depth = parent < 0 ? 0 : nodes_[parent].depth + 1;
    const int first = static_cast<int>(inputs_.size());
    for (const Input input : pressed_) inputs_.push_back(static_cast<std::uint16_t>(input.bits));
    nodes_.push_back({parent, depth, place, 0, finds, {first, static_cast<int>(inputs_.size())}});
    keep_world(index, world);
    if (nearer) {
        best_ = index;
        best_distance_ = distance;
        steps_at_best_ = steps_;
    }
    return true;
}

void ManoeuvreSearch::keep_world(int node, const World& world) {
    std::unique_ptr<World>& kept = nodes_[node].world;
    int bulk = 1;
    while (std::ssize(world.enemies()) >= (2 * bulk - 1) * enemies_as_large_as_a_world) bulk *= 2;
    if (nodes_[node].depth % (nodes_between_kept_worlds * bulk) != 0) {
        recent_.push_back(node);
        const int room = std::min(fewest_recent_worlds + setbacks_, most_recent_worlds / bulk);
        if (std::ssize(recent_) > room) {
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
        pressed_.clear();
        list_inputs(nodes_[node], pressed_);
        for (const Input input : pressed_) world.step(input);
        steps_ += std::ssize(pressed_);
        keep_world(node, world);
    }
    return *nodes_[node].world;
}

bool ManoeuvreSearch::is_stuck() const { return steps_ - steps_at_best_ >= steps_until_stuck; }

bool ManoeuvreSearch::run(std::int64_t patience, std::int64_t& work) {
    while (!won_ && steps_ - steps_at_best_ < patience) {
        if (work <= 0) return false;
        const std::int64_t before = steps_;
        if (!is_stuck()) {
            press_on();
        } else if (roamed_ < 0) {
            roam();
            roamed_ += steps_ - before;
        } else {
            press_on();
            roamed_ -= steps_ - before;
        }
        if (steps_ == steps_at_best_ && nodes_.size() > nodes_until_forgetting && !won_ &&
            nodes_[best_].depth > 2 * moves_remembered) {
            forget_the_past();
        }
        work -= work_per_manoeuvre + steps_ - before;
    }
    return true;
}

void ManoeuvreSearch::press_on() {
    const auto [rank, node] = open_.top();
    open_.pop();
    open_.emplace(rank - attempt_penalty, node);
    const int earlier = nodes_[node].attempts++;
    most_attempts_ = std::max(most_attempts_, earlier);
    if (earlier > 0 && setbacks_ < most_recent_worlds) ++setbacks_;

    World world = world_at(node);
    attempt(node, world,
            repertoire_.choose(world, leg_for(world).guide, nodes_[node].place, earlier));
}

void ManoeuvreSearch::roam() {
    // Now and then from anywhere, since what the hero needs may lie far back.
    int node = rng_.below(static_cast<int>(nodes_.size()));
    if (steps_ - steps_at_best_ >= steps_until_starting_over && rng_.below(4) == 0) {
        // The first states are few beside all that follow, and may be the only ones before a drop.
        node %= 1 << rng_.below(5);
    } else if (rng_.below(8) > 0 && !roaming_.empty()) {
        const std::int64_t rank = roaming_.top().first;
        node = roaming_.top().second;
        roaming_.pop();
        roaming_.emplace(rank - 1, node);
    }
    const World from = world_at(node);
    for (int count = 0; count < attempts_per_roam && !won_; ++count) {
        World world = from;
        attempt(node, world, repertoire_.stray(world, leg_for(world).guide, nodes_[node].place));
    }
    // Then straight on for as long as the guide is right, which a star leaves no time to doubt.
    World world = from;
    for (int count = 0; count < longest_dash && !won_ && nodes_[node].attempts == 0; ++count) {
        ++nodes_[node].attempts;
        const Guide& guide = leg_for(world).guide;
        if (!attempt(node, world, repertoire_.choose(world, guide, nodes_[node].place, 0))) return;
        node = static_cast<int>(nodes_.size()) - 1;
    }
}

bool ManoeuvreSearch::attempt(int node, World& world, Manoeuvre manoeuvre) {
    manoeuvre.may_spend_shield = is_stuck();
    Finds finds = nodes_[node].finds;
    pressed_.clear();
    const bool survived = perform(manoeuvre, plain_jumps_, world, pressed_, finds);
    steps_ += std::ssize(pressed_);
    return survived && add_node(world, node, finds);
}

void ManoeuvreSearch::list_inputs(const Node& node, std::vector<Input>& inputs) const {
    std::transform(inputs_.begin() + node.ticks.first, inputs_.begin() + node.ticks.last,
                   std::back_inserter(inputs), Input::from_bits);
}

std::vector<int> ManoeuvreSearch::path_to_best() const {
    std::vector<int> path(nodes_[best_].depth + 1);
    for (int node = best_; node >= 0; node = nodes_[node].parent) path[nodes_[node].depth] = node;
    return path;
}

std::vector<Input> ManoeuvreSearch::best_inputs() const {
    std::vector<Input> lately;
    for (const int node : path_to_best()) list_inputs(nodes_[node], lately);
    std::vector<Input> inputs;
    inputs.reserve(past_.size() + lately.size());
    inputs.insert(inputs.end(), past_.begin(), past_.end());
    inputs.insert(inputs.end(), lately.begin(), lately.end());
    return inputs;
}

/// Keeps memory in proportion to the proof, and not to all that was tried on the way.
void ManoeuvreSearch::forget_the_past() {
    const std::vector<int> path = path_to_best();
    const std::size_t root = path.size() - moves_remembered;
    World world = world_at(path[root]);
    std::vector<std::pair<Finds, std::vector<Input>>> moves;
    for (std::size_t depth = 0; depth < path.size(); ++depth) {
        const Node& node = nodes_[path[depth]];
        if (depth >= root) moves.push_back({node.finds, {}});
        list_inputs(node, depth <= root ? past_ : moves.back().second);
    }
    nodes_.clear();
    inputs_.clear();
    open_ = roaming_ = {};
    recent_.clear();
    arrivals_.clear();
    most_attempts_ = 0;
    for (const auto& [finds, inputs] : moves) {
        pressed_ = inputs;
        for (const Input input : inputs) world.step(input);
        // So that every node counts as nearer, and is kept.
        best_distance_ = std::numeric_limits<std::int64_t>::max() / 2;
        add_node(world, static_cast<int>(nodes_.size()) - 1, finds);
    }
}

} // namespace burrowbound::platformer::piloting
