#pragma once

#include "sheets/sheet_spec.hpp"
#include "sim/dungeon/state.hpp"

/// The sheets of the tiles that only floors with a tool have.
namespace burrowbound::dungeon {

inline constexpr SheetSpec fixture_sheet{"dungeon_fixtures.png", tile_size, tile_size, 12, 5};
inline constexpr SheetSpec landmark_sheet{"dungeon_landmarks.png", 24, 32, 11, 1};

/// Cells of fixture_sheet. Those before Ice are in the row of the floor's look.
enum class Fixture : std::uint8_t {
    Stake,
    Rails,
    RailsDown,
    Earth,
    Dug,
    Rock,
    Rubble,
    Paving,
    /// One for each side.
    MouseHole,
    /// Two of them.
    Ice = 36,
    Puddle = 38,
    Post,
    /// Red, then blue.
    Crystal,
    /// Up, then down.
    RedWall = 42,
    BlueWall = 44,
    SunkBlueWall,
    Lamp,
    Plate,
    Chain,
    Seal,
    /// Across a door at the top or bottom, then at a side.
    Bar,
    Riddle = 52,
};

constexpr int fixture_cell(Fixture first, int look, int frame = 0) {
    return static_cast<int>(first) + frame +
           (first < Fixture::Ice ? look * fixture_sheet.columns : 0);
}

/// How a map shows each of these tiles, as it is first found.
inline constexpr auto fixture_pictures = std::to_array<std::pair<Tile, Fixture>>({
    {Tile::Fence, Fixture::Stake},
    {Tile::Earth, Fixture::Earth},
    {Tile::Rock, Fixture::Rock},
    {Tile::Paving, Fixture::Paving},
    {Tile::Ice, Fixture::Ice},
    {Tile::Post, Fixture::Post},
    {Tile::Crystal, Fixture::Crystal},
    {Tile::RedWall, Fixture::RedWall},
    {Tile::BlueWall, Fixture::SunkBlueWall},
    {Tile::Lamp, Fixture::Lamp},
    {Tile::Plate, Fixture::Plate},
});

/// Cells of landmark_sheet, after the landmarks.
inline constexpr int landmark_kinds = 6;
enum class Monument : std::uint8_t {
    Shrine = landmark_kinds,
    SpentShrine,
    CageBack,
    Cage,
    OpenCage
};

/// What a cell of either sheet is a picture of. Nothing for one that only adorns another.
inline std::optional<Tile> fixture_shown_by(const SheetSpec& sheet, int cell) {
    if (&sheet == &landmark_sheet) {
        if (cell < landmark_kinds) return Tile::Landmark;
        return cell < static_cast<int>(Monument::CageBack) ? Tile::Shrine : Tile::Cage;
    }
    constexpr int shared = static_cast<int>(Fixture::Ice);
    const auto shown = static_cast<Fixture>(cell < shared ? cell % fixture_sheet.columns : cell);
    if (shown <= Fixture::RailsDown) return Tile::Fence;
    if (shown == Fixture::BlueWall) return Tile::BlueWall;
    for (const auto& [tile, picture] : fixture_pictures) {
        if (picture == shown) return tile;
    }
    return std::nullopt;
}

/// The start and the crossings have landmarks, and take the kinds in turn.
inline std::optional<int> landmark_of(const Dungeon& dungeon, int room_index) {
    if (room_index != 0 && dungeon.rooms[room_index].role != RoomRole::Crossing)
        return std::nullopt;
    const auto earlier =
        std::ranges::count(dungeon.rooms.begin(), dungeon.rooms.begin() + room_index + 1,
                           RoomRole::Crossing, &Room::role);
    const int first = Rng::stream(dungeon.seed.value(), Stream::Cosmetics).below(landmark_kinds);
    return (first + 2 * dungeon.stage + static_cast<int>(earlier)) % landmark_kinds;
}

} // namespace burrowbound::dungeon
