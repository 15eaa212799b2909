#include "gen/lock_plan.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

/// A room's place in the tree of shortest ways from the start.
struct TreeNode {
    int parent = no_room;
    int depth = -1;
    int branch_size = 1;
    /// How many locks lie between the start and this room.
    KeyNumber zone = 0;
    bool on_way_to_boss = false;
};

class LockPlanner {
public:
    explicit LockPlanner(std::span<Room> rooms)
        : rooms_{rooms}, count_{static_cast<int>(rooms.size())} {}

    void plan(int locks) {
        grow_tree();
        const int boss = by_depth_[count_ - 1];
        rooms_[boss].boss = true;
        locks = std::min(locks, node(boss).depth);
        choose_gates(boss, locks);
        for (int rank = 1; rank < count_; ++rank) {
            TreeNode& room = node(by_depth_[rank]);
            room.zone = std::max(room.zone, node(room.parent).zone);
        }
        lock_doors();
        place_keys(locks);
    }

private:
    /// no_room has a node too, which counts as reached, so that a wall needs no test of its own.
    TreeNode& node(int room) { return nodes_[room + 1]; }

    void grow_tree() {
        node(no_room).depth = node(0).depth = 0;
        int reached = 1;
        for (int rank = 0; rank < count_; ++rank) {
            const int room = by_depth_[rank];
            const int first_child = reached;
            for (const Doorway door : rooms_[room].doors) {
                by_depth_[reached] = door.leads_to;
                reached += node(door.leads_to).depth < 0 ? 1 : 0;
            }
            for (int child = first_child; child < reached; ++child) {
                node(by_depth_[child]).parent = room;
                node(by_depth_[child]).depth = node(room).depth + 1;
            }
        }
        for (int rank = count_ - 1; rank > 0; --rank) {
            const TreeNode& room = node(by_depth_[rank]);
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
            const TreeNode& room = node(by_depth_[rank]);
            deepest[room.zone][room.on_way_to_boss ? 1 : 0] = by_depth_[rank];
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
    std::vector<TreeNode> nodes_ = std::vector<TreeNode>(count_ + 1);
    /// Room indices, nearest the start first. grow_tree writes one past the last.
    std::vector<int> by_depth_ = std::vector<int>(count_ + 1);
};

} // namespace

void plan_locks(std::span<Room> rooms, int locks) { LockPlanner{rooms}.plan(locks); }

} // namespace burrowbound
