#pragma once

#include "base/shared_map.hpp"
#include "sim/dungeon/state.hpp"

#include <vector>

namespace burrowbound::dungeon {

/// The rooms that the hero has left. Copies share them.
class RoomStore {
public:
    /// Null for a room that has never been left.
    const RoomState* find(int index) const { return rooms_.find(index); }

    void store(const RoomState& room) {
        const RoomState* old = find(room.index);
        size_ += old ? 0 : 1;
        hash_ += hash_fields(room) - (old ? hash_fields(*old) : 0);
        rooms_.set(room.index, room);
    }

    /// In order of index.
    std::vector<RoomState> all() const {
        std::vector<RoomState> rooms;
        rooms_.for_each([&](int, const RoomState& room) { rooms.push_back(room); });
        return rooms;
    }

    int size() const { return size_; }
    /// Depends on the rooms held, not on the order in which they came.
    std::uint64_t hash() const { return hash_; }

private:
    SharedMap<RoomState> rooms_;
    int size_ = 0;
    std::uint64_t hash_ = 0;
};

} // namespace burrowbound::dungeon
