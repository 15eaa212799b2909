#pragma once

#include "base/fixed_vector.hpp"
#include "sim/dungeon/actors.hpp"

#include <burrowbound/dungeon.hpp>

#include <optional>
#include <string_view>

namespace burrowbound::dungeon {

/// Water is shallow: it slows whoever wades through. Only the room's rim is Wall or Door.
enum class Tile : std::uint8_t { Floor, Wall, Door, Block, Torch, Pit, Water, Spikes };

/// How the switch that opens the doors is reached.
enum class Puzzle : std::uint8_t {
    InTheOpen,
    UnderPot,
    /// It appears when the last enemy falls.
    ClearRoom,
    /// It stays down only under the pushable block.
    PushBlock,
    /// There is no switch: the doors open when the boss falls.
    Boss,
};

/// Something that lies on a tile, or inside the pot on it.
struct Stash {
    Point tile;
    const Item* item = nullptr;

    BURROWBOUND_FIELDS(tile, item)
};

using Pots = FixedVector<Stash, 16>;
using Enemies = FixedVector<Enemy, 12>;
using Pickups = FixedVector<Pickup, 16>;

/// A room as the hero first finds it.
struct Interior {
    /// The name of the layout in its pack.
    std::string_view layout;
    std::array<std::array<Tile, room_columns>, room_rows> tiles{};
    Puzzle puzzle = Puzzle::InTheOpen;
    std::optional<Point> switch_tile;
    std::optional<Point> block_tile;
    /// Holds the room's key if it has one, and otherwise treasure.
    std::optional<Point> chest_tile;
    Pots pots;
    Enemies enemies;
    Pickups pickups;

    /// Beyond the room, the nearest tile of its rim.
    Tile tile(Point at) const {
        return tiles[std::clamp(at.y, 0, room_rows - 1)][std::clamp(at.x, 0, room_columns - 1)];
    }
};

/// Depends on the dungeon alone, and costs the same whatever its size.
Interior interior_of(const Dungeon& dungeon, int room_index);

} // namespace burrowbound::dungeon
