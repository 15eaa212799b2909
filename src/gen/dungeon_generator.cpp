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
      lock_limit_{options.lock_count()}, current_{(dungeon_.grid - 1) / 2, dungeon_.grid - 1} {
    const int left = std::max(0, current_.x - room_limit_);
    const int top = std::max(0, current_.y - room_limit_);
    const int right = std::min(dungeon_.grid, current_.x + room_limit_ + 1);
    window_ = Rect{left, top, right - left, dungeon_.grid - top}.grown(1);
    cells_.assign(window_.width * window_.height, cell_free);
    std::fill_n(cells_.begin(), window_.width, cell_outside);
    std::fill_n(cells_.rbegin(), window_.width, cell_outside);
    for (int row = 1; row < window_.height; ++row) {
        cells_[row * window_.width - 1] = cells_[row * window_.width] = cell_outside;
    }

    dungeon_.rooms.reserve(room_limit_);
    // n joined rooms queue at most 3n + 2 cells, as none queues the one that it came from, and push
    // writes one past them.
    queue_.resize(3 * room_limit_ + 3);
    queue_[queue_length_++] = current_;
    reading_slot_ = slot(current_);
    cells_[reading_slot_] += marking_;
}

// Inlining every phase into the loop keeps the state in registers.
[[gnu::flatten]] Dungeon DungeonGenerator::generate(const DungeonOptions& options) {
    DungeonGenerator generator{options};
    // The same phases as step() would pick, without asking each time which is next.
    while (generator.growing()) {
        generator.visit();
        generator.push();
    }
    for (auto rooms = generator.dungeon_.rooms.size(); rooms > 0; --rooms) generator.add_doorways();
    while (!generator.done()) generator.step();
    return std::move(generator.dungeon_);
}

bool DungeonGenerator::visited(Point cell) const {
    return window_.contains(cell) && cells_[slot(cell)] >= cell_queued;
}

std::array<Attempt, 4> DungeonGenerator::attempts() const {
    std::array<Attempt, 4> attempts;
    for (std::size_t turn = 0; turn < attempts.size(); ++turn) {
        const bool inside = Rect{0, 0, dungeon_.grid, dungeon_.grid}.contains(
            pushed_from_ + offset(shuffled_[turn]));
        const Fate refusal = inside ? Fate::Visited : Fate::Outside;
        attempts[turn] = {shuffled_[turn], skipped_[turn]  ? Fate::Skipped
                                           : queued_[turn] ? Fate::Queued
                                                           : refusal};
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
    } else if (shaped_ && !done()) {
        shape();
    } else if (!done()) {
        phase_ = Phase::Done;
        plan_locks(dungeon_.rooms, lock_limit_);
    }
}

void DungeonGenerator::shape() {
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
    reading_slot_ = std::min(reading_slot_, slot(current_));
}

void DungeonGenerator::push() {
    phase_ = Phase::Push;
    regrown_.reset();
    const auto sides = shuffled_ = side_orders[rng_.below(side_orders_)];
    const Point here = pushed_from_ = current_;
    const auto steps = slot_steps();
    int* const here_mark = &cells_[slot(here)];
    int length = queue_length_;
    std::uint64_t rolls = 0;
    // The rolls cannot be predicted, so the loop computes rather than branches.
    for (std::size_t turn = 0; turn < sides.size(); ++turn) {
        rolls = turn % 2 == 0 ? rng_.next() : rolls >> 32U;
        const bool skipped = skip_.hit_by(static_cast<std::uint32_t>(rolls));
        const Side side = sides[turn];
        int& mark = here_mark[steps[index_of(side)]];
        const int queued = int{!skipped} & int{mark == cell_free};
        skipped_[turn] = skipped;
        queued_[turn] = queued != 0;
        queue_[length] = here + offset(side);
        length += queued;
        mark += queued * marking_;
    }
    queue_length_ = length;
    if (head_ == length && !raw_ && taken_ < room_limit_) regrow();
}

void DungeonGenerator::regrow() {
    edge_rooms_.reserve(room_limit_);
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
    const int* mark = &cells_[reading_slot_];
    while (*mark < 0) ++mark;
    reading_slot_ = static_cast<int>(mark - cells_.data()) + 1;
    Room& room = dungeon_.rooms[*mark];
    current_ = room.cell;
    const auto steps = slot_steps();
    for (const Side side : all_sides) {
        room.door(side).leads_to = std::max(no_room, mark[steps[index_of(side)]]);
    }
    ++rooms_with_doors_;
}

} // namespace burrowbound
