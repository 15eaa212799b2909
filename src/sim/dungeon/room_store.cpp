#include "sim/dungeon/room_store.hpp"

namespace burrowbound::dungeon {
namespace {

constexpr int branch_bits = 4;
constexpr int branch_count = 1 << branch_bits;
/// Enough for 2^20 rooms.
constexpr int tree_depth = 5;

using Link = std::shared_ptr<const void>;
/// The children are rooms at the last level, and more branches above it.
using Branch = std::array<Link, branch_count>;

int child_slot(int index, int level) {
    return index >> ((level - 1) * branch_bits) & (branch_count - 1);
}

Link with_room(const Link& node, int level, const RoomState& room) {
    if (level == 0) return std::make_shared<const RoomState>(room);
    auto copy = node ? std::make_shared<Branch>(*static_cast<const Branch*>(node.get()))
                     : std::make_shared<Branch>();
    Link& child = (*copy)[child_slot(room.index, level)];
    child = with_room(child, level - 1, room);
    return copy;
}

void collect_rooms(const void* node, int level, std::vector<RoomState>& rooms) {
    if (node == nullptr) return;
    if (level == 0) return rooms.push_back(*static_cast<const RoomState*>(node));
    for (const Link& child : *static_cast<const Branch*>(node)) {
        collect_rooms(child.get(), level - 1, rooms);
    }
}

} // namespace

const RoomState* RoomStore::find(int index) const {
    const void* node = root_.get();
    for (int level = tree_depth; level > 0 && node != nullptr; --level) {
        node = (*static_cast<const Branch*>(node))[child_slot(index, level)].get();
    }
    return static_cast<const RoomState*>(node);
}

void RoomStore::store(const RoomState& room) {
    if (const RoomState* old = find(room.index)) {
        hash_ -= hash_fields(*old);
    } else {
        ++size_;
    }
    hash_ += hash_fields(room);
    root_ = with_room(root_, tree_depth, room);
}

std::vector<RoomState> RoomStore::all() const {
    std::vector<RoomState> rooms;
    rooms.reserve(size_);
    collect_rooms(root_.get(), tree_depth, rooms);
    return rooms;
}

} // namespace burrowbound::dungeon
