#pragma once

#include <burrowbound/chance.hpp>
#include <burrowbound/dungeon.hpp>
#include <burrowbound/rng.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace burrowbound {

enum class Order : std::uint8_t { Queue, Stack };

/// When a cell is marked visited. Marking it only when it is taken lets it be queued twice, and it
/// then counts twice toward the room limit.
enum class Marking : std::uint8_t { Queued, Taken };

struct DungeonOptions {
    static constexpr int max_rooms = 100'000;
    static constexpr int max_grid = 2'000;

    Seed seed;
    /// The classroom rules alone: growth may stop early, and there are no locks.
    bool raw = false;
    int stage = 1;
    /// Unset, these three follow the stage.
    std::optional<int> rooms;
    std::optional<int> grid;
    std::optional<int> locks;
    Chance skip{2, 5};
    Order order = Order::Queue;
    /// These two show classroom mistakes, and need `raw`.
    Marking mark = Marking::Queued;
    /// Always tries up, down, left, right.
    bool no_shuffle = false;
    Pack pack;

    int room_count() const;
    int grid_side() const;
    int lock_count() const;
    /// Whether the floor has a tool, and rooms and grid enough to be shaped round it. It then has
    /// two secret rooms besides those asked for.
    bool shaped() const;
    /// Throws InputError for a request that cannot be met.
    void validate() const;

    friend bool operator==(const DungeonOptions&, const DungeonOptions&) = default;
};

/// What the latest step did. Ready is before the first. Only a floor that is shaped has those from
/// Loop to Secrets.
enum class Phase : std::uint8_t {
    Ready,
    Visit,
    Push,
    Doorways,
    /// Makes sure that some rooms form a ring, by moving the two newest if none do.
    Loop,
    /// Keeps a tree of the doors, and digs the boss's room at its far end.
    Ways,
    /// Puts a gate on the main way, and digs the miniboss's room before it.
    Tool,
    Shrine,
    Locks,
    Shortcut,
    /// Makes each ordinary room a fight, a crossing or a puzzle, and gives dead ends their
    /// treasure.
    Roles,
    Secrets,
    Done,
};

constexpr std::string_view name(Phase phase) {
    return std::array{
        "ready",  "visit", "push",     "doorways", "loop",    "ways", "tool",
        "shrine", "locks", "shortcut", "roles",    "secrets", "done"}[index_of(phase)];
}

enum class Fate : std::uint8_t { Skipped, Outside, Visited, Queued };

constexpr std::string_view name(Fate fate) {
    return std::array{"skipped", "outside", "visited", "queued"}[index_of(fate)];
}

/// One of a push's four shuffled directions, and what became of it.
struct Attempt {
    Side side = Side::Up;
    Fate fate = Fate::Skipped;
};

/// Grows a dungeon one phase at a time. A copy carries on exactly as the original would.
class DungeonGenerator {
public:
    /// Throws InputError for a request that cannot be met.
    explicit DungeonGenerator(const DungeonOptions& options);

    static Dungeon generate(const DungeonOptions& options);

    /// Advances one phase. Does nothing once done.
    void step();

    bool done() const { return phase_ == Phase::Done; }
    Phase phase() const { return phase_; }
    Point current() const { return current_; }
    /// The cells from head() on are waiting. In queue order nothing is ever removed; in stack order
    /// cells are taken off the end and the head stays at 0.
    std::span<const Point> queue() const {
        return {queue_.data(), static_cast<std::size_t>(queue_length_)};
    }
    int head() const { return head_; }
    /// How many cells were taken. It is more than the rooms if any was taken twice.
    int taken() const { return taken_; }
    /// Whether the cell is marked, so that no push can queue it.
    bool visited(Point cell) const;
    /// False once the last push is made: a cell still waiting will never be built.
    bool growing() const;
    /// The directions of the latest push, in their shuffled order.
    std::array<Attempt, 4> attempts() const;
    /// The cell that the latest push queued to keep the queue from running dry.
    std::optional<Point> regrown() const { return regrown_; }
    /// The rooms built so far; the finished dungeon once done.
    const Dungeon& dungeon() const { return dungeon_; }

private:
    /// All that attempts() needs to tell a push again.
    struct Push {
        Point from;
        Rng rng;
        int first_queued = 0;
        int queued = 0;
    };

    void visit();
    void push();
    void regrow();
    void add_doorways();
    void join_neighbours(Room& room) const;
    /// One of the phases after Doorways.
    void finish();
    int slot(Point cell) const { return (cell.y - window_.y) * window_.width + cell.x - window_.x; }
    /// From a slot to its neighbour's, by side.
    std::array<int, 4> slot_steps() const { return {-window_.width, window_.width, -1, 1}; }

    Dungeon dungeon_;
    Rng rng_;
    Chance skip_;
    Order order_;
    /// What a push adds to the mark of a cell that it queues.
    int marking_;
    /// How many of the orders of the four sides a push picks from.
    int side_orders_;
    bool raw_;
    bool shaped_;
    int room_limit_;
    int lock_limit_;

    Phase phase_ = Phase::Ready;
    Point current_;
    /// Longer than queue_length_, as a push writes each neighbour before it knows whether to keep
    /// it.
    std::vector<Point> queue_;
    int queue_length_ = 0;
    int head_ = 0;
    int taken_ = 0;
    /// The part of the grid that the rooms can reach, and a border of one cell around it.
    Rect window_;
    /// For each cell of the window, its room's index or a mark.
    std::vector<int> cells_;
    Push latest_;
    std::optional<Point> regrown_;
    /// Rooms that may still have a free neighbour, of the first rooms_listed_.
    std::vector<Point> edge_rooms_;
    int rooms_listed_ = 0;
    /// No room before this slot still lacks its doors.
    int reading_slot_ = 0;
    int rooms_with_doors_ = 0;
};

} // namespace burrowbound
