#include "gen/lock_plan.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {
namespace {

/// A room's place in the tree of shortest ways from the start.
struct TreeNode {
    int parent = no_room;
    int depth = -1;
    int branch_size = 1;
    /// How many locks lie between the start and this room.
    KeyNumber zone = 0;
    bool reached = false;
    bool on_way_to_boss = false;
};

struct Arrival {
    int room = 0;
    int parent = no_room;
};

class LockPlanner {
public:
    /// Both lists are longer than `rooms` by one at least.
    LockPlanner(std::span<Room> rooms, std::span<TreeNode> nodes, std::span<Arrival> by_depth)
        : rooms_{rooms}, count_{static_cast<int>(rooms.size())}, first_node_{&nodes[1]},
          by_depth_{by_depth} {}

    void plan(int locks) {
        grow_tree();
        const int boss = by_depth_[count_ - 1].room;
        rooms_[boss].boss = true;
        locks = std::min(locks, node(boss).depth);
        choose_gates(boss, locks);
        for (int rank = 1; rank < count_; ++rank) {
            TreeNode& room = node(by_depth_[rank].room);
            room.zone = std::max(room.zone, node(room.parent).zone);
        }
        lock_doors();
        place_keys(locks);
    }

private:
    /// no_room has a node too, which counts as reached, so that a wall needs no test of its own.
    TreeNode& node(int room) { return first_node_[room]; }

    void grow_tree() {
        node(no_room).reached = node(0).reached = true;
        int reached = 1;
        for (int rank = 0; rank < count_; ++rank) {
            const auto [room, parent] = by_depth_[rank];
            node(room).parent = parent;
            node(room).depth = node(parent).depth + 1;
            // Which doors lead somewhere new cannot be predicted, so each is listed and only a new
            // one is kept.
            for (const Doorway door : rooms_[room].doors) {
                by_depth_[reached] = {door.leads_to, room};
                reached += std::exchange(node(door.leads_to).reached, true) ? 0 : 1;
            }
        }
        for (int rank = count_ - 1; rank > 0; --rank) {
            const TreeNode& room = node(by_depth_[rank].room);
            node(room.parent).branch_size += room.branch_size;
        }
    }

    /// Walks from the boss to the start, closing each lock around its share of the rooms.
    void choose_gates(int boss, int locks) {
        int lock = locks;
        for (int room = boss; room != no_room; room = node(room).parent) {
            TreeNode& here = node(room);
            here.on_way_to_boss = true;
            if (lock == 0) continue;
            const bool share_filled =
                (node(here.parent).branch_size - 2) * locks > count_ * (locks - lock);
            if (room == boss || here.depth == lock || share_filled) {
                here.zone = static_cast<KeyNumber>(lock--);
            }
        }
    }

    void lock_doors() {
        for (int index = 0; index < count_; ++index) {
            const KeyNumber zone = node(index).zone;
            rooms_[index].treasure = !node(index).on_way_to_boss;
            node(no_room).zone = zone;
            for (Doorway& door : rooms_[index].doors) {
                const KeyNumber beyond = node(door.leads_to).zone;
                door.lock =
                    static_cast<KeyNumber>((beyond != zone ? 1 : 0) * std::max(zone, beyond));
            }
        }
    }

    /// Each key goes to the deepest room of its zone that is off the way to the boss, if any is.
    void place_keys(int locks) {
        std::array<std::array<int, 2>, max_locks + 1> deepest;
        std::fill_n(deepest.begin(), locks + 1, std::array{no_room, no_room});
        for (int rank = 0; rank < count_; ++rank) {
            const TreeNode& room = node(by_depth_[rank].room);
            deepest[room.zone][room.on_way_to_boss ? 1 : 0] = by_depth_[rank].room;
        }
        for (int zone = 0; zone < locks; ++zone) {
            const auto [off_way, on_way] = deepest[zone];
            Room& room = rooms_[off_way != no_room ? off_way : on_way];
            room.key = static_cast<KeyNumber>(zone + 1);
            room.treasure = false;
        }
    }

    std::span<Room> rooms_;
    int count_;
    TreeNode* first_node_;
    /// Nearest the start first. grow_tree writes one past the last.
    std::span<Arrival> by_depth_;
};

} // namespace

void plan_locks(std::span<Room> rooms, int locks) {
    // For a small floor, allocating these would be a good part of all the work.
    constexpr std::size_t few = 16;
    if (rooms.size() < few) {
        std::array<TreeNode, few> nodes;
        std::array<Arrival, few> by_depth;
        return LockPlanner{rooms, nodes, by_depth}.plan(locks);
    }
    std::vector<TreeNode> nodes(rooms.size() + 1);
    std::vector<Arrival> by_depth(rooms.size() + 1);
    LockPlanner{rooms, nodes, by_depth}.plan(locks);
}

} // namespace burrowbound
