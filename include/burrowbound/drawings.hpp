#pragma once

#include <burrowbound/game_level.hpp>

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

/// What is drawn in a pack. The text that these refer to lives as long as the pack.
namespace burrowbound {

/// A stretch of a pack's text, and where it begins. Lines and columns count from 1, as in an
/// editor.
struct Excerpt {
    std::string_view text;
    std::string_view file;
    int line = 1;
    int column = 1;

    Excerpt part(std::size_t first, std::size_t count = std::string_view::npos) const {
        return {text.substr(first, count), file, line, column + static_cast<int>(first)};
    }
};

enum class PieceRole : std::uint8_t {
    Start,
    Checkpoint,
    Key,
    /// Holds the lock and the flag.
    Finish,
    /// Shows its set's new thing where a mistake costs little.
    Lesson,
    Trial,
    /// Ends higher or lower than it begins, and the level carries on at that height.
    Slope,
    Rest,
};

inline constexpr std::array<std::string_view, 8> piece_role_names{
    "start", "checkpoint", "key", "finish", "lesson", "trial", "slope", "rest"};

/// A drawn run of a level's columns.
struct Piece {
    /// Where a piece meets other columns it has this many of plain ground, so every join is alike.
    static constexpr int margin = 2;

    Excerpt name;
    PieceRole role = PieceRole::Trial;
    /// The number that its file's name starts with. Set 0 stands in where nothing else fits.
    int set = 1;
    /// Shared by a drawing and its mirror image.
    int drawing = 0;
    bool mirrored = false;
    /// How far its left and its right end lie above the lower of the two.
    int entry = 0;
    int exit = 0;
    /// Four rows of ground deep at its lower end, with room to stand on its highest tile.
    TileMap tiles;
    /// By column, then row. A Block with no prize gets one by chance.
    std::vector<LevelObject> objects;
    std::vector<Entity> entities;
    /// For each row of tiles, the nearest row that was drawn.
    std::vector<Excerpt> rows;

    /// The character that drew a cell, or the nearest one.
    Excerpt source_of(Point cell) const {
        const int x = std::clamp(cell.x, 0, tiles.width() - 1);
        return rows[std::clamp(cell.y, 0, tiles.height() - 1)].part(
            mirrored ? tiles.width() - 1 - x : x, 1);
    }
};

/// A floor without a tool has only the first three.
enum class RoomRole : std::uint8_t {
    Start,
    Room,
    Boss,
    /// Guards the floor's tool.
    Miniboss,
    /// Shuts the hero in until it is cleared.
    Fight,
    /// Is simply open.
    Crossing,
    Puzzle,
    /// A puzzle that needs the floor's tool.
    Gate,
    Shrine,
    /// Holds treasure, or else a sibling's cage.
    Secret,
};

inline constexpr std::array<std::string_view, 10> room_role_names{
    "start", "room", "boss", "miniboss", "fight", "crossing", "puzzle", "gate", "shrine", "secret"};

/// Tiles of a layout that are left to chance. Each option has a mark for each digit.
struct ChanceTiles {
    std::string_view digits;
    std::vector<std::string_view> options;
};

/// The inside of a dungeon's room.
struct Layout {
    static constexpr int width = 18;
    static constexpr int height = 8;
    static constexpr int max_pots = 16;
    static constexpr int max_posts = 12;
    static constexpr int max_gems = 8;
    static constexpr int max_variants = 256;
    static constexpr int max_grade = 3;

    /// Its file's name, without folder or extension.
    std::string_view name;
    RoomRole role = RoomRole::Room;
    /// Empty for a layout that suits every floor.
    std::vector<int> floors;
    std::array<std::string_view, height> rows;
    /// Where each row is in its file.
    std::array<Excerpt, height> sources;
    /// From 1 for the easiest, or 0 for one that suits any depth.
    int grade = 0;
    /// A puzzle's kind, or a gate's tool.
    Excerpt purpose;
    /// A start with neither switch nor chest, for a floor that has a tool.
    bool open = false;
    std::vector<ChanceTiles> chances;

    int variant_count() const {
        int count = 1;
        for (const ChanceTiles& tiles : chances) count *= static_cast<int>(tiles.options.size());
        return count;
    }
    /// Calls `visit(digits, marks)` with each option that a variant takes.
    template <class Visit>
    void for_each_choice(int variant, Visit visit) const {
        for (const ChanceTiles& tiles : chances) {
            const int options = static_cast<int>(tiles.options.size());
            visit(tiles.digits, tiles.options[variant % options]);
            variant /= options;
        }
    }

    /// The character that drew a cell, or the nearest one.
    Excerpt source_of(Point cell) const {
        return sources[std::clamp(cell.y, 0, height - 1)].part(std::clamp(cell.x, 0, width - 1), 1);
    }
};

} // namespace burrowbound
