#pragma once

#include <burrowbound/grid.hpp>
#include <burrowbound/pack.hpp>
#include <burrowbound/seed.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace burrowbound {

/// Key n opens every lock n and is never used up. 0 means none.
using KeyNumber = std::uint8_t;
inline constexpr int max_locks = 63;

inline constexpr int no_room = -1;

/// What keeps one side of a door shut, besides a lock. The other side of all three is Plain.
enum class DoorKind : std::uint8_t {
    Plain,
    /// Opens when its room's puzzle is solved.
    Sealed,
    /// A shortcut's lower end: it opens for good once the hero has come through it.
    Barred,
    /// Looks like a wall until the hero burrows or bombs at its foot.
    Hidden,
};

struct Doorway {
    /// Index in Dungeon::rooms of the room beyond, or no_room for a wall.
    int leads_to = no_room;
    KeyNumber lock = 0;
    DoorKind kind = DoorKind::Plain;

    explicit operator bool() const { return leads_to != no_room; }
    friend bool operator==(Doorway, Doorway) = default;
};

struct Room {
    Point cell;
    std::array<Doorway, 4> doors{};
    KeyNumber key = 0;
    bool boss = false;
    /// Off the shortest way to the boss and without a key, so it holds a reward instead.
    bool treasure = false;
    /// Start and Boss are never set here: they follow from the room's place and from `boss`.
    RoomRole role = RoomRole::Room;

    const Doorway& door(Side side) const { return doors[index_of(side)]; }
    Doorway& door(Side side) { return doors[index_of(side)]; }
    friend bool operator==(const Room&, const Room&) = default;
};

namespace dungeon {
struct Written;
}

/// A pointer that compares by what it points to, even where that type is only declared.
template <class T>
class SharedValue : public std::shared_ptr<const T> {
public:
    SharedValue() = default;
    SharedValue(std::shared_ptr<const T> value)
        : std::shared_ptr<const T>{std::move(value)},
          equal_{[](const T& a, const T& b) { return a == b; }} {}

    friend bool operator==(const SharedValue& a, const SharedValue& b) {
        return a.get() == b.get() || (a && b && a.equal_(*a, *b));
    }

private:
    bool (*equal_)(const T&, const T&) = nullptr;
};

struct Dungeon {
    Seed seed;
    /// Which of the pack's floors it is, from 1.
    int stage = 1;
    /// The side of the square grid.
    int grid = 0;
    /// In build order. Play starts in the first.
    std::vector<Room> rooms;
    /// Where its rooms' insides and its enemies come from.
    Pack pack;
    /// The insides and rules that a file gave in place of the pack's, or null.
    SharedValue<dungeon::Written> written;

    /// A written floor may have a higher number than the pack's last, and then borrows from that.
    const FloorDesign& design() const { return pack.floor(std::min(stage, pack.floor_count())); }
    Point start() const { return rooms.front().cell; }
    friend bool operator==(const Dungeon&, const Dungeon&) = default;
};

/// The shortest ways from the start to each room, leaving shortcuts aside.
class RoomTree {
public:
    explicit RoomTree(const Dungeon& dungeon);

    int size() const { return static_cast<int>(nodes_.size()); }
    /// no_room for a dungeon without one.
    int boss() const { return boss_; }
    /// no_room for the start, and for a room that cannot be reached.
    int parent(int room) const { return nodes_[room].parent; }
    /// The door to the parent.
    Side way_back(int room) const { return nodes_[room].way_back; }
    int depth(int room) const { return nodes_[room].depth; }
    /// How many rooms are reached through this one.
    int beyond(int room) const { return nodes_[room].beyond; }

    /// Whether the way to `room` passes through `from`, or ends there.
    bool leads_to(int from, int room) const;
    bool on_main_way(int room) const { return leads_to(room, boss_); }
    /// Where the ways to two rooms part.
    int fork_of(int a, int b) const;
    int distance(int a, int b) const { return depth(a) + depth(b) - 2 * depth(fork_of(a, b)); }

private:
    struct Node {
        int parent = no_room;
        int depth = 0;
        int beyond = 0;
        Side way_back = Side::Down;
    };

    std::vector<Node> nodes_;
    int boss_ = no_room;
};

} // namespace burrowbound
