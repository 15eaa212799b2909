#include "sheets/platformer_sheets.hpp"

#include <burrowbound/rng.hpp>

#include <algorithm>

namespace burrowbound::platformer {
namespace {

/// Where a cell lies in a run of like cells. Sheets keep their pieces in this order.
enum RunPart : std::uint8_t { First, Middle, Last, Alone };

constexpr RunPart run_part(bool joined_before, bool joined_after) {
    if (joined_before) return joined_after ? Middle : Last;
    return joined_after ? First : Alone;
}

/// A cell and those around it. Terrain carries on past the level's sides and bottom, so that no
/// edge is drawn where the picture merely ends.
struct Neighbourhood {
    const TileMap& tiles;
    Point cell;

    Tile at(int dx, int dy) const {
        return tiles.at({std::clamp(cell.x + dx, 0, tiles.width() - 1),
                         std::min(cell.y + dy, tiles.height() - 1)});
    }
    bool ground(int dx, int dy) const {
        return at(dx, dy) == Tile::Ground || at(dx, dy) == Tile::FalseWall;
    }
    bool earthed(int dx, int dy) const { return is_earthen(at(dx, dy)); }
    bool topper(int dx, int dy) const { return ground(dx, dy) && !earthed(dx, dy - 1); }
    bool same(int dx, int dy) const { return at(dx, dy) == at(0, 0); }
    RunPart across() const { return run_part(same(-1, 0), same(1, 0)); }
    RunPart down() const { return run_part(same(0, -1), same(0, 1)); }
};

/// For a cell with a topper on its left, its right or both: 0, 2 or 1.
std::optional<int> beside_topper(Neighbourhood around) {
    const bool left = around.topper(-1, 0);
    const bool right = around.topper(1, 0);
    if (!left && !right) return std::nullopt;
    return run_part(right, left);
}

Point plain_piece(Point cell) {
    constexpr std::array<Point, 4> plain{{{1, 1}, {4, 0}, {4, 1}, {4, 2}}};
    return plain[(cell.x + cell.y) % 2 + 2 * variation(cell, 2)];
}

Point fill_piece(Point cell) {
    constexpr std::array<Point, 2> buried_finds{{{3, 3}, {4, 3}}};
    // Finds keep to a sparse lattice, so that two never touch.
    if ((cell.x + 2 * cell.y) % 5 == 0 && variation(cell, 9) < 2) {
        return buried_finds[variation(cell, 9)];
    }
    return plain_piece(cell);
}

Point ground_piece(Neighbourhood around) {
    // Ground is packed against a pipe, where a rough edge would let the sky through.
    const auto packed = [&](int dx) {
        return around.earthed(dx, 0) || around.at(dx, 0) == Tile::Pipe;
    };
    const int column = run_part(packed(-1), packed(1));
    // The topper hides the upper corners of ground that is one tile thick.
    if (!around.earthed(0, 1)) return {column, 2};
    if (!around.earthed(0, -1)) {
        const bool plain = column == Middle && variation(around.cell, 3) != 0;
        return plain ? Point{4, variation(around.cell + Point{0, 1}, 3)} : Point{column, 0};
    }
    if (column != Middle) return {column, 1};
    if (const auto inner_corner = beside_topper(around)) return {*inner_corner, 3};
    return fill_piece(around.cell);
}

/// Pipes that stand side by side are shown as pairs of columns when they divide evenly.
RunPart pipe_column(Neighbourhood around) {
    constexpr int longest_row = 12;
    const auto reach = [&](int direction) {
        int count = 0;
        while (count < longest_row &&
               around.tiles.at(around.cell + Point{direction * (count + 1), 0}) == Tile::Pipe) {
            ++count;
        }
        return count;
    };
    const int left = reach(-1);
    const int right = reach(1);
    const int length = left + 1 + right;
    if (length <= longest_row && length % 2 == 0) return left % 2 == 0 ? First : Last;
    return run_part(left > 0, right > 0);
}

/// Counted from the tile's first row. A tile with no rule of its own joins up sideways.
Point structure_piece(Neighbourhood around) {
    switch (around.at(0, 0)) {
    case Tile::Pipe:
        return {pipe_column(around), run_part(around.same(0, -1), is_solid(around.at(0, 1)))};
    case Tile::Cannon:
    case Tile::Ladder: return {around.down(), 0};
    case Tile::Platform: return {around.across(), around.at(0, 1) == Tile::Support ? 1 : 0};
    case Tile::Spikes: return {is_solid(around.at(0, -1)) && !is_solid(around.at(0, 1)) ? 1 : 0, 0};
    default: return {around.across(), 0};
    }
}

/// The column of mechanic_sheet.
int mechanic_piece(Neighbourhood around) {
    const auto on_course = [&](int dx) {
        return around.same(dx, 0) || around.at(dx, 0) == Tile::Mover;
    };
    switch (around.at(0, 0)) {
    case Tile::Soil:
    case Tile::Jelly:
    case Tile::Ice: return 4 * int{around.down()} + int{around.across()};
    case Tile::Mover:
    case Tile::Mushroom: return around.across();
    case Tile::Crumble: return variation(around.cell, 2);
    case Tile::Track: return on_course(-1) || on_course(1) ? 0 : 1;
    case Tile::Quicksand: return around.same(0, -1) ? 4 : 0;
    default: return 0;
    }
}

Point surface_piece(Neighbourhood around) {
    constexpr std::array<Point, 3> middles{{{2, 1}, {0, 2}, {1, 2}}};
    constexpr std::array<Point, 4> ends{{{1, 1}, {}, {3, 1}, {2, 2}}};
    const RunPart part = run_part(around.ground(-1, 0), around.ground(1, 0));
    return part == Middle ? middles[variation(around.cell, 3)] : ends[part];
}

Point tuft_piece(Point cell) {
    constexpr std::array<Point, 5> ornaments{{{3, 0}, {4, 0}, {4, 2}, {3, 3}, {4, 3}}};
    if (cell.x % 2 == 0 && variation(cell, 2) == 0) return ornaments[(cell.x / 2 + cell.y) % 5];
    return {variation(cell, 3), 0};
}

std::optional<Point> topper_piece(Neighbourhood around) {
    constexpr std::array<Point, 3> overhangs{{{4, 1}, {3, 2}, {0, 1}}};
    if (around.topper(0, 0)) return surface_piece(around);
    if (const auto side = beside_topper(around)) {
        return around.ground(0, 0) ? Point{*side, 3} : overhangs[*side];
    }
    if (around.at(0, 0) == Tile::Sky && around.ground(0, 1)) return tuft_piece(around.cell);
    return std::nullopt;
}

SheetCell in_set(const SheetSpec& sheet, int set, Point piece) {
    return {&sheet, set * set_columns + piece.x, piece.y};
}

} // namespace

SheetCell ground_cell(const TileMap& tiles, Theme theme, Point cell) {
    return in_set(tile_sheet, theme.tileset, ground_piece({tiles, cell}));
}

SheetCell back_wall_cell(Theme theme, Point cell, bool ends_left, bool ends_right) {
    const RunPart part = run_part(!ends_left, !ends_right);
    return in_set(tile_sheet, theme.tileset, part == Middle ? plain_piece(cell) : Point{part, 1});
}

std::optional<SheetCell> terrain_cell(const TileMap& tiles, Theme theme, Point cell) {
    const Tile kind = tiles.at(cell);
    if (kind == Tile::Sky) return std::nullopt;
    if (kind == Tile::Ground) return ground_cell(tiles, theme, cell);
    if (kind >= Tile::Soil) {
        SheetCell piece = mechanic_cell(kind, mechanic_piece({tiles, cell}));
        if (kind == Tile::Soil) piece.row += theme.tileset;
        return piece;
    }
    return in_set(structure_sheet, 0,
                  structure_piece({tiles, cell}) + Point{0, structure_rows[index_of(kind)]});
}

std::optional<SheetCell> topper_cell(const TileMap& tiles, Theme theme, Point cell) {
    if (!tiles.contains(cell)) return std::nullopt;
    const auto piece = topper_piece({tiles, cell});
    if (!piece) return std::nullopt;
    return in_set(topper_sheet, theme.topperset, *piece);
}

Tile tile_shown_by(SheetCell cell) {
    if (cell.sheet == &tile_sheet) return Tile::Ground;
    if (cell.sheet == &mechanic_sheet) {
        cell.row += structure_sheet.rows;
    } else if (cell.sheet != &structure_sheet) {
        return Tile::Sky;
    }
    const auto next = std::ranges::upper_bound(structure_rows, cell.row);
    return static_cast<Tile>(next - structure_rows.begin() - 1);
}

int variation(Point cell, int bound) {
    return Rng{static_cast<std::uint64_t>(cell.x) * TileMap::max_height + cell.y}.below(bound);
}

} // namespace burrowbound::platformer
