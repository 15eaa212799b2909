#include "sim/dungeon/layout.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <span>

namespace burrowbound::dungeon {
namespace {

using Names = std::span<const std::string_view>;

constexpr std::array<std::string_view, enemy_kind_count> enemy_names{
    "slime",  "slimelet",   "bat",         "skeleton", "ghost",
    "beetle", "slime_king", "bone_warden", "mole_king"};
constexpr std::array<std::string_view, 4> puzzle_names{"in_the_open", "under_pot", "clear_room",
                                                       "push_block"};

template <class Enum>
std::optional<Enum> named_in(Names names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

} // namespace

std::optional<EnemyKind> enemy_named(std::string_view name) {
    return named_in<EnemyKind>(enemy_names, name);
}

std::optional<Puzzle> puzzle_named(std::string_view name) {
    return named_in<Puzzle>(puzzle_names, name);
}

std::vector<PackProblem> unknown_names(const Pack& pack) {
    std::vector<PackProblem> problems;
    const auto require = [&](std::span<const Excerpt> deck, const char* what, Names known) {
        int column = 0;
        for (const Excerpt& name : deck) {
            if (name.column != column && std::ranges::count(known, name.text) == 0) {
                problems.emplace_back(name, "'" + std::string{name.text} + "' is not " + what +
                                                ": expected " + either_of(known));
            }
            column = name.column;
        }
    };
    const Names enemies = Names{enemy_names}.first(index_of(EnemyKind::SlimeKing));
    for (const Encounter& encounter : pack.encounters()) {
        require(encounter.enemies, "an enemy", enemies);
        require(encounter.opening, "an enemy", enemies);
        require({&encounter.boss, 1}, "a boss", Names{enemy_names}.subspan(enemies.size()));
        require(encounter.puzzles, "a puzzle", puzzle_names);
    }
    return problems;
}

} // namespace burrowbound::dungeon
