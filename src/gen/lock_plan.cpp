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

class LockPlanner {
public:
    /// Both lists are longer than `rooms` by one at least.
    LockPlanner(std::span<Room> rooms, std::span<TreeNode> tree, std::span<RoomNote> notes)
        : rooms_{rooms}, count_{static_cast<int>(rooms.size())}, tree_{tree}, notes_{notes} {}

    void plan(int wanted_locks) {
        grow_tree();
        rooms_[tree_[count_ - 1].room].boss = true;
        place_keys(choose_gates(wanted_locks));
        for (int index = 0; index < count_; ++index) {
            rooms_[index].treasure = rooms_[index].key == 0 && !note(index).on_way_to_boss;
            lock_doors(index);
        }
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

    /// Hands each zone down its branch. Its key goes to its deepest room that is off the way to
    /// the boss, if any is.
    void place_keys(int locks) {
        std::array<std::array<int, 2>, max_locks + 1> deepest;
        std::fill_n(deepest.begin(), locks + 1, std::array{no_room, no_room});
        for (const TreeNode& node : tree_.first(count_)) {
            KeyNumber& zone = note(node.room).zone;
            zone = std::max(zone, note(tree_[node.parent].room).zone);
            deepest[zone][note(node.room).on_way_to_boss ? 1 : 0] = node.room;
        }
        for (int zone = 0; zone < locks; ++zone) {
            const auto [off_way, on_way] = deepest[zone];
            rooms_[off_way != no_room ? off_way : on_way].key = static_cast<KeyNumber>(zone + 1);
        }
    }

    /// Those between two zones. Every door is the upper or the left one of some room.
    void lock_doors(int room) {
        const KeyNumber zone = note(no_room).zone = note(room).zone;
        for (const Side side : {Side::Up, Side::Left}) {
            Doorway& door = rooms_[room].door(side);
            const KeyNumber beyond = note(door.leads_to).zone;
            if (beyond == zone) continue;
            door.lock = std::max(zone, beyond);
            rooms_[door.leads_to].door(opposite(side)).lock = door.lock;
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
