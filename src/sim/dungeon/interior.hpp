#pragma once

#include "base/fixed_vector.hpp"
#include "sim/dungeon/actors.hpp"

#include <burrowbound/dungeon.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace burrowbound::dungeon {

enum class Tile : std::uint8_t {
    Floor,
    /// The room's rim, and what a shaped room lacks.
    Wall,
    Door,
    Block,
    Torch,
    Pit,
    /// Shallow: it slows whoever wades through.
    Water,
    Spikes,
    /// Shots fly over it, and the hero burrows under it.
    Fence,
    /// Loose, so that burrowing through it turns up what is buried there.
    Earth,
    /// Carries the hero on until something is in the way. It melts when the room is solved.
    Ice,
    /// Cracked, so that a bomb breaks it.
    Rock,
    /// The vine pulls the hero to it.
    Post,
    /// Struck, it swaps the walls of two colours. Red is up at first, and both sink for good when
    /// the room is solved.
    Crystal,
    RedWall,
    BlueWall,
    /// An unlit torch, which a blow sets alight.
    Lamp,
    /// In a room that has any, blocks slide only on paving and plates.
    Paving,
    Plate,
    Shrine,
    Cage,
    Landmark,
};

/// What opens the doors. Up to Fight, they shut behind the hero.
enum class Puzzle : std::uint8_t {
    InTheOpen,
    UnderPot,
    /// It appears when the last enemy falls.
    ClearRoom,
    /// It stays down only under the pushable block.
    PushBlock,
    /// There is no switch: the doors open when the boss falls.
    Boss,
    /// They open when the last enemy falls.
    Fight,
    /// They never shut.
    Open,
    /// The switch lies amid ice.
    Ice,
    /// Both blocks must be on plates.
    TwoBlocks,
    /// All the lamps must burn at once.
    Torches,
    /// The switch lies beyond walls that crystals swap.
    Crystals,
    /// A block must go to its plate, among fences that stop it but not the hero.
    Fences,
    /// The switch is out of reach without a tool.
    Tool,
};

constexpr bool shuts_in(Puzzle puzzle) { return puzzle <= Puzzle::Fight; }
/// One that the solver knows, and that starts afresh whenever the hero comes in.
constexpr bool needs_thought(Puzzle puzzle) { return puzzle >= Puzzle::Ice; }

/// Something that lies on a tile, inside the pot on it or buried in it.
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
using Buried = FixedVector<Stash, 8>;
using Lying = FixedVector<Pickup, 8>;

inline TileSet tiles_of(const Pots& pots) {
    TileSet tiles;
    for (const Stash& pot : pots) tiles.add(pot.tile);
    return tiles;
}

/// A room as the hero first finds it.
struct Interior {
    static constexpr int most_lamps = 6;
    static constexpr int most_paving = 48;
    static constexpr int longest_fuse = 1'200;

    /// The name of the layout in its pack.
    std::string_view layout;
    std::array<std::array<Tile, room_columns>, room_rows> tiles{};
    Puzzle puzzle = Puzzle::InTheOpen;
    std::optional<Point> switch_tile;
    std::optional<Point> block_tile;
    std::optional<Point> second_block_tile;
    /// Holds the room's key, unless that is among the pickups, and otherwise treasure.
    std::optional<Point> chest_tile;
    /// That treasure. Without an item, it follows the order in which chests are opened.
    Pickup treasure;
    /// How long after the first lamp is lit they all go out.
    int fuse_ticks = 0;
    Buried buried;
    Pots pots;
    Posts enemies;
    Lying pickups;

    /// Beyond the room, the nearest tile of its rim.
    Tile tile(Point at) const {
        return tiles[std::clamp(at.y, 0, room_rows - 1)][std::clamp(at.x, 0, room_columns - 1)];
    }
    void set(Point at, Tile kind) { tiles[at.y][at.x] = kind; }
    /// Within the walls.
    TileSet all(Tile kind) const;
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
/// The terrain inside the walls, in those marks.
std::vector<std::string> rows_of(const Interior& interior);

} // namespace burrowbound::dungeon
