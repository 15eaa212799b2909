#pragma once

#include "sheets/sheet_spec.hpp"

#include <burrowbound/game_level.hpp>

#include <algorithm>
#include <optional>

/// Which cell of which sheet each part of a level is drawn with. Each sheet's source in
/// assets/source/sprites gives its layout.
namespace burrowbound::platformer {

#define BURROWBOUND_PICTURE(type, name, characters, other, picture) picture,
inline constexpr std::array structure_rows{BURROWBOUND_TILES(BURROWBOUND_PICTURE)};
inline constexpr std::array object_icons{BURROWBOUND_OBJECTS(BURROWBOUND_PICTURE)};
#undef BURROWBOUND_PICTURE
inline constexpr int enemy_rows =
    static_cast<int>(std::array{BURROWBOUND_ENTITIES(BURROWBOUND_PART_NAME)}.size());

/// The tile and topper sheets hold one set of cells per style, side by side.
inline constexpr int set_columns = 5;
inline constexpr int set_rows = 4;

inline constexpr SheetSpec tile_sheet{"tiles.png", 16, 16, set_columns* Theme::tilesets, set_rows};
inline constexpr SheetSpec topper_sheet{"toppers.png", 16, 16, set_columns* Theme::toppersets,
                                        set_rows};
/// All terrain other than ground.
inline constexpr SheetSpec structure_sheet{"structures.png", 16, 16, 4, 10};
/// The adventure's terrain, and in the last row its objects.
inline constexpr SheetSpec mechanic_sheet{
    "level_mechanics.png", 16, 16, 16, std::ranges::max(structure_rows) + 2 - structure_sheet.rows};
inline constexpr SheetSpec object_sheet{"level_objects.png", 16, 16, 8, 4};
/// Between them one row per EntityType, facing left.
inline constexpr SheetSpec enemy_sheet{"level_enemies.png", 16, 16, 8, 6};
inline constexpr SheetSpec biome_enemy_sheet{"biome_enemies.png", 24, 24, 8,
                                             enemy_rows - enemy_sheet.rows};
/// One row per topperset.
inline constexpr SheetSpec bush_sheet{"bushes.png", 24, 32, 3, Theme::toppersets};
/// The flag, the checkpoint's lantern and the shield's bubble.
inline constexpr SheetSpec prop_sheet{"level_props.png", 32, 32, 4, 3};

/// The deep's tileset and topperset, which no seed of the classic games can draw.
inline constexpr SheetSpec deep_tile_sheet{"deep_tiles.png", 16, 16, set_columns, set_rows};
inline constexpr SheetSpec deep_topper_sheet{"deep_toppers.png", 16, 16, set_columns, set_rows};
/// The far wall and the pillars of a cave, and the wall of a tower.
inline constexpr SheetSpec interior_sheet{"level_interiors.png", 128, 128, 3, 1};
/// What hangs from the roofs of caves and towers: a column for each kind.
inline constexpr SheetSpec hanging_sheet{"level_hangings.png", 16, 32, 7, 3};
/// Two frames of the collapse's edge, its rubble, a falling stone, and a lantern's glow.
inline constexpr SheetSpec collapse_sheet{"collapse.png", 32, 32, 5, 1};
inline constexpr int rubble_cell = 2, falling_stone_cell = 3, glow_cell = 4;

/// A backdrop's sky, sun and layers share one picture.
constexpr SheetSpec backdrop_sheet(int backdrop) {
    constexpr std::array<std::string_view, Theme::backdrops> files{
        "backdrop_meadow.png", "backdrop_snow.png",   "backdrop_candy.png",
        "backdrop_desert.png", "backdrop_autumn.png", "backdrop_dusk.png"};
    return {files.at(backdrop), 320, 248};
}

struct SheetCell {
    /// One of the sheets above.
    const SheetSpec* sheet = nullptr;
    int column = 0;
    int row = 0;

    constexpr int number() const { return row * sheet->columns + column; }
    friend constexpr bool operator==(SheetCell, SheetCell) = default;
};

/// The lower layer: a cell of tile_sheet or structure_sheet, or nothing for sky.
std::optional<SheetCell> terrain_cell(const TileMap& tiles, Theme theme, Point cell);
/// What ground would look like in this cell, which is how a false wall is drawn in play.
SheetCell ground_cell(const TileMap& tiles, Theme theme, Point cell);
/// Ground that stands behind the open, with a rough edge on each side at which it ends.
SheetCell back_wall_cell(Theme theme, Point cell, bool ends_left, bool ends_right);
/// A cell of the row that a tile from Soil on has in mechanic_sheet.
constexpr SheetCell mechanic_cell(Tile kind, int column = 0) {
    return {&mechanic_sheet, column, structure_rows.at(index_of(kind)) - structure_sheet.rows};
}
/// The upper layer: a cell of topper_sheet. Overhangs and tufts lie in the cells around a topper.
std::optional<SheetCell> topper_cell(const TileMap& tiles, Theme theme, Point cell);
/// The terrain that a cell of any sheet stands for; Sky if it is not terrain.
Tile tile_shown_by(SheetCell cell);

inline constexpr int golden_carrot_frames = 4;

/// The cells of object_sheet that are drawn by name. The frames of an animation follow.
enum class ObjectPicture : std::uint8_t {
    Block = object_icons[index_of(ObjectType::Block)],
    Coin = object_icons[index_of(ObjectType::Coin)],
    Key = object_icons[index_of(ObjectType::Key)],
    Lock = object_icons[index_of(ObjectType::Lock)],
    Spring = object_icons[index_of(ObjectType::Spring)],
    FlagIcon = object_icons[index_of(ObjectType::Flag)],
    PlainBlock = 3,
    UsedBlock,
    Gem = 12,
    Shield = 19,
    Star,
    Shot = 22,
    HeroMark = 28,
    KeyMark,
    LockMark,
    FlagMark,
    CarrotMark = 36,
    LitLanternMark,
    LanternMark,
};

constexpr SheetCell object_cell(ObjectPicture picture, int frame = 0) {
    const int number = static_cast<int>(picture) + frame;
    constexpr int cells = object_sheet.columns * object_sheet.rows;
    if (number >= cells) return {&mechanic_sheet, number - cells, mechanic_sheet.rows - 1};
    return {&object_sheet, number % object_sheet.columns, number / object_sheet.columns};
}

/// The columns of enemy_sheet. Calm and Attacking have two frames each.
enum class EnemyPose : std::uint8_t { Calm, Attacking = 2, Resting = 4, WindingUp, Defeated, Stem };

/// A still picture of one tile's size. Each type has its own, even those that play never shows.
constexpr SheetCell object_cell(ObjectType type, int frame = 0) {
    return object_cell(static_cast<ObjectPicture>(object_icons.at(index_of(type))), frame);
}
constexpr SheetCell entity_cell(EntityType type, EnemyPose pose = EnemyPose::Calm, int frame = 0) {
    const int column = static_cast<int>(pose) + frame;
    const int row = static_cast<int>(type);
    if (row < enemy_sheet.rows) return {&enemy_sheet, column, row};
    return {&biome_enemy_sheet, column, row - enemy_sheet.rows};
}

/// Ground, or something that fills its cell and leaves ground beside it no edge.
constexpr bool is_earthen(Tile kind) {
    return kind == Tile::Ground || kind == Tile::FalseWall || kind == Tile::Soil ||
           kind == Tile::Quicksand || kind == Tile::Jelly || kind == Tile::Ice;
}

/// A number below `bound` that is fixed for a cell and shows no pattern across cells.
int variation(Point cell, int bound);

} // namespace burrowbound::platformer
