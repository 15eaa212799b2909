#pragma once

#include "sim/dungeon/state.hpp"

#include <memory>
#include <vector>

namespace burrowbound::dungeon {

/// The rooms that the hero has left, as a tree of fixed depth whose nodes are shared between
/// copies. Copying, finding and storing cost the same however many rooms there are.
class RoomStore {
public:
    /// Null for a room that has never been left.
    const RoomState* find(int index) const;
    void store(const RoomState& room);
    /// In order of index.
    std::vector<RoomState> all() const;
    int size() const { return size_; }
    /// Depends on the rooms held, not on the order in which they came.
    std::uint64_t hash() const { return hash_; }

private:
    std::shared_ptr<const void> root_;
    int size_ = 0;
    std::uint64_t hash_ = 0;
};

} // namespace burrowbound::dungeon
