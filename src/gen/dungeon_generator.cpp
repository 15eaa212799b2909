#include <burrowbound/dungeon_generator.hpp>

#include "gen/lock_plan.hpp"
#include "gen/shaping/shaping.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

// Marks for cells without a room. All are at most no_room.
constexpr int cell_queued = -1;
constexpr int cell_free = -2;
constexpr int cell_outside = -3;

/// Picking one of the 24 orders is a shuffle in a single draw.
constexpr auto side_orders = [] {
    std::array<std::array<Side, 4>, 24> orders{};
    auto sides = all_sides;
    for (auto& order : orders) {
        order = sides;
        std::ranges::next_permutation(sides);
    }
    return orders;
}();

/// The luck of one push: the order in which the sides are tried, and a roll for each turn.
struct PushRolls {
    const std::array<Side, 4>& sides;
    std::array<std::uint32_t, 4> skips;
};

PushRolls roll_push(Rng& rng, int orders) {
    const int order = rng.below(orders);
    const std::uint64_t first = rng.next();
    const std::uint64_t second = rng.next();
    const auto low = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits); };
    return {side_orders[order], {low(first), low(first >> 32U), low(second), low(second >> 32U)}};
}

std::vector<int> bordered_cells(int width, int height) {
    std::vector<int> cells(static_cast<std::size_t>(width) * height, cell_free);
    std::fill_n(cells.begin(), width, cell_outside);
    std::fill_n(cells.end() - width, width, cell_outside);
    for (int row = 1; row < height; ++row)
        cells[row * width - 1] = cells[row * width] = cell_outside;
    return cells;
}

Dungeon empty_dungeon(const DungeonOptions& options) {
    options.validate();
    return {options.seed, options.stage, options.grid_side(), {}, options.pack};
}

} // namespace

DungeonGenerator::DungeonGenerator(const DungeonOptions& options)
    : dungeon_{empty_dungeon(options)},
      rng_{Rng::stream(options.seed.value(), Stream::Layout, options.stage)}, skip_{options.skip},
      order_{options.order},
      marking_{options.mark == Marking::Queued ? cell_queued - cell_free : 0},
      side_orders_{options.no_shuffle ? 1 : static_cast<int>(side_orders.size())},
      raw_{options.raw}, shaped_{options.shaped()},
      room_limit_{options.room_count() - (shaped_ ? shaping::rooms_dug_later : 0)},
      lock_limit_{options.lock_count()}, current_{(dungeon_.grid - 1) / 2, dungeon_.grid - 1},
      latest_{current_} {
    const int left = std::max(0, current_.x - room_limit_);
    const int top = std::max(0, current_.y - room_limit_);
    const int right = std::min(dungeon_.grid, current_.x + room_limit_ + 1);
    window_ = Rect{left, top, right - left, dungeon_.grid - top}.grown(1);
    cells_ = bordered_cells(window_.width, window_.height);

    dungeon_.rooms.reserve(room_limit_);
    // Few cells are left waiting as a rule, and a push makes more space if it must.
    queue_.resize(room_limit_ + room_limit_ / 8 + 4 * all_sides.size());
    queue_[queue_length_++] = current_;
    cells_[slot(current_)] += marking_;
}

// Inlining every phase into the loop keeps the state in registers.
[[gnu::flatten]] Dungeon DungeonGenerator::generate(const DungeonOptions& options) {
    DungeonGenerator generator{options};
    // The same phases as step() would pick, without asking each time which is next.
    while (generator.growing()) {
        generator.visit();
        generator.push();
    }
    Dungeon& dungeon = generator.dungeon_;
    for (Room& room : dungeon.rooms) generator.join_neighbours(room);
    generator.phase_ = Phase::Doorways;
    while (!generator.done()) generator.finish();
    return std::move(dungeon);
}

bool DungeonGenerator::visited(Point cell) const {
    return window_.contains(cell) && cells_[slot(cell)] >= cell_queued;
}

std::array<Attempt, 4> DungeonGenerator::attempts() const {
    Rng rng = latest_.rng;
    const PushRolls rolls = roll_push(rng, side_orders_);
    const auto queued = std::span{queue_}.subspan(latest_.first_queued, latest_.queued);
    std::array<Attempt, 4> attempts;
    for (std::size_t turn = 0; turn < attempts.size(); ++turn) {
        const Point cell = latest_.from + offset(rolls.sides[turn]);
        Fate fate = cells_[slot(cell)] == cell_outside ? Fate::Outside : Fate::Visited;
        if (std::ranges::count(queued, cell) > 0) fate = Fate::Queued;
        if (skip_.hit_by(rolls.skips[turn])) fate = Fate::Skipped;
        attempts[turn] = {rolls.sides[turn], fate};
    }
    return attempts;
}

bool DungeonGenerator::growing() const {
    return phase_ == Phase::Visit || (taken_ < room_limit_ && head_ < queue_length_);
}

void DungeonGenerator::step() {
    if (phase_ == Phase::Visit) {
        push();
    } else if (growing()) {
        visit();
    } else if (phase_ <= Phase::Doorways && rooms_with_doors_ < std::ssize(dungeon_.rooms)) {
        add_doorways();
    } else if (!done()) {
        finish();
    }
}

void DungeonGenerator::finish() {
    if (!shaped_) {
        phase_ = Phase::Done;
        return plan_locks(dungeon_.rooms, lock_limit_);
    }
    phase_ = shaping::phase_after(phase_, dungeon_, lock_limit_);
    current_ = dungeon_.rooms[shaping::take_step(phase_, dungeon_, lock_limit_)].cell;
}

void DungeonGenerator::visit() {
    phase_ = Phase::Visit;
    current_ = queue_[order_ == Order::Queue ? head_++ : --queue_length_];
    ++taken_;
    int& mark = cells_[slot(current_)];
    if (mark > no_room) return;
    mark = static_cast<int>(dungeon_.rooms.size());
    dungeon_.rooms.emplace_back().cell = current_;
}

void DungeonGenerator::push() {
    phase_ = Phase::Push;
    regrown_.reset();
    if (queue_length_ + all_sides.size() > queue_.size()) queue_.resize(2 * queue_.size());
    latest_ = {current_, rng_, queue_length_};
    const PushRolls rolls = roll_push(rng_, side_orders_);
    const auto steps = slot_steps();
    int* const here = &cells_[slot(current_)];
    int length = queue_length_;
    // The rolls cannot be predicted, so the loop computes rather than branches.
    for (std::size_t turn = 0; turn < all_sides.size(); ++turn) {
        const Side side = rolls.sides[turn];
        int& mark = here[steps[index_of(side)]];
        const int queued = int{!skip_.hit_by(rolls.skips[turn])} & int{mark == cell_free};
        queue_[length] = current_ + offset(side);
        length += queued;
        mark += queued * marking_;
    }
    latest_.queued = length - queue_length_;
    queue_length_ = length;
    if (head_ == length && !raw_ && taken_ < room_limit_) regrow();
}

void DungeonGenerator::regrow() {
    constexpr std::size_t usual_rooms_when_dry = 32;
    edge_rooms_.reserve(usual_rooms_when_dry);
    for (; rooms_listed_ < std::ssize(dungeon_.rooms); ++rooms_listed_) {
        edge_rooms_.push_back(dungeon_.rooms[rooms_listed_].cell);
    }
    // The grid holds the rooms owed and nothing is waiting, so some room has a free neighbour.
    while (true) {
        // A stack keeps its character by growing from the newest room that can.
        const int count = static_cast<int>(edge_rooms_.size());
        Point& room = edge_rooms_[order_ == Order::Stack ? count - 1 : rng_.below(count)];
        for (const Side side : side_orders[rng_.below(side_orders.size())]) {
            const Point neighbour = room + offset(side);
            if (cells_[slot(neighbour)] != cell_free) continue;
            cells_[slot(neighbour)] = cell_queued;
            queue_[queue_length_++] = neighbour;
            regrown_ = neighbour;
            return;
        }
        room = edge_rooms_.back();
        edge_rooms_.pop_back();
    }
}

void DungeonGenerator::add_doorways() {
    phase_ = Phase::Doorways;
    while (cells_[reading_slot_] <= no_room) ++reading_slot_;
    Room& room = dungeon_.rooms[cells_[reading_slot_++]];
    current_ = room.cell;
    join_neighbours(room);
    ++rooms_with_doors_;
}

void DungeonGenerator::join_neighbours(Room& room) const {
    const int* const here = &cells_[slot(room.cell)];
    const auto steps = slot_steps();
    for (const Side side : all_sides) {
        room.door(side).leads_to = std::max(no_room, here[steps[index_of(side)]]);
    }
}

} // namespace burrowbound
