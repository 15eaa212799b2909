#pragma once

#include "sheets/sheet_spec.hpp"
#include "sim/dungeon/interior.hpp"

/// The dungeon's sheets, and which of their cells shows what. Cells are numbered in reading order.
namespace burrowbound::dungeon {

/// One for each floor, all laid out alike. No pixel is partly transparent.
inline constexpr std::array<SheetSpec, floor_look_names.size()> look_sheets{{
    {"dungeon_burrow.png", tile_size, tile_size, 16, 10},
    {"dungeon_crypt.png", tile_size, tile_size, 16, 10},
    {"dungeon_deep.png", tile_size, tile_size, 16, 10},
}};
inline constexpr SheetSpec props_sheet{"dungeon_props.png", tile_size, tile_size, 8, 8};
inline constexpr SheetSpec tools_sheet{"dungeon_tools.png", 16, 16, 11, 1};
inline constexpr int bomb_cell = 0, stem_cell = 2, tendril_cell = 4, flame_cell = 8;

/// Each is as tall as the definitions of its figures need.
const SheetSpec& enemy_sheet(FigureSheet sheet = FigureSheet::Classic);
const SheetSpec& boss_sheet(FigureSheet sheet = FigureSheet::Classic);
inline const SheetSpec& sheet_of(const EnemyKind& kind) {
    return kind.boss() ? boss_sheet(kind.art.sheet) : enemy_sheet(kind.art.sheet);
}
/// The row of the bosses' sheet that holds what lies flat on the floor.
inline constexpr int marks_row = 6;

constexpr int look_cell(int column, int row) { return row * look_sheets[0].columns + column; }

inline constexpr int no_cell = -1;
inline constexpr int floor_cell = look_cell(0, 6);
/// The next frames follow in the sheet: spikes down, rising and up, and four of water.
inline constexpr int spikes_cell = look_cell(10, 6);
inline constexpr int water_frames = 4;
inline constexpr int sconce_cell = look_cell(14, 6);

/// Drawn in this order. Every tile has a ground; a cover or a fixture may be no_cell.
enum class Layer : std::uint8_t { Ground, Cover, Fixture };
inline constexpr std::array all_layers{Layer::Ground, Layer::Cover, Layer::Fixture};

/// The cells of the floor's look sheet that make up a room, with its doors open.
struct RoomTiles {
    std::array<std::array<std::array<int, all_layers.size()>, room_columns>, room_rows> cells{};

    int cell(Layer layer, Point tile) const { return cells[tile.y][tile.x][index_of(layer)]; }
};

RoomTiles room_tiles(const Dungeon& dungeon, int room_index, const Interior& interior);

/// What a cell of a look's sheet is a picture of. Nothing for one that only adorns another.
std::optional<Tile> tile_shown_by(int cell);

/// Cells of props_sheet. Frames or variants follow the first. An item names its own.
enum class Prop : std::uint8_t {
    BrazierFlame = 0,
    SconceFlame = 4,
    Pot = 8,
    PushBlock,
    Chest,
    OpenChest,
    Switch,
    GlintingSwitch,
    PressedSwitch,
    Pointer,
    WholeHeart = 21,
    HalfHeart,
    EmptyHeart,
    Boomerang,
    Bone = 28,
    Rock = 32,
    SmallShadow = 34,
    Shadow,
    Ripple,
    Alert = 38,
    Star,
    Key,
    Sword = 47,
    Lock,
};

/// Ordinary keys take these designs in turn, and the boss's has the one after them.
inline constexpr int key_designs = 6;

/// The key to the boss's room, or 0 if it has no lock. This looks through all the rooms.
KeyNumber boss_key_of(const Dungeon& dungeon);

constexpr int key_design(int key, int boss_key) {
    return key == boss_key ? key_designs : (key - 1) % key_designs;
}

/// In props_sheet.
int cell_of(const Pickup& pickup, KeyNumber boss_key);

/// The smallest rectangle of grid cells that holds every room.
Rect bounds_of(const Dungeon& dungeon);

} // namespace burrowbound::dungeon
