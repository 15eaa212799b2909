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
    friend bool operator==(const Stash&, const Stash&) = default;
};

/// Where an enemy starts.
struct Post {
    static constexpr int last_wave = 9;
    static constexpr int most_coins = 20;

    const EnemyKind* kind = nullptr;
    Point position;
    /// It comes when those of earlier waves have fallen.
    int wave = 0;
    bool elite = false;
    int coins = 0;

    friend bool operator==(const Post&, const Post&) = default;
};

/// A boss is two tiles across, and stands on the tile's top left corner.
constexpr Post post_on(const EnemyKind& kind, Point tile) {
    return {&kind, kind.boss() ? tile * tile_span : centre_of(tile)};
}

using Pots = FixedVector<Stash, 16>;
using Posts = FixedVector<Post, 12>;
using Lying = FixedVector<Pickup, 8>;

/// A room as the hero first finds it.
struct Interior {
    /// The name of the layout in its pack.
    std::string_view layout;
    std::array<std::array<Tile, room_columns>, room_rows> tiles{};
    Puzzle puzzle = Puzzle::InTheOpen;
    std::optional<Point> switch_tile;
    std::optional<Point> block_tile;
    /// Holds the room's key, unless that is among the pickups, and otherwise treasure.
    std::optional<Point> chest_tile;
    Pots pots;
    Posts enemies;
    Lying pickups;

    /// Beyond the room, the nearest tile of its rim.
    Tile tile(Point at) const {
        return tiles[std::clamp(at.y, 0, room_rows - 1)][std::clamp(at.x, 0, room_columns - 1)];
    }
    bool keeps_key_in_chest() const {
        return chest_tile && std::ranges::count(pickups, items::key, &Pickup::item) == 0;
    }
    friend bool operator==(const Interior&, const Interior&) = default;
};

/// Walls and doors round an empty floor.
Interior bare_interior(const Room& room);

/// The marks of layouts and of a room's rows in a file. Any other mark stands on plain floor.
Tile tile_drawn_as(char mark);
char mark_of(Tile tile);

} // namespace burrowbound::dungeon
