#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "sim/dungeon/layout.hpp"

#include <algorithm>
#include <span>

/// What the names in a pack stand for.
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

/// A pack that was opened to be played never comes to this.
[[noreturn]] void refuse_names(const Pack& pack) {
    throw PackError{pack.name(), unknown_names(pack)};
}

} // namespace

const EnemyKind& enemy_called(const Excerpt& name, const Pack& pack) {
    const EnemyKind* const kind = EnemyKind::named(name.text);
    if (kind == nullptr) refuse_names(pack);
    return *kind;
}

Puzzle puzzle_called(const Excerpt& name, const Pack& pack) {
    const Names names = puzzle_names();
    const auto found = std::ranges::find(names, name.text);
    if (found == names.end()) refuse_names(pack);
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

} // namespace burrowbound::dungeon
