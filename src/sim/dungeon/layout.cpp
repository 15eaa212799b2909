#include "sim/dungeon/layout.hpp"

#include "base/enum_names.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace burrowbound::dungeon {
namespace {

using Names = std::span<const std::string_view>;

std::vector<std::string_view> names_between(Puzzle first, Puzzle end) {
    const auto& all = enum_names<Puzzle>();
    return {all.begin() + static_cast<int>(first), all.begin() + static_cast<int>(end)};
}

/// Those before a boss's, which suit any room that has a switch and a block.
Names puzzle_names() {
    static const auto names = names_between(Puzzle::InTheOpen, Puzzle::Boss);
    return names;
}

/// Those that are made by the solver.
Names thinking_puzzle_names() {
    static const auto names = names_between(Puzzle::Ice, Puzzle::Tool);
    return names;
}

/// What a mark of a passage becomes, or any other mark itself.
char passage_mark(char mark, const Room& room, Mirror mirror) {
    constexpr std::string_view by_side = "AV<>";
    const std::size_t place = by_side.find(mark);
    if (place == std::string_view::npos) return mark;
    const Side drawn = all_sides[place];
    const bool turned = drawn <= Side::Down ? mirror.top_bottom : mirror.left_right;
    return mark_of(room.door(turned ? opposite(drawn) : drawn) ? Tile::Floor : Tile::Wall);
}

} // namespace

std::optional<Puzzle> puzzle_named(std::string_view name) {
    const Names names = puzzle_names();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Puzzle>(found - names.begin());
}

Puzzle puzzle_of(const Layout& layout) {
    const Names names = thinking_puzzle_names();
    const auto place = std::ranges::find(names, layout.purpose.text) - names.begin();
    switch (layout.role) {
    case RoomRole::Boss: return Puzzle::Boss;
    case RoomRole::Miniboss:
    case RoomRole::Fight: return Puzzle::Fight;
    case RoomRole::Gate: return Puzzle::Tool;
    case RoomRole::Puzzle:
        return static_cast<Puzzle>(static_cast<int>(Puzzle::Ice) + place % std::ssize(names));
    default: return Puzzle::Open;
    }
}

Marks::Marks(const Layout& layout, const Room& room, const Furnishing& furnishing) {
    std::array<char, 256> becomes{};
    std::iota(becomes.begin(), becomes.begin() + 127, char{});
    const auto slot = [&](char mark) -> char& { return becomes[static_cast<unsigned char>(mark)]; };
    layout.for_each_choice(furnishing.variant,
                           [&](std::string_view digits, std::string_view marks) {
                               for (std::size_t i = 0; i < digits.size(); ++i)
                                   slot(digits[i]) = marks[i];
                           });
    const Mirror mirror = furnishing.mirror;
    for (const char mark : {'A', 'V', '<', '>'}) slot(mark) = passage_mark(mark, room, mirror);
    for (int y = 0; y < Layout::height; ++y) {
        const std::string_view row = layout.rows[mirror.top_bottom ? Layout::height - 1 - y : y];
        for (int x = 0; x < Layout::width; ++x) {
            marks_[y][x] = slot(row[mirror.left_right ? Layout::width - 1 - x : x]);
        }
    }
}

TileSet Marks::all(char mark) const {
    TileSet found;
    for (int y = 0; y < Layout::height; ++y) {
        for (int x = 0; x < Layout::width; ++x) {
            if (marks_[y][x] == mark) found.add(room_floor.corner() + Point{x, y});
        }
    }
    return found;
}

std::optional<Point> Marks::first(char mark) const {
    std::optional<Point> found;
    all(mark).for_each([&](Point tile) { found = found.value_or(tile); });
    return found;
}

Interior Marks::terrain(const Room& room) const {
    Interior interior = bare_interior(room);
    for (int y = 0; y < Layout::height; ++y) {
        for (int x = 0; x < Layout::width; ++x) {
            interior.set(room_floor.corner() + Point{x, y}, tile_drawn_as(marks_[y][x]));
        }
    }
    return interior;
}

std::vector<Puzzle> puzzles_for(RoomRole role) {
    if (role != RoomRole::Room) return {role == RoomRole::Boss ? Puzzle::Boss : Puzzle::InTheOpen};
    std::vector<Puzzle> all(puzzle_names().size());
    for (std::size_t index = 0; index < all.size(); ++index)
        all[index] = static_cast<Puzzle>(index);
    return all;
}

std::vector<PackProblem> unknown_names(const Pack& pack) {
    std::vector<PackProblem> problems;
    const auto require = [&](std::span<const Excerpt> deck, const char* what, Names known) {
        Point place;
        for (const Excerpt& name : deck) {
            if (Point{name.column, name.line} != place &&
                std::ranges::count(known, name.text) == 0) {
                problems.emplace_back(name, "'" + std::string{name.text} + "' is not " + what +
                                                ": expected " + either_of(known));
            }
            place = {name.column, name.line};
        }
    };
    std::vector<std::string_view> enemies;
    std::vector<std::string_view> bosses;
    std::vector<std::string_view> minibosses;
    for (const EnemyKind* kind : enemy_kinds())
        (kind->miniboss ? minibosses : kind->boss() ? bosses : enemies).push_back(kind->name);
    for (const Encounter& encounter : pack.encounters()) {
        require(encounter.enemies, "an enemy", enemies);
        require(encounter.opening, "an enemy", enemies);
        require(encounter.bosses, "a boss", bosses);
        require({&encounter.miniboss, encounter.miniboss.text.empty() ? 0U : 1U}, "a miniboss",
                minibosses);
        bool with_tool = false;
        bool without = false;
        for (int number = 1; number <= pack.floor_count(); ++number) {
            const FloorDesign& floor = pack.floor(number);
            if (floor.encounter == &encounter) (floor.has_tool() ? with_tool : without) = true;
        }
        if (with_tool) require(encounter.puzzles, "a puzzle", thinking_puzzle_names());
        if (without || !with_tool) require(encounter.puzzles, "a puzzle", puzzle_names());
    }
    for (int number = 1; number <= pack.floor_count(); ++number) {
        const FloorDesign& floor = pack.floor(number);
        if (floor.has_tool()) require({&floor.tool, 1}, "a tool", gate_tool_names);
    }
    for (const Layout& layout : pack.layouts()) {
        const std::span purpose{&layout.purpose, 1};
        if (layout.role == RoomRole::Gate) require(purpose, "a tool", gate_tool_names);
        if (layout.role == RoomRole::Puzzle) require(purpose, "a puzzle", thinking_puzzle_names());
    }
    return problems;
}

std::vector<std::string> rows_of(const Interior& interior) {
    std::vector<std::string> rows;
    for (const auto& tiles : std::span{interior.tiles}.subspan(room_floor.y, room_floor.height)) {
        std::string& row = rows.emplace_back();
        for (const Tile tile : std::span{tiles}.subspan(room_floor.x, room_floor.width))
            row += mark_of(tile);
    }
    return rows;
}

} // namespace burrowbound::dungeon
