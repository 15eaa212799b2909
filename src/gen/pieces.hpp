#pragma once

#include <burrowbound/level_maker.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace burrowbound {

enum class PieceRole : std::uint8_t {
    Start,
    Checkpoint,
    Key,
    /// Holds the lock and the flag.
    Finish,
    /// Shows its stage's new thing where a mistake costs little.
    Lesson,
    Trial,
    /// Ends higher or lower than it begins, and the level carries on at that height.
    Slope,
    Rest,
};
inline constexpr int piece_roles = 8;

/// Where a piece meets other columns it has this many of plain ground, so every join is alike.
inline constexpr int piece_margin = 2;

struct Piece {
    std::string_view name;
    PieceRole role = PieceRole::Trial;
    /// The first stage that may use it; 0 for a stand-in, used where nothing else fits.
    int stage = 1;
    /// Shared by a drawing and its mirror image.
    int drawing = 0;
    /// How far its left and its right end lie above the lower of the two.
    int entry = 0;
    int exit = 0;
    /// Four rows of ground deep at its lower end, with room to stand on its highest tile.
    TileMap tiles;
    /// By column, then row. A Block with no prize gets one by chance.
    std::vector<LevelObject> objects;
    std::vector<Entity> entities;
};

/// Where the top left cell of a site's piece lies in a level of this many rows.
inline Point corner_of(const PieceSite& site, int rows) {
    return {site.begin, rows - site.piece->tiles.height() - (site.lift - site.piece->entry)};
}

/// Reads one file of pieces, whose name starts with their stage; docs/generators.md has the format.
/// Names point into the text. Throws InputError.
std::vector<Piece> read_pieces(std::string_view file, std::string_view text);

/// The pieces of assets/pieces, which are compiled in.
class PieceLibrary {
public:
    static constexpr int max_drawings = 256;

    static const PieceLibrary& built_in();

    std::span<const Piece> all() const { return pieces_; }
    std::span<const Piece> find(PieceRole role, int first_stage, int last_stage) const {
        const auto& starts = starts_[index_of(role)];
        return all().subspan(starts[first_stage], starts[last_stage + 1] - starts[first_stage]);
    }

private:
    PieceLibrary();

    /// By role, then stage.
    std::vector<Piece> pieces_;
    std::array<std::array<std::size_t, level_stages + 2>, piece_roles> starts_{};
};

} // namespace burrowbound
