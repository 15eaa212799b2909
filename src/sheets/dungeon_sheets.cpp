#include "sheets/dungeon_sheets.hpp"

#include "sim/dungeon/tuning.hpp"

#include <burrowbound/rng.hpp>

namespace burrowbound::dungeon {
namespace {

constexpr int plain_floors = 4;
constexpr int littered_floors = 6;
constexpr int hangings = 4;
constexpr Rect seal_tiles{8, 3, 4, 4};

/// Walls and arches are drawn in the sheet as small rooms, this many cells a side.
constexpr int ring_side = 6;

constexpr int ring_place(int place, int extent, int along) {
    return place == 0 ? 0 : place == extent - 1 ? ring_side - 1 : 1 + along % (ring_side - 2);
}

class RoomPicker {
public:
    RoomPicker(const Dungeon& dungeon, int room_index, const Interior& interior)
        : room_{dungeon.rooms[room_index]}, interior_{interior},
          rng_{Rng::stream(dungeon.seed.value(), Stream::Cosmetics, dungeon.stage)
                   .branch(room_index)},
          sealed_{(room_index == 0 || room_.boss || room_.role == RoomRole::Miniboss) &&
                  seal_fits()} {}

    int ground(Point tile) const {
        const bool under_bank = kind(tile + offset(Side::Up)) != kind(tile);
        switch (kind(tile)) {
        case Tile::Wall:
            if (room_floor.contains(tile))
                return look_cell(ring_place(tile.x, room_columns, tile.x), 0);
            return look_cell(ring_place(tile.x, room_columns, tile.x + roll({0, tile.y}, 4)),
                             ring_place(tile.y, room_rows, tile.y + roll({tile.x, 0}, 4)));
        case Tile::Door: return look_cell(10 + static_cast<int>(arch_over(tile).value()), 8);
        case Tile::Water: return look_cell(under_bank ? water_frames : 0, 8);
        case Tile::Pit:
            if (under_bank) return look_cell(9, 8);
            return roll(tile, 5) < 2 ? look_cell(10 + roll(tile, 2, 1), 9) : look_cell(8, 8);
        case Tile::Spikes: return spikes_cell;
        default: break;
        }
        const bool littered = kind(tile) == Tile::Floor && roll(tile, 9) == 0 && cover(tile) < 0;
        return look_cell(littered ? plain_floors + roll(tile, littered_floors, 1)
                                  : roll(tile, plain_floors, 1),
                         6);
    }

    int cover(Point tile) const {
        if (kind(tile) == Tile::Water || kind(tile) == Tile::Pit) return rim(tile);
        if (!room_floor.contains(tile) || kind(tile) == Tile::Spikes || kind(tile) == Tile::Wall)
            return no_cell;
        if (sealed_ && seal_tiles.contains(tile)) {
            return look_cell(1 + tile.x - seal_tiles.x, 1 + tile.y - seal_tiles.y);
        }
        int corners = 0;
        for (int corner = 0; corner < 4; ++corner) {
            if (overgrown(tile + Point{corner % 2, corner / 2})) corners |= 1 << corner;
        }
        if (corners == 15 && roll(tile, 5, 8) < 2) return look_cell(roll(tile, 4, 9), 9);
        if (corners != 0) return look_cell(12 + corners % 4, corners / 4);
        const bool at_wall_foot =
            kind(tile + offset(Side::Up)) == Tile::Wall && !arch_over({tile.x, 0});
        return at_wall_foot && roll(tile, 5, 8) < 2 ? look_cell(4 + roll(tile, 4, 9), 9) : no_cell;
    }

    int fixture(Point tile) const {
        // In a puzzle, an unusual block would be taken for a part of it.
        const bool unusual = roll(tile, 4, 2) == 0 && !needs_thought(interior_.puzzle);
        if (kind(tile) == Tile::Block) return look_cell(unusual ? 15 : 14, 8);
        if (kind(tile) == Tile::Torch) return look_cell(13, 6);
        if (arch_over(tile)) {
            const Point along = tile - seal_tiles.corner();
            return look_cell(ring_side + ring_place(tile.x, room_columns, along.x),
                             ring_place(tile.y, room_rows, along.y));
        }
        if (tile.y != 0) return no_cell;
        const int from_corner = std::min(tile.x, room_columns - 1 - tile.x);
        const Tile below = kind(tile + offset(Side::Down));
        if (below == Tile::Torch || below == Tile::Wall) return no_cell;
        if (from_corner == 6) return sconce_cell;
        const bool hung =
            (from_corner == 2 || from_corner == 4 || from_corner == 8) && roll(tile, 3, 2) != 0;
        return hung ? look_cell(12 + roll(tile, hangings, 3), 4) : no_cell;
    }

private:
    Tile kind(Point tile) const { return interior_.tile(tile); }

    int roll(Point at, int bound, int purpose = 0) const {
        return rng_.branch((purpose * 32 + at.y) * 32 + at.x).below(bound);
    }

    bool seal_fits() const {
        for (int i = 0; i < seal_tiles.width * seal_tiles.height; ++i) {
            const Point within{i % seal_tiles.width, i / seal_tiles.width};
            if (kind(seal_tiles.corner() + within) != Tile::Floor) return false;
        }
        return true;
    }

    /// An arch stands on its door's tiles and on the wall to either side.
    std::optional<Side> arch_over(Point tile) const {
        if (room_floor.contains(tile)) return std::nullopt;
        for (const Side side : all_sides) {
            const Rect door = door_tiles(side);
            if (kind(door.corner()) == Tile::Door && door.grown(1).contains(tile)) return side;
        }
        return std::nullopt;
    }

    int rim(Point tile) const {
        int sides = 0;
        for (const Side side : all_sides) {
            if (kind(tile + offset(side)) != kind(tile)) sides |= 1 << index_of(side);
        }
        if (sides != 0) return look_cell(sides, 7);
        const bool afloat = kind(tile) == Tile::Water && roll(tile, 3, 8) == 0;
        return afloat ? look_cell(8 + roll(tile, 2, 9), 9) : no_cell;
    }

    /// Growth spreads from a few spots by the walls, which keeps the middle quiet for the fight.
    bool overgrown(Point corner) const {
        constexpr std::array<Point, 8> spots{
            {{0, 0}, {5, -1}, {12, -1}, {17, 0}, {0, 7}, {5, 8}, {12, 8}, {17, 7}}};
        if (sealed_ && seal_tiles.grown(1).contains(corner)) return false;
        return std::ranges::any_of(spots, [&](Point spot) {
            const Point from = corner - spot - Point{roll(spot, 4, 4), roll(spot, 4, 5)};
            const int reach = roll(spot, 17, 6) - 3;
            return from.x * from.x + 2 * from.y * from.y + roll(corner, 4, 7) <= reach;
        });
    }

    const Room& room_;
    const Interior& interior_;
    Rng rng_;
    bool sealed_;
};

int rows_for_figures(bool bosses, FigureSheet sheet) {
    int rows = bosses ? marks_row + 1 : 0;
    for (const EnemyKind* kind : enemy_kinds()) {
        if (kind->boss() == bosses && kind->art.sheet == sheet)
            rows = std::max(rows, kind->art.row + kind->art_rows());
    }
    return rows;
}

} // namespace

const SheetSpec& enemy_sheet(FigureSheet sheet) {
    static const std::array<SheetSpec, 2> sheets{{
        {"dungeon_enemies.png", 20, 20, 7, rows_for_figures(false, FigureSheet::Classic)},
        {"adventure_enemies.png", 24, 24, 7, rows_for_figures(false, FigureSheet::Adventure)},
    }};
    return sheets[index_of(sheet)];
}

const SheetSpec& boss_sheet(FigureSheet sheet) {
    static const std::array<SheetSpec, 2> sheets{{
        {"dungeon_bosses.png", 48, 48, 9, rows_for_figures(true, FigureSheet::Classic)},
        {"adventure_bosses.png", 48, 48, 10, rows_for_figures(true, FigureSheet::Adventure)},
    }};
    return sheets[index_of(sheet)];
}

int cell_of(const Pickup& pickup, KeyNumber boss_key) {
    const int first = pickup.item->sprite;
    if (pickup.item == items::key) return first + key_design(pickup.value, boss_key);
    if (pickup.item == items::coin) return first + int{pickup.value > 1};
    if (pickup.item != items::gem) return first;
    return first + int{pickup.value >= tuning.large_gem} + int{pickup.value >= tuning.huge_gem};
}

RoomTiles room_tiles(const Dungeon& dungeon, int room_index, const Interior& interior) {
    const RoomPicker picker{dungeon, room_index, interior};
    RoomTiles tiles;
    for (int y = 0; y < room_rows; ++y) {
        for (int x = 0; x < room_columns; ++x) {
            tiles.cells[y][x] = {picker.ground({x, y}), picker.cover({x, y}),
                                 picker.fixture({x, y})};
        }
    }
    return tiles;
}

std::optional<Tile> tile_shown_by(int cell) {
    // The sheet, in the marks of a room's rows, with W for a wall and D for a door.
    constexpr std::string_view sheet = "WWWWWW          "
                                       "W    W  DD      "
                                       "W    W D  D     "
                                       "W    W D  D     "
                                       "W    W  DD      "
                                       "WWWWWW          "
                                       "..........^^^T  "
                                       "                "
                                       "~~~~~~~~OODDDD##"
                                       "          OO    ";
    if (cell >= std::ssize(sheet) || sheet[cell] == ' ') return std::nullopt;
    return sheet[cell] == 'W'   ? Tile::Wall
           : sheet[cell] == 'D' ? Tile::Door
                                : tile_drawn_as(sheet[cell]);
}

KeyNumber boss_key_of(const Dungeon& dungeon) {
    const auto lair = std::ranges::find(dungeon.rooms, true, &Room::boss);
    return lair == dungeon.rooms.end() ? KeyNumber{}
                                       : std::ranges::max(lair->doors, {}, &Doorway::lock).lock;
}

Rect bounds_of(const Dungeon& dungeon) {
    Point first = dungeon.start();
    Point last = first;
    for (const Room& room : dungeon.rooms) {
        first = {std::min(first.x, room.cell.x), std::min(first.y, room.cell.y)};
        last = {std::max(last.x, room.cell.x), std::max(last.y, room.cell.y)};
    }
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

} // namespace burrowbound::dungeon
