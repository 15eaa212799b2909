#include "sim/dungeon/layout.hpp"

#include "base/enum_names.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <span>

namespace burrowbound::dungeon {
namespace {

using Names = std::span<const std::string_view>;

/// Those before a boss's, which suit any room that has a switch and a block.
Names puzzle_names() {
    static const std::vector<std::string_view> names{
        enum_names<Puzzle>().begin(), enum_names<Puzzle>().begin() + index_of(Puzzle::Boss)};
    return names;
}

} // namespace

std::optional<Puzzle> puzzle_named(std::string_view name) {
    const Names names = puzzle_names();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Puzzle>(found - names.begin());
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
        require(encounter.puzzles, "a puzzle", puzzle_names());
    }
    return problems;
}

} // namespace burrowbound::dungeon
