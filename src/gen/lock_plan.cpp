#include "gen/lock_plan.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace burrowbound {
namespace {

/// A room in the tree of shortest ways, which is a list with the rooms nearest the start first.
struct TreeNode {
    int room = 0;
    /// Its place in that list.
    int parent = 0;
    int branch_size = 1;
};

/// What is noted about a room.
struct RoomNote {
    /// How many locks lie between the start and the room.
    KeyNumber zone = 0;
    bool reached = false;
    bool on_way_to_boss = false;
};

/// By zone: its deepest room off the way to the boss, and its deepest on it.
using Deepest = std::array<std::array<int, 2>, max_locks + 1>;

class LockPlanner {
public:
    /// Both lists are longer than `rooms` by one at least.
    LockPlanner(std::span<Room> rooms, std::span<TreeNode> tree, std::span<RoomNote> notes)
        : rooms_{rooms}, count_{static_cast<int>(rooms.size())}, tree_{tree}, notes_{notes} {}

    void plan(int wanted_locks) {
        grow_tree();
        rooms_[tree_[count_ - 1].room].boss = true;
        const int locks = choose_gates(wanted_locks);
        const Deepest deepest = hand_down_zones(locks);
        lock_doors();
        place_keys(deepest, locks);
    }

private:
    /// no_room has a note too, so that a wall needs no test of its own.
    RoomNote& note(int room) { return notes_[room - no_room]; }

    void grow_tree() {
        note(no_room).reached = note(0).reached = true;
        for (int place = 0, size = 1; place < count_; ++place) {
            // Which doors lead somewhere new cannot be predicted, so each is listed and only a new
            // one is kept.
            for (const Doorway& door : rooms_[tree_[place].room].doors) {
                const int beyond = door.leads_to;
                tree_[size].room = beyond;
                tree_[size].parent = place;
                size += std::exchange(note(beyond).reached, true) ? 0 : 1;
            }
        }
        for (int place = count_ - 1; place > 0; --place) {
            tree_[tree_[place].parent].branch_size += tree_[place].branch_size;
        }
    }

    /// Walks from the boss to the start, closing each lock around its share of the rooms. Returns
    /// how many locks the way had space for.
    int choose_gates(int wanted_locks) {
        const int boss = count_ - 1;
        int depth = 0;
        for (int place = boss; place != 0; place = tree_[place].parent) {
            note(tree_[place].room).on_way_to_boss = true;
            ++depth;
        }
        note(0).on_way_to_boss = true;

        const int locks = std::min(wanted_locks, depth);
        for (int place = boss, lock = locks; lock > 0; place = tree_[place].parent, --depth) {
            const int enclosed = tree_[tree_[place].parent].branch_size - 2;
            if (place == boss || depth == lock || enclosed * locks > count_ * (locks - lock)) {
                note(tree_[place].room).zone = static_cast<KeyNumber>(lock--);
            }
        }
        return locks;
    }

    Deepest hand_down_zones(int locks) {
        Deepest deepest;
        std::fill_n(deepest.begin(), locks + 1, std::array{no_room, no_room});
        for (const TreeNode& node : tree_.first(count_)) {
            RoomNote& here = note(node.room);
            here.zone = std::max(here.zone, note(tree_[node.parent].room).zone);
            deepest[here.zone][here.on_way_to_boss ? 1 : 0] = node.room;
        }
        return deepest;
    }

    /// Locks every door between two zones, and gives treasure to the rooms off the way.
    void lock_doors() {
        for (int index = 0; index < count_; ++index) {
            const KeyNumber zone = note(no_room).zone = note(index).zone;
            rooms_[index].treasure = !note(index).on_way_to_boss;
            for (Doorway& door : rooms_[index].doors) {
                const KeyNumber beyond = note(door.leads_to).zone;
                door.lock = static_cast<KeyNumber>(int{beyond != zone} * std::max(zone, beyond));
            }
        }
    }

    /// Each key goes to the deepest room of its zone that is off the way to the boss, if any is.
    void place_keys(const Deepest& deepest, int locks) {
        for (int zone = 0; zone < locks; ++zone) {
            const auto [off_way, on_way] = deepest[zone];
            Room& room = rooms_[off_way != no_room ? off_way : on_way];
            room.key = static_cast<KeyNumber>(zone + 1);
            room.treasure = false;
        }
    }

    std::span<Room> rooms_;
    int count_;
    /// grow_tree writes one past the last room.
    std::span<TreeNode> tree_;
    std::span<RoomNote> notes_;
};

} // namespace

void plan_locks(std::span<Room> rooms, int locks) {
    // For a small floor, allocating these would be a good part of all the work.
    constexpr std::size_t few = 16;
    if (rooms.size() < few) {
        std::array<TreeNode, few> tree;
        std::array<RoomNote, few> notes;
        return LockPlanner{rooms, tree, notes}.plan(locks);
    }
    std::vector<TreeNode> tree(rooms.size() + 1);
    std::vector<RoomNote> notes(rooms.size() + 1);
    LockPlanner{rooms, tree, notes}.plan(locks);
}

} // namespace burrowbound
